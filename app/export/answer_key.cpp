#include "app/common/wording.h"
#include "app/export/captions.h"
#include "app/export/worksheet.h"

#include <algorithm>
#include <memory>

namespace caracole::exporting {
namespace {

/// One puzzle's part of the key.
struct KeyEntry {
    static constexpr double gap = 3;

    std::shared_ptr<Stage> stage;
    Paragraph title;
    Diagram diagram;
    Paragraph verdict;
    Paragraph details;

    double height() const {
        return title.height() + gap + diagram.size().height() + verdict.height() + details.height();
    }
};

QString detailsOf(const Stage& stage) {
    // A tour or a loop is read from its numbered squares.
    const int mostListed = stage.type().objective == Objective::Most ? 0 : 150;
    const Exhibit& exhibit = stage.exhibit();
    const bool speaksForItself = exhibit.outcome.status() == Status::Optimal;
    QString moves = moveListOf(stage, mostListed);
    if (moves.isEmpty() && mostListed > 0 && exhibit.moveCount() > 0) {
        moves = translated(phrase("Export", "The moves are too many to list."));
    }
    return sentences({findingsOf(exhibit), speaksForItself ? QString() : reasonOf(exhibit), moves});
}

KeyEntry keyEntryOf(const Exhibit& exhibit, int number, QSizeF room, const Options& options) {
    const auto stage = std::make_shared<Stage>(exhibit, options.trail);
    const QColor ink = inkOf(options.theme());
    return {stage,
            {numberedTitle(exhibit.puzzle, number), {12, ink, true, false, 1}, room.width()},
            Diagram::fit(exhibit.puzzle.board, room, 40, 0.62),
            {verdictOf(exhibit), {11, ink, true, false, 2}, room.width()},
            {detailsOf(*stage), {10, ink, false, false, 60}, room.width()}};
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
    flow.addText(entry.details, corner);
}

} // namespace

void addAnswerKey(PageFlow& flow, const std::vector<Exhibit>& exhibits, const Options& options) {
    constexpr double columnGap = 20;
    constexpr double rowGap = 10;
    const QString heading =
        translated(phrase("Export", "Answers: %1").arg(headingOf(options).toStdString()));
    flow.newPage(heading);
    flow.write(heading, flow.titleStyle());
    flow.rule();

    const int side = longestSide(exhibits);
    const auto count = static_cast<int>(exhibits.size());
    const int columns = std::min(side <= 8 ? 3 : side <= 16 ? 2 : 1, count <= 4 ? 2 : 3);
    const double pitch = (flow.body().width() + columnGap) / columns;
    // Three to a row, a dozen short answers fit on one page.
    const QSizeF room(pitch - columnGap, columns == 3
                                             ? flow.rest().height() / 4 - 76
                                             : std::min(pitch, flow.rest().height() * 0.7));
    for (int first = 0; first < count; first += columns) {
        std::vector<KeyEntry> row;
        double height = 0;
        for (int index = first; index < std::min(first + columns, count); ++index) {
            row.push_back(keyEntryOf(exhibits[index], index + 1, room, options));
            height = std::max(height, row.back().height());
        }
        flow.keepTogether(height);
        QPointF corner = flow.rest().topLeft();
        for (const KeyEntry& entry : row) {
            addKeyEntry(flow, entry, corner);
            corner.rx() += pitch;
        }
        flow.skip(height + rowGap);
    }
}

} // namespace caracole::exporting
