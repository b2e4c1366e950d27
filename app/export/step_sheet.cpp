#include "app/export/step_sheet.h"

#include "app/common/wording.h"
#include "app/export/argument_sheet.h"
#include "app/export/captions.h"
#include "app/export/graph_figure.h"
#include "app/export/legend.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <cmath>
#include <memory>

namespace caracole::exporting {
namespace {

using SharedStage = std::shared_ptr<Stage>;

constexpr double sheetGutter = 14;
constexpr double stepHeadingHeight = 24;
constexpr double stepLabelHeight = 18;
constexpr double stepRowGap = 8;

/// Null unless it has something to say before its conclusion.
std::shared_ptr<const Explanation> explanationOf(const Exhibit& exhibit, const Progress& progress) {
    if (!typeOf(exhibit.puzzle).problems(exhibit.puzzle).empty()) {
        return nullptr;
    }
    auto explanation = std::make_shared<const Explanation>(
        explain(exhibit.puzzle, exhibit.outcome, progress.stop));
    progress.check();
    return explanation->steps.size() > 1 ? explanation : nullptr;
}

void addRulesAndVerdict(PageFlow& flow, const Stage& stage, bool isExplained) {
    constexpr double columnGap = 32;
    const Exhibit& exhibit = stage.exhibit();
    const double width = (flow.body().width() - columnGap) / 2;
    QPointF left = flow.rest().topLeft();
    QPointF right = left + QPointF(width + columnGap, 0);
    const auto put = [&](QPointF& column, const QString& text, const TextStyle& style) {
        if (!text.isEmpty()) {
            column.ry() += flow.addText({text, style, width}, column) + 3;
        }
    };
    TextStyle verdict = flow.bodyStyle();
    verdict.height = 17;
    verdict.isBold = true;
    put(left, translated(phrase("Export", "Rules")), flow.headingStyle());
    put(left, taskOf(exhibit.puzzle), flow.bodyStyle());
    put(left, unusualPieceLabel(exhibit.puzzle), flow.bodyStyle());
    put(left, notesText(exhibit.puzzle), flow.mutedStyle());
    put(right, translated(phrase("Export", "Verdict")), flow.headingStyle());
    put(right, verdictOf(exhibit), verdict);
    put(right, findingsOf(exhibit), flow.bodyStyle());
    put(right,
        isExplained ? translated(phrase("Export", "The argument below proves it."))
                    : reasonOf(exhibit),
        flow.bodyStyle());
    flow.skip(std::max(left.y(), right.y()) - flow.rest().top() + 12);
}

struct SheetFigure {
    Message heading;
    std::function<Scene()> scene;
};

/// Several pieces' moves would tangle in one picture, so there the start and the goal stand
/// instead.
std::vector<SheetFigure> figuresOf(const SharedStage& stage) {
    const bool isSolved = stage->exhibit().outcome.solution != nullptr;
    const auto answer = [stage] { return stage->withReason(stage->answer()); };
    if (!stage->hasGoal()) {
        return {{isSolved ? phrase("Export", "Whole route") : phrase("Export", "Board"), answer}};
    }
    const auto start = [stage] { return stage->withReason(stage->bareStart()); };
    return {{phrase("Export", "Start"), start},
            {phrase("Export", "Goal"), [stage] { return stage->goal(); }}};
}

void addFigures(PageFlow& flow, const SharedStage& stage, bool fillsPage,
                const std::optional<GraphFigure>& graph) {
    constexpr double headingHeight = 24;
    constexpr double gap = 28;
    const Board& board = stage->puzzle().board;
    const std::vector<SheetFigure> figures = figuresOf(stage);
    const bool hasGraph = graph.has_value();
    const auto count = static_cast<double>(figures.size());

    flow.keepTogether(flow.body().height() / 3);
    const QRectF rest = flow.rest().adjusted(0, headingHeight, 0, 0);
    const double wanted =
        fillsPage ? rest.height() : std::max(215.0, board.rows() * (count > 1 ? 30.0 : 40.0));
    const double width = rest.width() * (hasGraph ? 0.5 : 1);
    const Diagram diagram =
        Diagram::fit(board, {(width - gap * (count - 1)) / count, std::min(wanted, rest.height())},
                     hasGraph && count > 1 ? 42 : 56, Diagram::paperZoom);
    QPointF corner = rest.topLeft();
    const auto addHeading = [&](const Message& text, double room) {
        flow.addText({translated(text), flow.headingStyle(), room},
                     corner - QPointF(0, headingHeight));
    };
    for (const SheetFigure& figure : figures) {
        addHeading(figure.heading, diagram.size().width() + gap);
        flow.addDiagram(diagram, corner, figure.scene);
        corner.rx() += diagram.size().width() + gap;
    }
    double height = diagram.size().height();
    if (hasGraph) {
        height = std::max(height, std::min(fillsPage ? 320.0 : 215.0, rest.height()));
        const QRectF area(corner, QSizeF(rest.right() - corner.x(), height));
        addHeading(phrase("Export", "Move graph"), area.width());
        flow.add([stage, area, graph, theme = flow.theme()](QPainter& painter) {
            graph->paint(painter, area,
                         stage->withReason(stage->hasGoal() ? stage->bareStart() : stage->answer()),
                         theme, Diagram::paperZoom);
        });
    }
    flow.skip(headingHeight + height + 10);
}

struct StepGrid {
    int columns;
    Diagram diagram;

