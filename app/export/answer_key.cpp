#include "app/common/wording.h"
#include "app/export/captions.h"
#include "app/export/worksheet.h"

#include <algorithm>
#include <memory>
#include <span>

namespace caracole::exporting {
namespace {

constexpr double keyColumnGap = 20;
constexpr double keyRowGap = 10;

/// One puzzle's part of the key.
struct KeyEntry {
    static constexpr double gap = 3;

    std::shared_ptr<Stage> stage;
    Paragraph title;
    Diagram diagram;
    Paragraph verdict;
    Paragraph remark;
    Paragraph moves;

    double height() const {
        return title.height() + gap + diagram.size().height() + verdict.height() + remark.height() +
               moves.height();
    }
};

using KeyRow = std::span<KeyEntry>;

QString keyMovesOf(const Stage& stage) {
    constexpr int mostListed = 200;
    if (stage.exhibit().moveCount() > mostListed) {
        return translated(phrase("Export", "The moves are too many to list."));
    }
    // A short tour or loop is read from its numbered squares.
    return stage.traits().countsSquares() ? QString() : moveListOf(stage, mostListed);
}

KeyEntry keyEntryOf(const Exhibit& exhibit, int number, double width, const Options& options) {
    const auto stage = std::make_shared<Stage>(exhibit, options.trail);
    const QColor ink = inkOf(options.theme());
    return {stage,
            {numberedTitle(exhibit, number), {12, ink, true, false, 1}, width},
            {},
            {verdictOf(exhibit), {11, ink, true, false, 2}, width},
            {remarkOf(exhibit), {10, ink}, width},
            {keyMovesOf(*stage), {10, ink, false, false, 60}, width}};
}

std::vector<KeyRow> rowsOf(KeyRow entries, std::size_t columns) {
    std::vector<KeyRow> rows;
    for (std::size_t first = 0; first < entries.size(); first += columns) {
        rows.push_back(entries.subspan(first, std::min(columns, entries.size() - first)));
    }
    return rows;
}

double heightOf(KeyRow row) {
    double height = 0;
    for (const KeyEntry& entry : row) {
        height = std::max(height, entry.height());
    }
    return height;
}

/// Shrinks the boards a little if that brings the whole key onto one page. The last share is
/// for a key that takes several pages anyway.
void fitDiagrams(const std::vector<KeyRow>& rows, double width, double pageHeight) {
    constexpr double largestSquare = 40;
    constexpr double zoom = 0.62;
    for (const double share : {1.0, 0.9, 0.8, 0.75, 0.7, 0.65, 0.6, 0.85}) {
        double height = -keyRowGap;
        for (const KeyRow row : rows) {
            for (KeyEntry& entry : row) {
                entry.diagram = Diagram::fit(entry.stage->puzzle().board,
                                             {width, std::min(width, pageHeight * 0.8) * share},
                                             largestSquare, zoom);
            }
            height += heightOf(row) + keyRowGap;
        }
        if (height <= pageHeight) {
            return;
        }
    }
}

void addKeyEntry(PageFlow& flow, const KeyEntry& entry, QPointF corner) {
    corner.ry() += flow.addText(entry.title, corner) + KeyEntry::gap;
    // Several pieces' arrows would tangle, and the list tells their moves.
    flow.addDiagram(entry.diagram, corner, [stage = entry.stage] {
        return stage->hasGoal() && stage->exhibit().outcome.solution ? stage->question()
                                                                     : stage->answer();
    });
    corner.ry() += entry.diagram.size().height();
    corner.ry() += flow.addText(entry.verdict, corner);
    corner.ry() += flow.addText(entry.remark, corner);
    flow.addText(entry.moves, corner);
}

} // namespace

void addAnswerKey(PageFlow& flow, const std::vector<Exhibit>& exhibits, const Options& options) {
    const QString heading =
        translated(phrase("Export", "Answers: %1").arg(headingOf(options).toStdString()));
    flow.newPage(heading);
    flow.write(heading, flow.titleStyle());
    flow.rule();

    const int side = longestSide(exhibits);
    const auto count = static_cast<int>(exhibits.size());
    const int columns = std::min(side <= 8 ? 3 : side <= 16 ? 2 : 1, count <= 4 ? 2 : 3);
    const double pitch = (flow.body().width() + keyColumnGap) / columns;
    std::vector<KeyEntry> entries;
    entries.reserve(exhibits.size());
    for (const Exhibit& exhibit : exhibits) {
        entries.push_back(keyEntryOf(exhibit, static_cast<int>(entries.size()) + 1,
                                     pitch - keyColumnGap, options));
    }
    const std::vector<KeyRow> rows = rowsOf(entries, columns);
    fitDiagrams(rows, pitch - keyColumnGap, flow.rest().height());
    for (const KeyRow row : rows) {
        flow.keepTogether(heightOf(row));
        QPointF corner = flow.rest().topLeft();
        for (const KeyEntry& entry : row) {
            addKeyEntry(flow, entry, corner);
            corner.rx() += pitch;
        }
        flow.skip(heightOf(row) + keyRowGap);
    }
}

} // namespace caracole::exporting
