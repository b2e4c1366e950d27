#include "solver/puzzles/swap/move_counts/cut_finder.h"
#include "solver/puzzles/swap/move_counts/jam_finder.h"
#include "solver/puzzles/swap/search.h"
#include "tests/solver/swap/samples.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

namespace caracole::swapping {

/// The search on move counts, and its cuts and jams alone.
class MoveCountsTest : public QObject {
    Q_OBJECT

    using Counts = std::vector<double>;
    using Check = std::function<void(const Task&, const Arcs&, const Counts&)>;

    static int arcOf(const Arcs& arcs, Arc wanted) {
        return *std::ranges::find(arcs.at(wanted.from), wanted, [&](int arc) { return arcs[arc]; });
    }

    /// Checks how often each move is made in a random legal game, whose end is taken as the goal.
    static void withRandomGame(Random& random, const testing::OptionValues& settings,
                               const Check& check) {
        const bool isSafe = Rules::of(swapPuzzle("WB", settings)).safe;
        const Board bare = testing::holedBoard(random, 5, 5, 15);
        Puzzle puzzle = scatteredPuzzle(random, bare, isSafe ? "WWBB" : "WWWWBBBB", settings);
        const Solution game = testing::randomBeginning(random, puzzle, 24);
        puzzle.goal = boardAfter(puzzle, game);
        const Search search = [&](const SearchStart& position, SearchContext& context) {
            const Task task(position, context);
            const Arcs arcs(task);
            Counts counts(arcs.size());
            auto kinds = task.contents(task.start());
            for (const Move move : game.moves) {
                const int from = task.graph().node(move.from);
                const int to = task.graph().node(move.to);
                ++counts[arcOf(arcs, {kinds[from], from, to})];
                std::swap(kinds[from], kinds[to]);
            }
            check(task, arcs, counts);
        };
        const Outcome outcome = solveWith(search, puzzle);
        QVERIFY2(outcome.ending != Ending::Fault, outcome.whyEnded.english().c_str());
    }

    static testing::OptionValues settingsFor(int round) {
        const std::array pieces = {"knight", "wazir", "king", "bishop", "knight"};
        return {{"piece", pieces[round % 5]},
                {"safe", round % 3 == 0 ? "no" : "yes"},
                {"turns", round % 4 == 0 ? "white-first" : "any"}};
    }

    /// Holds it against the two-way search, if that finds the optimum with so much work. Returns
    /// whether both have proved a length that is not 0.
    static bool compareWithTwoWaySearch(const Puzzle& puzzle, std::int64_t work,
                                        QByteArray& flaws) {
        const SolveOptions options{.limits = {.work = work}};
        const Outcome exact = solveWith(alone(twoWaySearch), puzzle, options);
        if (exact.status() != Status::Optimal) {
            return false;
        }
        const Outcome outcome = solveWith(alone(moveCountSearch), puzzle, options);
        flaws += testing::flawInClaims(puzzle, outcome, exact.length);
        return outcome.isProved() && outcome.length > 0;
    }

private slots:
    void countsOfALegalGameNeverJam() {
        Random random(1);
        int flaws = 0;
        int orderedInTurns = 0;
        for (int round = testing::caseCount(300); round > 0; --round) {
            withRandomGame(random, settingsFor(round),
                           [&](const Task& task, const Arcs& arcs, const Counts& counts) {
                               const Stock stock = stockOf(task, arcs, counts);
                               flaws += isJammed(task, stock, 20'000) ? 1 : 0;
                               flaws +=
                                   JamFinder(task, arcs).findJams(counts, 2000).empty() ? 0 : 1;
                               if (task.hasTurns()) {
                                   const auto result =
                                       findOrderingInTurns(task, stock, 20'000).result;
                                   flaws += result == Ordering::Result::Impossible ? 1 : 0;
                                   orderedInTurns += result == Ordering::Result::Found ? 1 : 0;
                               }
                           });
        }
        QCOMPARE(flaws, 0);
        QVERIFY(orderedInTurns > 0);
    }

    // Some of the game's moves are left out, so that there is something to cut off.
    void cutsOnAnyGroupHoldForALegalGame() {
        Random random(2);
        int flaws = 0;
        int cuts = 0;
        for (int round = testing::caseCount(300); round > 0; --round) {
            withRandomGame(random, settingsFor(round),
                           [&](const Task& task, const Arcs& arcs, const Counts& counts) {
                               Point point{counts, Counts(counts.size())};
                               for (double& count : point.counts) {
                                   count =
                                       random.percent(25) ? count / random.between(2, 3) : count;
                               }
                               std::vector<int> group(task.graph().size());
                               std::iota(group.begin(), group.end(), 0);
                               random.shuffle(group);
                               group.resize(std::min(task.graph().size(), random.between(3, 14)));
                               if (const auto cut = CutFinder(task, arcs).cutOn(group, point)) {
                                   double weight = 0;
                                   for (const lp::Term term : cut->terms) {
                                       weight += term.coefficient * counts[term.index];
                                   }
                                   flaws += weight < cut->lower - tolerance ? 1 : 0;
                                   ++cuts;
                               }
                           });
        }
        QCOMPARE(flaws, 0);
        QVERIFY(cuts > testing::caseCount(300) / 10);
    }

    // After a move the position is safe.
    void provesTheOptimaOfLeapersFromASafeStart() {
        int proved = 0;
        for (const Sample& sample : samples()) {
            const Rules rules = Rules::of(sample.puzzle);
            if (sample.optimum && rules.safe && !rules.countsPlays && !rules.firstTurn &&
                !rules.men.firstMover().rays.slides() && !sample.played.moves.empty()) {
                const Outcome outcome =
                    sample.solveWith(alone(moveCountSearch), {.work = 1'000'000});
                QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum),
                         QByteArray());
                ++proved;
            }
        }
        QVERIFY(proved > 0);
    }

