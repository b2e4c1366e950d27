#include "app/control/examples.h"
#include "solver/driver/solve.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTableView>

namespace caracole {

/// Works the window at random, and after each action checks all that it shows against the rules.
class RandomWalkTest : public QObject {
    Q_OBJECT

    static void act(testing::Rig& rig, Random& random, const std::vector<Puzzle>& examples) {
        const QStringList commands = {
            "solve",     "stop",       "undo",          "undo",        "redo",
            "play",      "next",       "next",          "previous",    "last",
            "first",     "editMode",   "watchMode",     "rotateRight", "mirrorLeftToRight",
            "crop",      "paintGoal",  "resetGoal",     "solveOnEdit", "brushTool",
            "brushTool", "lineTool",   "rectangleTool", "fillTool",    "zoomIn",
            "zoomToFit", "trailLines", "searchLonger",  "playMode",    "takeOver",
            "hint",      "hint",       "restart"};
        const Description& type = typeOf(rig.puzzle()).description();
        const QPoint point(random.below(rig.board->width()), random.below(rig.board->height()));
        const int dice = random.below(100);
        if (dice < 45) {
            rig.trigger(random.pick(commands));
        } else if (dice < 55) {
            QTest::mouseClick(rig.board, random.percent(70) ? Qt::LeftButton : Qt::RightButton, {},
                              point);
        } else if (dice < 60) {
            // The stroke stays open across the next actions.
            rig.workspace.editor().setBrush(random.pick(type.letters()));
            rig.workspace.editor().press(rig.board->boardGeometry().squareAt(point), false);
            rig.waitForVerdict();
        } else if (dice < 65) {
            rig.workspace.editor().drag(rig.board->boardGeometry().squareAt(point));
        } else if (dice < 68) {
            rig.choose("type",
                       QString::fromStdString(random.pick(puzzleTypes())->description().id));
        } else if (dice < 71) {
            rig.enter(random.percent(50) ? "rows" : "columns", random.between(1, 9));
        } else if (dice < 77) {
            rig.load(random.pick(examples));
        } else if (dice < 85) {
            rig.waitForVerdict();
        } else {
            rig.workspace.playback().advance(0.3);
            QTest::qWait(random.below(3));
        }
    }

    static void checkSolution(const Puzzle& puzzle, const Solution& solution,
                              std::optional<int> length) {
        const auto game = typeOf(puzzle).newGame(puzzle);
        QVERIFY(!game->replay(solution) && game->isSolved());
        QVERIFY(!length || length == game->length());
    }

    static void checkWhatIsShown(testing::Rig& rig) {
        const Puzzle& puzzle = rig.puzzle();
        QVERIFY(readPuzzleFile(writePuzzleFile(puzzle)).puzzle == puzzle);
        const Outcome& outcome = rig.workspace.solver().outcome();
        QVERIFY2(outcome.ending != Ending::Fault, testing::describe(puzzle));
        QCOMPARE(rig.textOf("length").isEmpty(), !outcome.solution);
        if (outcome.solution) {
            checkSolution(puzzle, *outcome.solution,
                          rig.textOf("length").section(' ', 0, 0).toInt());
        }
        const Scene scene = rig.workspace.scene();
        if (rig.workspace.mode() == Mode::Play) {
            const Attempt& attempt = *rig.workspace.player().attempt();
            QVERIFY(!typeOf(puzzle).newGame(puzzle)->replay(*scene.trail.solution));
            QVERIFY(beginningOf(*scene.trail.solution, attempt.step()) == attempt.played());
            QCOMPARE(std::max(attempt.step(), 0), rig.workspace.player().playback().step());
        } else if (scene.trail.solution != nullptr) {
            checkSolution(puzzle, *scene.trail.solution, std::nullopt);
        }
        if (rig.workspace.mode() == Mode::Watch) {
            Solution played = *scene.trail.solution;
            QCOMPARE(rig.find<QTableView>("moveList")->model()->rowCount(),
                     std::ssize(played.moves) + 1);
            played.moves.resize(scene.trail.made);
            const auto game = typeOf(puzzle).newGame(puzzle);
            game->replay(played);
            QVERIFY(game->board() == *scene.board);
        }
    }

private slots:
    void neverShowsAStaleOrIllegalSolution() {
        constexpr Limits brief{.work = 300000};
        std::vector<Puzzle> examples = loadExamples();
        std::erase_if(examples, [](const Puzzle& puzzle) { return puzzle.board.area() > 200; });
        testing::Rig rig;
        Random random(1);
        int watched = 0;
        for (int step = 0; step < testing::caseCount(1500); ++step) {
            rig.workspace.solver().setLimits(brief);
            act(rig, random, examples);
            rig.board->repaint();
            checkWhatIsShown(rig);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("at step %1").arg(step)));
            watched += rig.workspace.mode() == Mode::Watch ? 1 : 0;
        }
        QVERIFY(watched > 0);
    }

    void undoAndRedoRetraceEveryEdit() {
        const std::vector<Puzzle> examples = loadExamples();
        testing::Rig rig;
        Random random(2);
        QUndoStack& history = rig.workspace.document().history();
        std::map<int, Puzzle> states;
        for (int step = 0; step < testing::caseCount(400); ++step) {
            rig.workspace.solver().setLimits({.work = 0});
            states[history.index()] = rig.puzzle();
            act(rig, random, {examples.front()});
            rig.workspace.editor().release();
            states[history.index()] = rig.puzzle();
            const int here = history.index();
            for (const int index : {0, history.count(), here}) {
                history.setIndex(index);
                QVERIFY(rig.puzzle() == states.at(index));
            }
        }
    }
};

CARACOLE_SUITE(RandomWalkTest)

} // namespace caracole

#include "random_walk_test.moc"
