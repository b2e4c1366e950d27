#include "solver/driver/solve.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"
#include "tests/support/route_brute_force.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>

namespace caracole::routes {

class RouteReasonsTest : public QObject {
    Q_OBJECT

    static Puzzle tourWith(const QString& lines) {
        return readPuzzleFile("type: tour\n" + QString(lines).replace('|', '\n').toStdString())
            .puzzle;
    }

private slots:
    void saysWhy_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("reason");
        QTest::newRow("ends of one colour")
            << "end: d4|board:|....|....|....|k...|piece: wazir"
            << "Both ends are dark and every move changes colour, so a route has one more dark "
               "square than light. With 8 dark squares and 8 light squares, it must miss 1.";
        QTest::newRow("ends of two colours")
            << "end: b1|board:|...|...|k..|piece: wazir"
            << "5 dark squares and 4 light squares: every move changes colour, so a route whose "
               "ends differ in colour has as many of each, and must miss 1.";
        QTest::newRow("an end on the rarer colour")
            << "end: b1|rows: 5|columns: 5"
            << "13 dark squares and 12 light squares: every move changes colour, so a route that "
               "ends on the rarer one must miss 1.";
        QTest::newRow("an end out of reach") << "end: b2|board:|...|...|k.."
                                             << "No route leads from a1 to b2.";
        QTest::newRow("clues too far apart")
            << "piece: king|rows: 5|columns: 5|clues: b2=1 a1=3 e5=6"
            << "The clues 3 on a1 and 6 on e5 contradict each other: without passing another "
               "number, the piece cannot get from one to the other in 3 moves.";
        QTest::newRow("clues of the wrong colour")
            << "rows: 6|columns: 6|clues: a1=1 b1=9"
            << "The clues 1 on a1 and 9 on b1 contradict each other: they are 8 moves apart, but "
               "every way between their squares has an odd number of moves.";
        QTest::newRow("a clue beyond the board")
            << "rows: 3|columns: 4|clues: a1=13"
            << "The clue 13 on a1 cannot be met: the board has only 12 squares.";
        QTest::newRow("four clues that need one square")
            << "piece: wazir|rows: 7|columns: 7|clues: g7=1 d5=8 d3=10 c4=16 e4=18 g1=23"
            << "An exhaustive search finds no route that meets all of these clues: 8 on d5, 10 on "
               "d3, 16 on c4, 18 on e4.";
        QTest::newRow("clues that only the end rules out")
            << "piece: wazir|rows: 1|columns: 5|clues: b1=1 c1=2|end: a1"
            << "no route that meets the clues and ends on a1.";
        QTest::newRow("a clue beyond the longest route") << "rows: 3|columns: 3|clues: a1=9"
                                                         << "So the clue 9 on a1 cannot be met.";
    }
    void saysWhy() {
        QFETCH(const QString, lines);
        QFETCH(const QString, reason);
        const Outcome outcome = solve(tourWith(lines));
        QVERIFY(outcome.isProved());
        QCOMPARE(QString::fromStdString(outcome.proof.english()).right(reason.size()), reason);
    }

    void theCluesThatASearchBlamesAreImpossibleAlone() {
        Random random(3);
        int shrunk = 0;
        for (int round = 0; round < testing::caseCount(4000); ++round) {
            Puzzle puzzle = randomRoutePuzzle(random);
            const Outcome outcome = puzzle.clues.empty() ? Outcome() : solve(puzzle);
            if (outcome.isImpossible && outcome.proof.english().starts_with("An exhaustive") &&
                !outcome.proof.squares().empty() &&
                outcome.proof.english().find("ends on") == std::string::npos) {
                const auto isInnocent = [&](const auto& clue) {
                    return std::ranges::count(outcome.proof.squares(), clue.first) == 0;
                };
                shrunk += std::erase_if(puzzle.clues, isInnocent) > 0 ? 1 : 0;
                QVERIFY2(!listByBruteForce(puzzle).optimum, testing::describe(puzzle));
            }
        }
        QVERIFY(shrunk > 0);
    }

    void theSameNumberTwiceIsAProblem() {
        const auto problemOf = [](const QString& lines) {
            const Puzzle puzzle = tourWith(lines);
            const std::vector<Message> problems = typeOf(puzzle).problems(puzzle);
            return problems.empty() ? "" : QString::fromStdString(problems.front().english());
        };
        QCOMPARE(problemOf("rows: 3|columns: 3|clues: a3=2 c1=2"),
                 "Number 2 is on both a3 and c1.");
        QCOMPARE(problemOf("board:|k..|clues: c1=1"),
                 "Number 1 is on c1, but the first square is a1.");
        QCOMPARE(problemOf("board:|k..|clues: a1=2"),
                 "a1 is the first square, so it cannot be number 2.");
        QCOMPARE(problemOf("board:|k..|clues: a1=1"), "");
    }
};

CARACOLE_SUITE(RouteReasonsTest)

} // namespace caracole::routes

#include "reasons_test.moc"
