#include "app/render/board_theme.h"

#include <cmath>

namespace caracole {

BoardTheme BoardTheme::light() {
    return {
        .background = QColor(0xe9e8e4),
        .lightSquare = QColor(0xf1dfbf),
        .darkSquare = QColor(0xc49e74),
        .edge = QColor(0x7d6044),
        .shadow = QColor(50, 35, 20, 70),
        .coordinates = QColor(0x6b655c),
        .trail = QColor(0x14666f),
        .otherTrail = QColor(0x6a3279),
        .trailEnd = QColor(0xbfe8dc),
        .onTrail = QColor(0xffffff),
        .lastMove = QColor(250, 205, 50, 105),
        .mark = QColor(0xb3261e),
        .reason = QColor(0x2f5fa8),
        .ink = QColor(0x1f1a15),
    };
}

BoardTheme BoardTheme::dark() {
    BoardTheme theme = light();
    theme.background = QColor(0x191b1d);
    theme.lightSquare = QColor(0xcdbb9c);
    theme.darkSquare = QColor(0x9c7b59);
    theme.edge = QColor(0x54422f);
    theme.shadow = QColor(0, 0, 0, 90);
    theme.coordinates = QColor(0x9aa0a4);
    theme.trail = QColor(0x0e6872);
    theme.otherTrail = QColor(0x74388a);
    theme.mark = QColor(0xc2261c);
    return theme;
}

BoardTheme BoardTheme::paper() {
    BoardTheme theme = light();
    theme.isFlat = true;
    theme.background = Qt::white;
    // Paler than on a screen, so that black pieces and arrows stand out in a photocopy.
    theme.lightSquare = QColor(0xf6ead3);
    theme.darkSquare = QColor(0xd2b28b);
    theme.edge = QColor(0x5c4630);
    theme.coordinates = QColor(0x5d5850);
    return theme;
}

BoardTheme BoardTheme::slate() {
    BoardTheme theme = dark();
    theme.isFlat = true;
    return theme;
}

BoardTheme BoardTheme::grey() {
    return {
        .background = Qt::white,
        .lightSquare = QColor(0xf2f2f2),
        .darkSquare = QColor(0xc4c4c4),
        .edge = QColor(0x303030),
        .shadow = QColor(0, 0, 0, 60),
        .coordinates = QColor(0x505050),
        .trail = QColor(0x2c2c2c),
        .otherTrail = QColor(0x2c2c2c),
        .trailEnd = QColor(0xc0c0c0),
        .onTrail = Qt::white,
        .lastMove = QColor(0, 0, 0, 0),
        .mark = Qt::black,
        .reason = QColor(0x404040),
        .ink = Qt::black,
        .isFlat = true,
        .isGrey = true,
    };
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(colour.alphaF() * opacity));
    return colour;
}

QColor blended(const QColor& first, const QColor& second, double share) {
    const auto mix = [&](int one, int other) {
        return static_cast<int>(std::lround(one + (other - one) * share));
    };
    return {mix(first.red(), second.red()), mix(first.green(), second.green()),
            mix(first.blue(), second.blue())};
}

} // namespace caracole
