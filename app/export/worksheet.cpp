#include "app/export/worksheet.h"

#include "app/common/wording.h"
#include "app/export/captions.h"
#include "app/export/legend.h"
#include "solver/puzzles/registry.h"

#include <QPainter>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

namespace caracole::exporting {
namespace {

constexpr double cellGap = 26;
constexpr double largestWorksheetSquare = 60;

/// How many lines of this width a child needs, with some to spare so that they do not tell the
/// length.
int linesToWriteOn(const Exhibit& exhibit, double width) {
    constexpr double roomForASquare = 34;
    constexpr int usualMoves = 8;
    const Traits traits = traitsOf(exhibit.puzzle);
    if (traits.countsSquares()) {
        // The route is drawn on the board. The line is for its length, unless a clue tells that.
        const int squares = exhibit.puzzle.board.squareCount();
        const auto isLast = [&](const auto& clue) { return clue.second == squares; };
        return std::ranges::any_of(exhibit.puzzle.clues, isLast) ? 0 : 1;
    }
    const int known = exhibit.outcome.solution
                          ? exhibit.moveCount()
                          : static_cast<int>(exhibit.puzzle.solution.moves.size());
    const double squares =
        (1.25 * (known > 0 ? known : usualMoves) + 2) * (traits.hasOneWalker ? 1 : 1.7);
    return static_cast<int>(std::ceil(squares * roomForASquare / width));
}

int puzzlesOnPage(const std::vector<Exhibit>& exhibits, const Options& options, double pageWidth) {
    const int side = longestSide(exhibits);
    int lines = 0;
    for (const Exhibit& exhibit : exhibits) {
        lines = std::max(lines, linesToWriteOn(exhibit, (pageWidth - cellGap) / 2));
    }
    const int legible = side <= 10 ? 6 : side <= 16 ? 4 : side <= 24 ? 2 : 1;
    const int roomy = lines <= 2 ? 6 : lines <= 6 ? 4 : 2;
    return options.puzzlesPerPage > 0
               ? options.puzzlesPerPage
               : std::min({legible, roomy, static_cast<int>(exhibits.size())});
}

/// The columns and rows for so many puzzles.
QSize cellsOfPage(int count) {
    const int columns = count <= 2 ? 1 : count <= 6 ? 2 : 3;
    return {columns, (count + columns - 1) / columns};
}

/// A label, and a line to write on up to `right`.
void addBlank(PageFlow& flow, const Message& label, QPointF topLeft, double right) {
    const Paragraph text(translated(label), flow.mutedStyle(), right - topLeft.x());
    flow.addText(text, topLeft);
    const double y = topLeft.y() + 14;
    flow.addLine({topLeft.x() + text.usedWidth() + 6, y, right, y}, 0.5);
}

/// Whether the head of the page can tell the task for all.
bool sharesTask(std::span<const Exhibit> page) {
    const auto taskOf = [](const Exhibit& one) {
        return typeOf(one.puzzle).task(one.puzzle).english();
    };
    return std::ranges::count(page, taskOf(page.front()), taskOf) == std::ssize(page);
}

void addPageHead(PageFlow& flow, std::span<const Exhibit> exhibits, const Options& options) {
    flow.newPage(headingOf(options));
    const QRectF body = flow.body();
    const double middle = body.left() + body.width() * 0.58;
    addBlank(flow, phrase("Export", "Name"), {middle, body.top() + 10}, body.right());
    flow.skip(flow.addText({headingOf(options), flow.titleStyle(), middle - body.left() - cellGap},
                           body.topLeft()) +
              4);
    if (const Puzzle& first = exhibits.front().puzzle; sharesTask(exhibits)) {
        flow.write(translated(typeOf(first).task(first)), flow.bodyStyle());
    }
    addLegend(flow, exhibits);
    flow.rule();
}

/// The start and the goal, side by side or stacked, whichever makes them larger. Returns the
/// height.
double addStartAndGoal(PageFlow& flow, const std::shared_ptr<Stage>& stage, const QRectF& room) {
    constexpr double labelHeight = 17;
    constexpr double gap = 12;
    const auto fit = [&](double width, double height) {
        return Diagram::fit(stage->puzzle().board, {width, height - labelHeight},
                            largestWorksheetSquare, Diagram::paperZoom);
    };
    const Diagram beside = fit((room.width() - gap) / 2, room.height());
    const Diagram above = fit(room.width(), room.height() / 2);
    const bool isStacked = above.squareSize > beside.squareSize;
    const Diagram& diagram = isStacked ? above : beside;
    const double height = diagram.size().height() + labelHeight;
    const QPointF shift = isStacked ? QPointF(0, height) : QPointF(diagram.size().width() + gap, 0);
    for (const bool isGoal : {false, true}) {
        const QPointF corner = room.topLeft() + (isGoal ? shift : QPointF());
        flow.addText({translated(isGoal ? phrase("Export", "Goal") : phrase("Export", "Start")),
                      {11, inkOf(flow.theme()), false, false, 1},
                      diagram.size().width()},
                     corner + QPointF(diagram.indent(), 0));
        flow.addDiagram(diagram, corner + QPointF(0, labelHeight),
                        [stage, isGoal] { return isGoal ? stage->goal() : stage->bareStart(); });
    }
    return shift.y() + height;
}

/// Only a proved length is called the best.
QString targetOf(const Exhibit& exhibit) {
    if (!exhibit.outcome.length || traitsOf(exhibit.puzzle).hasOneLength) {
        return {};
    }
    Message text = exhibit.outcome.isProved() ? phrase("Export", "Best possible: %1")
                                              : phrase("Export", "Best known: %1");
    return translated(
        std::move(text).arg(lengthLabel(exhibit.puzzle, *exhibit.outcome.length).toStdString()));
}

/// What stands above an exercise's board.
std::vector<Paragraph> captionOf(const Exhibit& exhibit, int number, bool namesType, bool tellsTask,
                                 double width, const Options& options) {
    const BoardTheme theme = options.theme();
    const QColor ink = inkOf(theme);
    const Puzzle& puzzle = exhibit.puzzle;
    const Paragraph task(tellsTask ? taskOf(puzzle) : shortened(puzzle.task, 400),
                         {11, ink, false, false, 6}, width);
    const QString rules = task.isCut() ? rulesOf(puzzle) : unusualPieceLabel(puzzle);
    return {
        {numberedTitle(exhibit, number), {14, ink, true, false, 1}, width},
        task,
        {dotted({namesType ? kindLabel(puzzle) : QString(), rules}),
         {11, theme.coordinates, false, false, 3},
         width},
        {options.tellsLengths ? targetOf(exhibit) : QString(), {11, ink, true, false, 1}, width},
    };
}

/// Returns where it ends.
double addCaption(PageFlow& flow, const std::vector<Paragraph>& caption, QPointF corner) {
    for (const Paragraph& paragraph : caption) {
        corner.ry() += flow.addText(paragraph, corner);
    }
    return corner.y();
}

void addBoardAndLines(PageFlow& flow, const Exhibit& exhibit, const QRectF& cell) {
    constexpr double answerHeight = 26;
    const auto stage = std::make_shared<Stage>(Exhibit{exhibit.puzzle}, TrailStyle());
    // The board keeps more than half of the room.
    const int lines = std::min(std::max(static_cast<int>(0.45 * cell.height() / answerHeight), 1),
                               linesToWriteOn(exhibit, cell.width()));
    const QRectF room = cell.adjusted(0, 6, 0, -lines * answerHeight);
    double height = 0;
    if (stage->hasGoal()) {
        height = addStartAndGoal(flow, stage, room);
    } else {
        const Diagram diagram = Diagram::fit(exhibit.puzzle.board, room.size(),
                                             largestWorksheetSquare, Diagram::paperZoom);
        flow.addDiagram(diagram, room.topLeft(), [stage] { return stage->question(); });
        height = diagram.size().height();
    }
    const double top = room.top() + height + 10;
    if (lines > 0) {
        addBlank(flow, phrase("Export", "Answer"), {cell.left(), top}, cell.right());
    }
    for (int line = 1; line < lines; ++line) {
        const double y = top + 14 + line * answerHeight;
        flow.addLine({cell.left(), y, cell.right(), y}, 0.5);
    }
}

} // namespace

QString headingOf(const Options& options) {
    const QString heading = plainLine(options.heading);
    return heading.isEmpty() ? translated(phrase("Export", "Chessboard puzzles")) : heading;
}

QString numberedTitle(const Exhibit& exhibit, int place) {
    const Puzzle& puzzle = exhibit.puzzle;
    const int number = exhibit.number.value_or(place);
    return puzzle.title.empty() ? translated(phrase("Export", "Puzzle %1").arg(number))
                                : QString::number(number) + ". " + titleOf(puzzle);
}

int longestSide(const std::vector<Exhibit>& exhibits) {
    int side = 0;
    for (const Exhibit& exhibit : exhibits) {
        side = std::max({side, exhibit.puzzle.board.rows(), exhibit.puzzle.board.columns()});
    }
    return side;
}

void addWorksheet(PageFlow& flow, const std::vector<Exhibit>& exhibits, const Options& options) {
    const int perPage = puzzlesOnPage(exhibits, options, flow.body().width());
    const QSize cells = cellsOfPage(perPage);
    const auto count = static_cast<int>(exhibits.size());
    const bool isMixed = std::any_of(exhibits.begin(), exhibits.end(), [&](const Exhibit& exhibit) {
        return exhibit.puzzle.type != exhibits.front().puzzle.type;
    });
    for (int first = 0; first < count; first += perPage) {
        const auto page = std::span(exhibits).subspan(first, std::min(perPage, count - first));
        addPageHead(flow, page, options);
        const bool tellsTasks = !sharesTask(page);
        const QRectF rest = flow.rest();
        const QSizeF gaps(cellGap, cellGap * 0.6);
        const QSizeF pitch((rest.width() + gaps.width()) / cells.width(),
                           (rest.height() + gaps.height()) / cells.height());
        const auto cellOf = [&](int index) {
            const int row = index / cells.width();
            const QPointF offset(index % cells.width() * pitch.width(), row * pitch.height());
            return QRectF(rest.topLeft() + offset, pitch - gaps);
        };
        // The boards of a row all begin below its longest caption.
        std::vector<double> boardTops(cells.height());
        for (int index = 0; index < std::ssize(page); ++index) {
            const QRectF cell = cellOf(index);
            const std::vector<Paragraph> caption = captionOf(
                page[index], first + index + 1, isMixed, tellsTasks, cell.width(), options);
            double& top = boardTops[index / cells.width()];
            top = std::max(top, addCaption(flow, caption, cell.topLeft()));
        }
        for (int index = 0; index < std::ssize(page); ++index) {
            QRectF cell = cellOf(index);
            cell.setTop(boardTops[index / cells.width()]);
            addBoardAndLines(flow, page[index], cell);
        }
    }
}

} // namespace caracole::exporting