    // These are too large for brute force, and large enough for jams and branching.
    void agreesWithTwoWaySearch() {
        Random random(6);
        int agreed = 0;
        QByteArray flaws;
        for (int round = testing::caseCount(60); round > 0; --round) {
            const Board bare = testing::holedBoard(random, 4, 5, 12);
            const Puzzle puzzle =
                scatteredPuzzle(random, bare, round % 4 == 0 ? "WWBBACD" : "WWWWBBBB",
                                {{"piece", round % 5 == 0 ? "wazir" : "knight"},
                                 {"turns", round % 4 == 1 ? "white-first" : "any"}});
            agreed += compareWithTwoWaySearch(puzzle, 1'000'000, flaws) ? 1 : 0;
        }
        QCOMPARE(flaws, QByteArray());
        QVERIFY(agreed > testing::caseCount(60) / 4);
    }

    void agreesWithTwoWaySearchUnderSafe() {
        Random random(3);
        int agreed = 0;
        QByteArray flaws;
        for (int round = testing::caseCount(40); round > 0; --round) {
            const Board bare = testing::holedBoard(random, 5, 5, 12);
            Puzzle puzzle = scatteredPuzzle(
                random, bare, "WWWBBB",
                {{"safe", "yes"}, {"turns", round % 3 == 0 ? "white-first" : "any"}});
            puzzle.goal = boardAfter(puzzle, testing::randomBeginning(random, puzzle, 200));
            agreed += compareWithTwoWaySearch(puzzle, 300'000, flaws) ? 1 : 0;
        }
        QCOMPARE(flaws, QByteArray());
        QVERIFY(agreed > testing::caseCount(40) / 4);
    }

    // White must pass seven turns, and only a lap of its ring does that. The counts leave it out.
    void aPieceOnItsGoalMayPassTheTurns() {
        const std::string ring = "/#########/#W.######/.##.#####/.#.######/#.#######";
        const Puzzle puzzle = swapPuzzle(
            "B........" + ring, {{"piece", "king"}, {"turns", "black-first"}}, "........B" + ring);
        const Outcome outcome =
            solveWith(alone(moveCountSearch), puzzle, {.limits = {.work = 2'000'000}});
        QCOMPARE(testing::flawInClaims(puzzle, outcome, 15), QByteArray());
    }

    // Sparse boards fall into regions, in which some pieces have nowhere to go but round.
    void agreesWithTwoWaySearchInTurns() {
        Random random(4);
        const std::array pieces{"king", "knight", "king", "wazir", "queen"};
        int agreed = 0;
        QByteArray flaws;
        for (int round = testing::caseCount(150); round > 0; --round) {
            const char* piece = pieces[round % 5];
            const Puzzle free = scatteredPuzzle(random, testing::holedBoard(random, 5, 6, 45),
                                                "WWBB", {{"piece", piece}});
            Puzzle puzzle = testing::makePuzzle("swap", free.board,
                                                {{"piece", piece}, {"turns", "white-first"}});
            puzzle.goal = boardAfter(free, testing::randomBeginning(random, free, 30));
            agreed += compareWithTwoWaySearch(puzzle, 100'000, flaws) ? 1 : 0;
        }
        QCOMPARE(flaws, QByteArray());
        QVERIFY(agreed > testing::caseCount(150) / 4);
    }

    // With nothing in the way 76 moves would do. Only a whole file shows why they do not.
    void aLongLaneRaisesTheBound() {
        const Puzzle puzzle =
            swapPuzzle("BBBB/B.../..../..../..../..../#..W/WWWW", {{"piece", "wazir"}});
        const Outcome outcome =
            solveWith(alone(moveCountSearch), puzzle, {.limits = {.work = 2'000'000}});
        QCOMPARE(outcome.bound, 78);
    }
};

CARACOLE_SUITE(MoveCountsTest)

} // namespace caracole::swapping

#include "move_counts_test.moc"
