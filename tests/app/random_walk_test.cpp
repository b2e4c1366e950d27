#include "app/control/editing/area.h"
#include "app/control/examples.h"
#include "solver/driver/solve.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "tests/app/rig.h"
#include "tests/app/walker.h"
#include "tests/support/boards.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QListView>
#include <QTableView>

namespace caracole {

/// Works the window at random, and after each action checks all that it shows against the rules.
class RandomWalkTest : public QObject {
    Q_OBJECT

    /// The small examples, mixtures of men and rules, and boards whose search outlasts the walk's
    /// time limit.
    static std::vector<Puzzle> puzzlesToWalk() {
        std::vector<Puzzle> puzzles = loadExamples();
        std::erase_if(puzzles, [](const Puzzle& puzzle) { return puzzle.board.area() > 200; });
        const Board camps = testing::boardOf("BBBBBBBBB/BBBBBBBBB/BBBBBBBB./........./........./"
                                             "........./.WWWWWWWW/WWWWWWWWW/WWWWWWWWW");
        for (const char* piece : {"knight", "camel", "rook", "queen"}) {
            puzzles.push_back(testing::makePuzzle("swap", camps, {{"piece", piece}}));
            puzzles.push_back(
                testing::makePuzzle("swap", camps, {{"piece", piece}, {"count", "plays"}}));
        }
        Random random(1);
        for (const char* type : {"capture", "capture", "swap", "solitaire"}) {
            for (int left = 5; left > 0; --left) {
                puzzles.push_back(testing::randomMenPuzzle(random, type));
            }
        }
        for (const std::string rules :
             {"tour\npiece: king\nclues: a4=1 b3=10 d1=16",
              "tour\npiece: wazir\nclues: b2=6\nend: d1", "tour\nuncrossed: yes\nend: a1",
              "loop\nclosed: no\nend: b1"}) {
            puzzles.insert(puzzles.end(), 3,
                           readPuzzleFile("rows: 4\ncolumns: 4\ntype: " + rules).puzzle);
        }
        return puzzles;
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
        const Document& document = rig.workspace.document();
        const Page& page = *document.book().pages.at(document.page());
        QVERIFY(!page.fault && (document.hasGuest() || page.puzzle == puzzle));
        QCOMPARE(rig.find<QListView>("pages")->model()->rowCount(), document.book().size());
        QVERIFY(!rig.workspace.isForPupil() || rig.workspace.hidesAnswer() ||
                !rig.workspace.solver().problems().empty());
        const Editor& editor = rig.workspace.editor();
        QVERIFY((editor.men().letters() + editor.palette().brushes).find(editor.brush()) !=
                std::string::npos);
        QVERIFY((editor.selection().area() - frameOf(puzzle.board)).isEmpty());
        QVERIFY(editor.selection().isEmpty() || editor.tool().selects());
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
        testing::Rig rig;
        testing::Walker walker(rig, 1, puzzlesToWalk());
        rig.trigger("moveGraph");
        const int steps = testing::caseCount(2000);
        int watched = 0;
        for (int step = 0; step < steps; ++step) {
            rig.workspace.solver().setLimits({.seconds = 0.3});
            walker.act();
            rig.window.repaint();
            checkWhatIsShown(rig);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("at step %1").arg(step)));
            watched += rig.workspace.mode() == Mode::Watch ? 1 : 0;
        }
        QVERIFY(steps < 2000 || (watched > 0 && walker.dialogsSeen() >= 8));
    }

    // Qt's own widgets repaint at once, and with them every view that awaits a repaint.
    void survivesARepaintInTheMidstOfAnySignal() {
        testing::Rig rig;
        testing::Walker walker(rig, 3, puzzlesToWalk());
        Workspace& workspace = rig.workspace;
        const QObject listener;
        const auto repaint = [&] { rig.window.repaint(); };
        connect(&workspace, &Workspace::sceneChanged, &listener, repaint);
        connect(&workspace, &Workspace::modeChanged, &listener, repaint);
        connect(&workspace.player(), &Player::changed, &listener, repaint);
        connect(&workspace.player().playback(), &Playback::loaded, &listener, repaint);
        connect(&workspace.playback(), &Playback::loaded, &listener, repaint);
        connect(&workspace.editor(), &Editor::choiceChanged, &listener, repaint);
        rig.trigger("moveGraph");
        rig.trigger("distances");
        for (int step = 0; step < testing::caseCount(400); ++step) {
            workspace.solver().setLimits({.seconds = 0.1, .work = 300000});
            walker.actInWindow();
            checkWhatIsShown(rig);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("at step %1").arg(step)));
        }
    }

    void undoAndRedoRetraceEveryEdit() {
        testing::Rig rig;
        testing::Walker walker(rig, 2, {firstExample()});
        QUndoStack& history = rig.workspace.document().history();
        std::map<int, std::string> states;
        for (int step = 0; step < testing::caseCount(400); ++step) {
            rig.workspace.solver().setLimits({.work = 0});
            states[history.index()] = writeBook(rig.workspace.book());
            walker.actInWindow();
            rig.workspace.editor().release();
            states[history.index()] = writeBook(rig.workspace.book());
            const int here = history.index();
            for (const int index : {0, history.count(), here}) {
                history.setIndex(index);
                QCOMPARE(writeBook(rig.workspace.book()), states.at(index));
            }
        }
    }
};

CARACOLE_SUITE(RandomWalkTest)

} // namespace caracole

#include "random_walk_test.moc"
