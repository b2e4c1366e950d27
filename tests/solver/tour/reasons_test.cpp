#include "solver/puzzles/built_in.h"
#include "tests/solver/tour/samples.h"
#include "tests/support/suite.h"

namespace caracole::tour {

class ReasonsTest : public QObject {
    Q_OBJECT

    static Message reasonFor(std::string_view rows, bool isClosed,
                             const std::string& piece = "knight") {
        return solve(tourOf(testing::boardOf(rows), isClosed, piece)).reason();
    }

    static QString textOf(const Message& message) {
        return QString::fromStdString(message.english());
    }

private slots:
    void countsTheColours() {
        const Message closed = solve(tourOf(Board(5, 5), true)).reason();
        QCOMPARE(textOf(closed), "13 dark squares and 12 light squares: every move changes colour, "
                                 "so a closed route must miss 1.");
        QCOMPARE(closed.squares().size(), 13U);
        QVERIFY(std::ranges::all_of(closed.squares(),
                                    [](Square one) { return Board(5, 5).isDark(one); }));
        QCOMPARE(textOf(reasonFor(".k.../...../...../...../.....", false)),
                 "13 dark squares and 12 light squares: every move changes colour, so a route that "
                 "begins on the rarer one must miss 1.");
    }

    void marksWhatIsSplitOff() {
        const Message reason = reasonFor(".../.../...", false);
        QVERIFY2(textOf(reason).contains("splits into parts"), qPrintable(textOf(reason)));
        QVERIFY((reason.squares() == std::vector<Square>{{1, 1}}));
    }

    void marksDeadEnds() {
        const Message reason = reasonFor("..../..##", true, "king");
        QVERIFY2(textOf(reason).contains("dead end"), qPrintable(textOf(reason)));
        QVERIFY((reason.squares() == std::vector<Square>{{0, 3}}));
    }

    void marksTheScarceSideOfAPieceThatKeepsItsColour() {
        const Message reason = reasonFor("#.#.#/.#.#./#.#.#/.#.#./#.#.#/.#.#./#.#.#", true, "ferz");
        QVERIFY2(textOf(reason).contains("every second move"), qPrintable(textOf(reason)));
        QCOMPARE(reason.squares().size(), 8U);
    }

    void marksSquaresThatCompete() {
        const Message reason = reasonFor(
            ".#.#.##./......../....##../....#..#/..#.##../.......#/..#####./#...#...", true);
        QVERIFY2(textOf(reason).contains("compete"), qPrintable(textOf(reason)));
        QVERIFY(!reason.squares().empty());
    }

    void admitsToExhaustiveSearch() {
        QCOMPARE(textOf(solve(tourOf(Board(4, 4), false)).reason()),
                 "An exhaustive search shows that no solution has more than 15 squares.");
    }

    void namesTheSquareWithNoWayBack() {
        QCOMPARE(textOf(reasonFor("k.../....", true)),
                 "No route leads back to a2 over new squares.");
    }

    void tellsWhetherTheTourIsComplete() {
        const auto findingFor = [](Board board, bool isClosed, Limits limits = {}) {
            const Puzzle puzzle = tourOf(std::move(board), isClosed);
            return type().findings(puzzle, solve(puzzle, {.limits = limits})).at(0);
        };
        QVERIFY(findingFor(Board(6, 6), true).key == "complete");
        QVERIFY(findingFor(Board(6, 6), true).answer == true);
        QVERIFY(findingFor(Board(4, 4), false).answer == false);
        QCOMPARE(textOf(findingFor(Board(4, 4), false).text),
                 "There is no full tour: this route leaves out 1 square.");
        QVERIFY(findingFor(Board(2, 2), true).answer == false);
        QVERIFY(findingFor(Board(6, 6), true, {.work = 0}).answer == false);
    }
};

CARACOLE_SUITE(ReasonsTest)

} // namespace caracole::tour

#include "reasons_test.moc"