    double rowHeight() const { return stepLabelHeight + diagram.size().height() + stepRowGap; }
};

StepGrid gridOf(const PageFlow& flow, const Board& board, int columns) {
    const double width = (flow.body().width() + sheetGutter) / columns - sheetGutter;
    const double pageHeight = flow.body().height() - stepHeadingHeight;
    const auto withRows = [&](double rows) {
        constexpr double largestSquare = 44;
        const QSizeF room(width, pageHeight / rows - stepLabelHeight - stepRowGap);
        return StepGrid{columns, Diagram::fit(board, room, largestSquare, Diagram::paperZoom)};
    };
    // Slightly smaller boards are better than a band of blank paper on every page.
    const double rows = pageHeight / withRows(1).rowHeight();
    return withRows(std::max(1.0, std::floor(rows * 1.1)));
}

/// A trail needs least room, and the letter on a piece most.
double smallestSquareFor(const Stage& stage) {
    const std::string lettered = menOf(stage.puzzle()).symbolsWhere([](const Man& man) {
        return man.side == Side::Neutral || man.is(Piece::Kind::Compound);
    });
    if (stage.puzzle().board.count(lettered) > 0) {
        return 28;
    }
    return stage.traits().notation() == Notation::Ribbon ? 10 : 16;
}

/// The fewest pages that keep the squares legible, and on those the largest boards.
StepGrid bestGrid(const PageFlow& flow, const Stage& stage, int positions) {
    const Board& board = stage.puzzle().board;
    const double smallestSquare = smallestSquareFor(stage);
    constexpr double narrowestColumn = 90;
    const auto pagesAfterThis = [&](const StepGrid& grid) {
        const int rows = (positions + grid.columns - 1) / grid.columns;
        const int here =
            static_cast<int>((flow.rest().height() - stepHeadingHeight) / grid.rowHeight());
        const int each = std::max(1, static_cast<int>(flow.body().height() / grid.rowHeight()));
        return (std::max(rows - here, 0) + each - 1) / each;
    };
    StepGrid best = gridOf(flow, board, std::max(board.rows(), board.columns()) > 40 ? 1 : 2);
    for (int columns = 3; columns <= flow.body().width() / narrowestColumn; ++columns) {
        const StepGrid grid = gridOf(flow, board, columns);
        if (grid.diagram.squareSize >= smallestSquare &&
            (pagesAfterThis(grid) < pagesAfterThis(best) ||
             grid.diagram.squareSize == best.diagram.squareSize)) {
            best = grid;
        }
    }
    return best;
}

Scene sceneOfStep(Stage& stage, int step) {
    Scene scene = stage.at(step);
    scene.goal = nullptr;
    scene.isFinished = false;
    scene.trail.style.hasNumbers = scene.hasClues();
    // Where squares are counted, the trail is part of the position.
    if (!scene.traits.countsSquares()) {
        scene.trail.firstShown = std::max(0, step - 1);
    }
    return scene;
}

void addPositions(PageFlow& flow, const SharedStage& stage, StepRange range) {
    const StepGrid grid = bestGrid(flow, *stage, range.moves() + 1);
    const double pitch = (flow.body().width() + sheetGutter) / grid.columns;
    const int moves = stage->exhibit().moveCount();
    flow.keepTogether(stepHeadingHeight + grid.rowHeight());
    flow.write(translated(range.moves() == moves
                              ? phrase("Export", "Step by step")
                              : phrase("Export", "Step by step: from step %1 to step %2 of %3")
                                    .arg(range.first)
                                    .arg(range.last)
                                    .arg(moves)),
               flow.headingStyle());
    flow.skip(6);
    const TextStyle label{11, inkOf(flow.theme()), true, false, 1};
    for (int first = range.first; first <= range.last; first += grid.columns) {
        flow.keepTogether(grid.rowHeight());
        QPointF corner = flow.rest().topLeft();
        for (int step = first; step < first + grid.columns && step <= range.last; ++step) {
            flow.addText({stepLabel(*stage, step), label, pitch - sheetGutter},
                         corner + QPointF(grid.diagram.indent(), 0));
            flow.addDiagram(grid.diagram, corner + QPointF(0, stepLabelHeight),
                            [stage, step] { return sceneOfStep(*stage, step); });
            corner.rx() += pitch;
        }
        flow.skip(grid.rowHeight());
    }
}

} // namespace

int mostSheetMoves(const Board& board) {
    constexpr int mostSquares = 100'000;
    return std::clamp(mostSquares / board.area(), 2, 500);
}

void addStepSheet(PageFlow& flow, const Exhibit& exhibit, std::optional<StepRange> range,
                  const Options& options, const Progress& progress) {
    const auto explanation = options.hasArgument ? explanationOf(exhibit, progress) : nullptr;
    const bool isExplained = explanation && explanation->isComplete && exhibit.outcome.isProved();
    Exhibit shown = exhibit;
    if (isExplained) {
        shown.outcome.proof = {}; // whose marks would stand with no words
    }
    const auto stage = std::make_shared<Stage>(std::move(shown), options.trail);
    const auto graph = GraphFigure::isSmall(exhibit.puzzle)
                           ? std::optional(GraphFigure(exhibit.puzzle, progress))
                           : std::nullopt;
    const QString title = titleOf(exhibit.puzzle);
    const QString type = kindLabel(exhibit.puzzle);
    flow.newPage(title);
    flow.write(title, flow.titleStyle());
    flow.write((title == type ? "" : type + " · ") + sizeOf(exhibit.puzzle.board),
               flow.mutedStyle());
    if (!exhibit.puzzle.men.defined.empty()) {
        addLegend(flow, {&exhibit, 1});
    }
    flow.rule();
    addRulesAndVerdict(flow, *stage, isExplained);
    const bool hasPositions = range && exhibit.moveCount() > 0;
    if (!range) {
        flow.write(
            translated(
                pluralPhrase("Export", "The solution has %n move(s): too many to show one by one.")
                    .count(exhibit.moveCount())),
            flow.mutedStyle());
        flow.skip(10);
    }
    addFigures(flow, stage, !hasPositions && !isExplained, graph);
    if (explanation) {
        addArgument(flow, stage, explanation, graph);
    }
    if (hasPositions) {
        addPositions(flow, stage, *range);
    }
}

} // namespace caracole::exporting
