#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"
#include "tests/solver/generator/brute_force.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <set>

namespace caracole::generator {

using testing::boardOf;
using testing::makePuzzle;

class CountTest : public QObject {
    Q_OBJECT

    static Count countOf(const Puzzle& puzzle, const CountOptions& options = {}) {
        return countSolutions(puzzle, solve(puzzle), options);
    }

    /// -1 if it is not exact.
    static qint64 exactCount(const Puzzle& puzzle) {
        const Count count = countOf(puzzle);
        return count.isExact ? count.total.convert_to<qint64>() : -1;
    }

    /// Up to 40 of them, evenly spread, must be legal, optimal and different.
    static bool holdsBestSolutions(const Puzzle& puzzle, const SolutionSet& set, int optimum) {
        std::set<std::vector<Move>> identities;
        for (BigCount index = set.size() - 1; index >= 0; index -= 1 + set.size() / 40) {
            const auto game = typeOf(puzzle).newGame(puzzle);
            const Solution solution = set.at(index);
            if (game->replay(solution) || !game->isSolved() || game->length() != optimum ||
                !identities.insert(identityOf(puzzle, solution)).second) {
                return false;
            }
        }
        return set.size() > 0;
    }

    static std::size_t ideasAmong(const Puzzle& puzzle, const SolutionSet& set, Likeness likeness) {
        std::set<std::vector<Move>> ideas;
        for (qint64 index = 0; index < set.size(); ++index) {
            std::vector<Move> forth = identityOf(puzzle, set.at(index));
            std::vector<Move> back(forth.rbegin(), forth.rend());
            for (Move& step : back) {
                std::swap(step.from, step.to);
            }
            if (likeness >= Likeness::Reordering) {
                std::ranges::sort(forth);
                std::ranges::sort(back);
            }
            ideas.insert(likeness == Likeness::None || likeness == Likeness::Reordering
                             ? forth
                             : std::min(forth, back));
        }
        return ideas.size();
    }

    const Puzzle sixKnights_ = makePuzzle("swap", boardOf("BBB/.../.../WWW"));

private slots:
    void agreesWithBruteForce_data() {
        QTest::addColumn<int>("cases");
        QTest::newRow("capture") << 150;
        QTest::newRow("swap") << 120;
        QTest::newRow("loop") << 60;
        QTest::newRow("tour") << 80;
    }

    void agreesWithBruteForce() {
        QFETCH(const int, cases);
        Random random(6);
        int severalSolutions = 0;
        for (int round = 0; round < testing::caseCount(cases); ++round) {
            const Puzzle puzzle = randomPuzzle(random, QTest::currentDataTag());
            const Census census = countByBruteForce(puzzle);
            const Outcome outcome = solve(puzzle);
            QVERIFY2(outcome.length == census.optimum, testing::describe(puzzle));
            if (!census.optimum) {
                continue;
            }
            const Count count = countSolutions(puzzle, outcome);
            QVERIFY2(count.isExact && count.solutions.size() == census.count,
                     testing::describe(puzzle));
            QVERIFY2(holdsBestSolutions(puzzle, count.solutions, *census.optimum),
                     testing::describe(puzzle));
            const Likeness likeness = typeOf(puzzle).convention(puzzle).likeness;
            if (census.count <= 500) {
                const std::size_t ideas = ideasAmong(puzzle, count.solutions, likeness);
                QVERIFY2(isUnique(count, likeness) == (ideas == 1), testing::describe(puzzle));
                QVERIFY(count.kinds || likeness < Likeness::Reordering || census.optimum == 0);
                QVERIFY2(!count.kinds ||
                             (count.kinds->areAll && count.kinds->solutions.size() == ideas),
                         testing::describe(puzzle));
            }
            severalSolutions += census.count > 1 ? 1 : 0;
        }
        QVERIFY(severalSolutions > 0);
    }

