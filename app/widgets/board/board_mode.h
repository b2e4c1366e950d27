#pragma once

#include "app/render/geometry.h"

#include <QKeyEvent>

#include <optional>

class QPainter;

namespace caracole {

class BoardView;

/// What the board does with the pointer and the keys in one mode, and what it draws to help.
/// Zooming and panning are the same in all of them.
class BoardMode : public QObject {
public:
    /// Returns whether it takes the button until `release`. One that it leaves pans the board.
    virtual bool press(const QMouseEvent& /*event*/) { return false; }
    virtual void drag(const QMouseEvent& /*event*/) {}
    /// There is no square if the release got lost, to a dialog or outside the window.
    virtual void release(std::optional<Square> /*square*/) {}
    /// The left button, which it left, came up again without panning.
    virtual void click() {}
    /// The right button begins to draw.
    virtual void letGo() {}
    virtual bool canGrab(Square square) const = 0;

    virtual bool hasCursor() const { return true; }
    /// Where the keyboard's cursor appears, if not where it was last.
    virtual std::optional<Square> squareForCursor() const { return std::nullopt; }
    /// Keys that it does not claim are left to the window's shortcuts.
    virtual bool claims(const QKeyEvent& key) const = 0;
    virtual void handle(const QKeyEvent& key) = 0;

    virtual void paintAids(QPainter& /*painter*/, const Geometry& /*geometry*/) const {}
    /// Adds to the words for a square.
    virtual QString annotate(const QString& words, Square /*square*/) const { return words; }

protected:
    explicit BoardMode(BoardView& view);

    BoardView& view() const { return view_; }

private:
    BoardView& view_;
};

/// Each belongs to the view.
BoardMode* makePaintingMode(BoardView& view);
BoardMode* makeWatchingMode(BoardView& view);
BoardMode* makePlayingMode(BoardView& view);

bool isEnter(const QKeyEvent& key);
bool isErase(const QKeyEvent& key);
/// Nothing unless it is an arrow key.
std::optional<Offset> directionOf(const QKeyEvent& key);
/// One square, or ten with Ctrl.
Offset strideOf(const QKeyEvent& arrowKey);

} // namespace caracole
