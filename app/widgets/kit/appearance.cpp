#include "app/widgets/kit/appearance.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QRegularExpression>

#include <map>

namespace caracole {
namespace {

using Colours = std::map<QString, QColor>;

Colours lightColours() {
    return {{"window", 0xf8f6f2}, {"base", 0xffffff},     {"text", 0x24272a},
            {"muted", 0x62666a},  {"faint", 0xa3a5a6},    {"line", 0xe0dcd4},
            {"border", 0xc6c2b9}, {"hover", 0xebe8e1},    {"chosen", 0xdcecec},
            {"accent", 0x1a6d76}, {"onAccent", 0xffffff}, {"accentHover", 0x23828c},
            {"alarm", 0xb3261e},  {"alarmWash", 0xfae3df}};
}

Colours darkColours() {
    return {{"window", 0x232629}, {"base", 0x2d3134},     {"text", 0xe8e6e2},
            {"muted", 0xa4a9ad},  {"faint", 0x686d71},    {"line", 0x383c40},
            {"border", 0x52575c}, {"hover", 0x34383c},    {"chosen", 0x26434a},
            {"accent", 0x5cc0c9}, {"onAccent", 0x0e2528}, {"accentHover", 0x7ad0d7},
            {"alarm", 0xf49a92},  {"alarmWash", 0x4d2c2a}};
}

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() <
           palette.color(QPalette::WindowText).lightness();
}

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.at("window"), colours.at("window"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.at("text"));
        palette.setColor(QPalette::Disabled, role, colours.at("faint"));
    }
    palette.setColor(QPalette::Base, colours.at("base"));
    palette.setColor(QPalette::AlternateBase, colours.at("hover"));
    palette.setColor(QPalette::Mid, colours.at("line"));
    palette.setColor(QPalette::PlaceholderText, colours.at("muted"));
    palette.setColor(QPalette::Highlight, colours.at("accent"));
    palette.setColor(QPalette::HighlightedText, colours.at("onAccent"));
    palette.setColor(QPalette::BrightText, colours.at("alarm"));
    palette.setColor(QPalette::Link, colours.at("accent"));
    // Fusion etches disabled text with this colour, which blurs it.
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

QString styleSheetOf(const Colours& colours) {
    QFile file(":/window.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : colours) {
        sheet.replace(QRegularExpression("@" + name + "\\b"), colour.name());
    }
    return sheet;
}

} // namespace

const DesktopStyle& desktopStyle() {
    static const auto* const style = new DesktopStyle(qApp);
    return *style;
}

void applyTheme(ThemeChoice choice) {
    const bool isSystemDark = desktopStyle().isDark();
    const bool wantsDark =
        choice == ThemeChoice::Dark || (choice != ThemeChoice::Light && isSystemDark);
    const bool isFirstTime = qApp->styleSheet().isEmpty();
    if (isFirstTime) {
        QApplication::setStyle("Fusion");
    }
    if (isFirstTime || wantsDark != isDarkTheme()) {
        const Colours colours = wantsDark ? darkColours() : lightColours();
        QApplication::setPalette(paletteOf(colours));
        qApp->setStyleSheet(styleSheetOf(colours));
    }
}

bool isDarkTheme() {
    return isDark(QApplication::palette());
}

BoardTheme currentBoardTheme() {
    return isDarkTheme() ? BoardTheme::dark() : BoardTheme::light();
}

} // namespace caracole
