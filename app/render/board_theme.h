#pragma once

#include <QColor>

namespace caracole {

/// The colours of a drawn board.
struct BoardTheme {
    /// Around the board, and seen through its holes.
    QColor background;
    QColor lightSquare;
    QColor darkSquare;
    QColor edge;
    QColor shadow;
    QColor coordinates;

    QColor trail;
    /// The trail of a black piece, where both colours move.
    QColor otherTrail;
    /// Where squares are too small for lines, a route shades from `trail` to this.
    QColor trailEnd;
    /// Text on either trail colour.
    QColor onTrail;
    QColor lastMove;
    /// For what is wrong or dangerous.
    QColor mark;
    /// For the squares that a proof speaks of.
    QColor reason;
    /// Text straight on a square.
    QColor ink;

    /// Drawn as a printed diagram: on a plain ground, with no shadow, and with larger numbers.
    bool isFlat = false;
    /// The pieces give up their colours too.
    bool isGrey = false;

    static BoardTheme light();
    static BoardTheme dark();
    /// The flat themes of exports.
    static BoardTheme paper();
    static BoardTheme slate();
    static BoardTheme grey();
};

QColor withOpacity(QColor colour, double opacity);
/// `share` is how much of the second colour there is, from 0 to 1.
QColor blended(const QColor& first, const QColor& second, double share);

} // namespace caracole
