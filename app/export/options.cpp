#include "app/export/options.h"

#include <QFileInfo>
#include <QLocale>

namespace caracole::exporting {

QPageSize usualPaper() {
    const QLocale::Territory region = QLocale::system().territory();
    const bool usesLetter =
        region == QLocale::UnitedStates || region == QLocale::Canada || region == QLocale::Mexico;
    return {usesLetter ? QPageSize::Letter : QPageSize::A4};
}

bool Options::needsAnswers() const {
    if (product == Product::Worksheet) {
        return hasKey || tellsLengths;
    }
    return product != Product::Picture || moment != Moment::Puzzle;
}

BoardTheme Options::theme() const {
    if (colours == Colours::Grey) {
        return BoardTheme::grey();
    }
    return colours == Colours::Dark && isForScreens() ? BoardTheme::slate() : BoardTheme::paper();
}

std::optional<Format> formatOf(const QString& path) {
    for (const Format format : {Format::Png, Format::Svg, Format::Pdf, Format::Gif}) {
        if (QFileInfo(path).suffix().toLower() == extensionOf(format)) {
            return format;
        }
    }
    return std::nullopt;
}

QString extensionOf(Format format) {
    switch (format) {
    case Format::Png:
        return "png";
    case Format::Svg:
        return "svg";
    case Format::Pdf:
        return "pdf";
    case Format::Gif:
        break;
    }
    return "gif";
}

} // namespace caracole::exporting
