#include "app/export/exporter.h"

#include "app/common/files.h"
#include "app/common/wording.h"
#include "app/export/animation.h"
#include "app/export/captions.h"
#include "app/export/picture.h"
#include "app/export/step_sheet.h"
#include "app/export/worksheet.h"

#include <algorithm>

namespace caracole::exporting {
namespace {

StepRange rangeOf(const Exhibit& exhibit, const Options& options) {
    const int moves = exhibit.moveCount();
    const StepRange asked = options.range.value_or(StepRange{0, moves});
    const int first = std::clamp(asked.first, 0, moves);
    return {first, std::clamp(asked.last, first, moves)};
}

bool isUseful(StepRange range, const Exhibit& exhibit, const Options& options) {
    return range.moves() <= mostMovesShown(options.product, exhibit.puzzle.board);
}

StepRange usefulRangeOf(const Exhibit& exhibit, const Options& options) {
    const StepRange range = rangeOf(exhibit, options);
    if (!isUseful(range, exhibit, options)) {
        throw ExportError(translated(
            phrase("Export",
                   "%1 moves are too many to show one by one. Choose a range of at most %2.")
                .arg(range.moves())
                .arg(mostMovesShown(options.product, exhibit.puzzle.board))));
    }
    return range;
}

Pages layOutStepSheets(const std::vector<Exhibit>& exhibits, const Options& options,
                       const Progress& progress) {
    PageFlow flow(options, titleOf(exhibits.front().puzzle));
    for (const Exhibit& exhibit : exhibits) {
        progress.check();
        // The verdict and the whole route are worth a page even where the steps are too many.
        const bool isSummary =
            !options.range && !isUseful(rangeOf(exhibit, options), exhibit, options);
        addStepSheet(flow, exhibit,
                     isSummary ? std::nullopt : std::optional(usefulRangeOf(exhibit, options)),
                     options, progress);
    }
    return flow.finish();
}

Pages layOutWorksheet(const std::vector<Exhibit>& exhibits, const Options& options) {
    PageFlow flow(options, headingOf(options));
    addWorksheet(flow, exhibits, options);
    if (options.hasKey) {
        addAnswerKey(flow, exhibits, options);
    }
    return flow.finish();
}

} // namespace

int mostMovesShown(Product product, const Board& board) {
    return product == Product::Animation ? mostAnimatedMoves : mostSheetMoves(board);
}

Pages layOut(const std::vector<Exhibit>& exhibits, const Options& options, Format format,
             const Progress& progress) {
    switch (options.product) {
    case Product::Picture:
        return layOutPicture(exhibits.front(), options, format, progress);
    case Product::StepSheet:
        return layOutStepSheets(exhibits, options, progress);
    case Product::Worksheet:
        return layOutWorksheet(exhibits, options);
    case Product::Animation:
        break;
    }
    Options still = options;
    still.moment = Moment::Step;
    still.step = usefulRangeOf(exhibits.front(), options).first;
    return layOutPicture(exhibits.front(), still, format, progress);
}

QByteArray encode(const std::vector<Exhibit>& exhibits, const Options& options, Format format,
                  const Progress& progress) {
    if (format == Format::Gif) {
        return gifOf(exhibits.front(), usefulRangeOf(exhibits.front(), options), options, progress);
    }
    const Pages pages = layOut(exhibits, options, format, progress);
    if (format == Format::Png) {
        return pngOf(pages, progress);
    }
    return format == Format::Svg ? svgOf(pages, progress) : pdfOf(pages, progress);
}

void save(const std::vector<Exhibit>& exhibits, const Options& options, Format format,
          const QString& path, const Progress& progress) {
    saveBytes(path, encode(exhibits, options, format, progress), progress);
}

void saveBytes(const QString& path, const QByteArray& bytes, const Progress& progress) {
    progress.check();
    writeBytes(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace caracole::exporting
