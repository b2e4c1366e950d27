#include "app/export/options.h"

#include <QFileInfo>
#include <QLocale>

namespace caracole::exporting {

namespace {

/// Qt reads several of POSIX's variables, but not the one for paper.
QLocale paperLocale() {
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty()) {
            return QLocale(name);
        }
    }
    return QLocale::system();
}

} // namespace

QPageSize usualPaper() {
    // The regions whose paper is Letter in Unicode's CLDR.
    const QStringList letterRegions =
        QString("BZ CA CL CO CR GT MX NI PA PH PR SV US VE").split(' ');
    const QString region = QLocale::territoryToCode(paperLocale().territory());
    return {letterRegions.contains(region) ? QPageSize::Letter : QPageSize::A4};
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