    void knowsTheClassics() {
        QCOMPARE(exactCount(sixKnights_), 98'496);
        QCOMPARE(exactCount(makePuzzle("tour", Board(5, 5))), 1'728);
        QCOMPARE(exactCount(makePuzzle("tour", Board(3, 10), {{"closed", "yes"}})), 16);
        QCOMPARE(exactCount(makePuzzle("tour", Board(6, 6), {{"closed", "yes"}})), 9'862);
        const Puzzle guarini = makePuzzle("swap", boardOf("B.B/.../W.W"));
        QCOMPARE(exactCount(guarini), countByBruteForce(guarini).count);
        QVERIFY(isUnique(countOf(guarini), Likeness::ReorderingOrReversal) == true);
    }

    void showsOneSolutionOfEachKind() {
        const Count count = countOf(sixKnights_);
        const Kinds kinds = count.kinds.value();
        QVERIFY(kinds.areAll);
        QCOMPARE(kinds.solutions.size(),
                 ideasAmong(sixKnights_, count.solutions, Likeness::ReorderingOrReversal));
        std::set<std::multiset<Move>> bags;
        for (const Solution& solution : kinds.solutions) {
            const auto game = typeOf(sixKnights_).newGame(sixKnights_);
            QVERIFY(!game->replay(solution) && game->isSolved() && game->length() == 16);
            bags.emplace(solution.moves.begin(), solution.moves.end());
        }
        QCOMPARE(bags.size(), kinds.solutions.size());
    }

    void samplesTheKindsThatItHasNoMemoryToSort() {
        const Count count = countOf(sixKnights_);
        const Kinds kinds =
            kindsAmong(count.solutions, Likeness::ReorderingOrReversal, 100, nullptr);
        QVERIFY(!kinds.areAll);
        QCOMPARE(kinds.solutions.size(), 2U);
    }

    void countsMorePawnsThanItTabulates() {
        // There are two ways round the ring.
        const Board ring = boardOf("kPPPPPP/P#####P/P#####P/P#####P/P#####P/PPPPPPP");
        QCOMPARE(exactCount(makePuzzle("capture", ring, {{"piece", "wazir"}})), 2);
        QCOMPARE(exactCount(makePuzzle("capture", ring, {{"piece", "rook"}, {"closed", "yes"}})),
                 2);
    }

    // A wazir has (2n choose n) shortest ways to the far corner.
    void neverOverflows() {
        const auto acrossSquare = [](int side) {
            Board board(side, side);
            board.set({0, 0}, 'k');
            board.set({side - 1, side - 1}, 'P');
            return makePuzzle("capture", board, {{"piece", "wazir"}});
        };
        QCOMPARE(exactCount(acrossSquare(31)), 118'264'581'564'861'424);
        const Count count = countOf(acrossSquare(50));
        QVERIFY(count.isExact && count.total == BigCount("25477612258980856902730428600"));
        QVERIFY(holdsBestSolutions(acrossSquare(50), count.solutions, 98));
    }

    void givesTrueSolutionsWhenCutShort() {
        const Outcome outcome = solve(sixKnights_);
        const Count whole = countSolutions(sixKnights_, outcome);
        BigCount earlier = 1;
        for (qint64 work = 0; work < whole.work * 9 / 10; work += whole.work / 12) {
            const Count part = countSolutions(sixKnights_, outcome, {.limits = {.work = work}});
            QVERIFY(!part.isExact && !part.whyEnded.isEmpty());
            QVERIFY(part.solutions.size() >= earlier && part.solutions.size() <= 98'496);
            QVERIFY(holdsBestSolutions(sixKnights_, part.solutions, 16));
            earlier = part.solutions.size();
        }
        QVERIFY(earlier > 1);
        const Count starved = countSolutions(sixKnights_, outcome, {.limits = {.bytes = 8000}});
        QCOMPARE(starved.ending, Ending::MemoryLimit);
        QVERIFY(holdsBestSolutions(sixKnights_, starved.solutions, 16));
        const std::atomic<bool> stop = true;
        const Count stopped = countSolutions(sixKnights_, outcome, {.stop = &stop});
        QCOMPARE(stopped.ending, Ending::Stopped);
        QVERIFY(!isUnique(stopped, Likeness::ReorderingOrReversal).has_value());
    }

    void refusesWhatItCannotCount() {
        const Count count = countOf(makePuzzle("tour", Board(1, 1000, '.'), {{"piece", "wazir"}}));
        QVERIFY(count.isExact && count.solutions.size() == 2);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, count.solutions.at(2));
        Board huge(101, 100);
        huge.set({0, 0}, 'k');
        huge.set({1, 2}, 'P');
        QCOMPARE(countOf(makePuzzle("capture", huge)).whyEnded.english(),
                 "This puzzle is too large to count.");
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, countOf(makePuzzle("loop", Board(1, 4))));
    }
};

CARACOLE_SUITE(CountTest)

} // namespace caracole::generator

#include "count_test.moc"
