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

/// Negotiation, and the parts of the counting search that deal with jams, attacks and turns.
class CrowdsTest : public QObject {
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
        solveWith(search, puzzle, {});
    }

    static testing::OptionValues settingsFor(int round) {
        const std::array pieces = {"knight", "wazir", "king", "bishop", "knight"};
        return {{"piece", pieces[round % 5]},
                {"safe", round % 3 == 0 ? "no" : "yes"},
                {"turns", round % 4 == 0 ? "white-first" : "any"}};
    }

    /// Stops at the wanted length.
    static void negotiateDownTo(int wanted, const Task& task) {
        Distances distances(task);
        const auto engine = negotiation(task, distances);
        while (task.context().wouldImprove(wanted) && engine->advance()) {
            task.context().poll();
        }
    }

    static Outcome negotiate(const Puzzle& puzzle, int wanted, std::int64_t work) {
        const Search search = [wanted](const SearchStart& position, SearchContext& context) {
            negotiateDownTo(wanted, Task(position, context));
        };
        return solveWith(search, puzzle, {.limits = {.work = work}});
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
    void moveCountSearchProvesTheOptimaOfLeapersFromASafeStart() {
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

    // These are large enough for jams and branching.
    void moveCountSearchAgreesWithTwoWaySearchUnderSafe() {
        Random random(3);
        int agreed = 0;
        for (int round = testing::caseCount(40); round > 0; --round) {
            const Board bare = testing::holedBoard(random, 5, 5, 12);
            Puzzle puzzle = scatteredPuzzle(
                random, bare, "WWWBBB",
                {{"safe", "yes"}, {"turns", round % 3 == 0 ? "white-first" : "any"}});
            puzzle.goal = boardAfter(puzzle, testing::randomBeginning(random, puzzle, 200));
            const SolveOptions options{.limits = {.work = 300'000}};
            const Outcome exact = solveWith(alone(twoWaySearch), puzzle, options);
            if (exact.status() == Status::Optimal) {
                const Outcome outcome = solveWith(alone(moveCountSearch), puzzle, options);
                QCOMPARE(testing::flawInClaims(puzzle, outcome, exact.length), QByteArray());
                agreed += outcome.isProved() && outcome.length > 0 ? 1 : 0;
            }
        }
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
    void moveCountSearchAgreesWithTwoWaySearchInTurns() {
        Random random(4);
        const std::array pieces{"king", "knight", "king", "wazir", "queen"};
        int agreed = 0;
        for (int round = testing::caseCount(150); round > 0; --round) {
            const char* piece = pieces[round % 5];
            const Puzzle free = scatteredPuzzle(random, testing::holedBoard(random, 5, 6, 45),
                                                "WWBB", {{"piece", piece}});
            Puzzle puzzle = testing::makePuzzle("swap", free.board,
                                                {{"piece", piece}, {"turns", "white-first"}});
            puzzle.goal = boardAfter(free, testing::randomBeginning(random, free, 30));
            const SolveOptions options{.limits = {.work = 100'000}};
            const Outcome exact = solveWith(alone(twoWaySearch), puzzle, options);
            if (exact.status() == Status::Optimal) {
                const Outcome outcome = solveWith(alone(moveCountSearch), puzzle, options);
                QCOMPARE(testing::flawInClaims(puzzle, outcome, exact.length), QByteArray());
                agreed += outcome.isProved() ? 1 : 0;
            }
        }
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

    void negotiationMostlyFindsTheOptimum() {
        int tried = 0;
        int solvedBest = 0;
        for (const Sample& sample : samples()) {
            const Search search = [&](const SearchStart& position, SearchContext& context) {
                const Task task(position, context);
                if (canNegotiate(task)) {
                    tried += sample.optimum ? 1 : 0;
                    negotiateDownTo(sample.optimum.value_or(0), task);
                }
            };
            const Outcome outcome = sample.solveWith(search, {.work = 20'000});
            QCOMPARE(testing::flawInClaims(sample.puzzle, outcome, sample.optimum), QByteArray());
            solvedBest += sample.optimum && outcome.length == sample.optimum ? 1 : 0;
        }
        QVERIFY(solvedBest > tried * 3 / 4);
    }

    void negotiationMeetsTheBoundOnFullCamps() {
        const Puzzle puzzle =
            swapPuzzle("BBBBBBBBB/BBBBBBBBB/BBBBBBBB./........./........./........./"
                       "........./........./.WWWWWWWW/WWWWWWWWW/WWWWWWWWW");
        QCOMPARE(negotiate(puzzle, 212, 10'000'000).length, 212);
    }

    void negotiationTakesMoreThanEightLeapsAndLeapsThatDoNotFit() {
        const std::string_view board = "BBB.../....../....../...WWW";
        for (const char* piece : {"king+knight", "wazir+giraffe"}) {
            const Puzzle puzzle = swapPuzzle(board, {{"piece", piece}});
            const std::optional<int> optimum = solveWith(alone(twoWaySearch), puzzle, {}).length;
            QVERIFY(optimum);
            QCOMPARE(negotiate(puzzle, optimum.value_or(0), 1'000'000).length, optimum);
        }
    }
};

CARACOLE_SUITE(CrowdsTest)

} // namespace caracole::swapping

#include "crowds_test.moc"
