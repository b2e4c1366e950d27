#include "solver/driver/solve.h"
#include "solver/engines/frontier/methods.h"
#include "solver/puzzles/registry.h"
#include "solver/puzzles/tour/methods.h"
#include "tests/support/boards.h"
#include "tests/support/route_brute_force.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

#include <QTest>

#include <algorithm>
#include <set>
#include <utility>

namespace caracole::routes {

using testing::makePuzzle;

class RouteSearchTest : public QObject {
    Q_OBJECT

    struct Sample {
        Puzzle puzzle;
        Solution played;
        std::optional<int> optimum;
    };
    std::vector<Sample> samples_;

    void checkProofsWithout(const std::vector<Method>& methods) const {
        for (const auto& [puzzle, played, optimum] : samples_) {
            const Outcome outcome = solve(puzzle, {.played = played, .without = methods});
            const QByteArray flaw = testing::flawInProof(puzzle, outcome, optimum);
            QVERIFY2(flaw.isEmpty(), flaw + testing::describe(puzzle, played));
            if (outcome.solution && played.first) {
                QVERIFY(outcome.solution->first == played.first);
                QVERIFY(std::ranges::mismatch(played.moves, outcome.solution->moves).in1 ==
                        played.moves.end());
            }
        }
    }

    static Puzzle uncrossed(int rows, int columns, const char* closed) {
        return makePuzzle("tour", Board(rows, columns), {{"uncrossed", "yes"}, {"closed", closed}});
    }
    static Puzzle rookPath(Board board) {
        return makePuzzle("loop", std::move(board), {{"closed", "no"}});
    }
    static int optimumOf(const Puzzle& puzzle) {
        const Outcome outcome = solve(puzzle);
        return outcome.isProved() ? outcome.length.value_or(0) : -1;
    }

private slots:
    void initTestCase() {
        Random random(16);
        for (int count = 0; count < testing::caseCount(2500); ++count) {
            const Puzzle puzzle = randomRoutePuzzle(random);
            const Solution played = random.percent(30)
                                        ? testing::randomBeginning(random, puzzle, random.below(6))
                                        : Solution();
            samples_.push_back({puzzle, played, listByBruteForce(puzzle, played).optimum});
        }
    }

    void randomPuzzlesHaveEveryCombinationOfRules() {
        Random random(16);
        std::set<std::array<bool, 6>> drawn;
        for (int count = 0; count < 1000; ++count) {
            const Puzzle puzzle = randomRoutePuzzle(random);
            const Traits traits = traitsOf(puzzle);
            drawn.insert({traits.mustTurn, traits.mustClose, traits.isUncrossed,
                          puzzle.board.count("k") > 0, !puzzle.marks.empty(),
                          !puzzle.clues.empty()});
        }
        // Closed, open or with a last square; with a first or not; and the rook, or four tours.
        QCOMPARE(std::ssize(drawn), 3 * 2 * 5);
    }

    void theWholeSearchMatchesBruteForce() { checkProofsWithout({}); }
    void sweepsAndFillingDownAloneMatchBruteForce() {
        checkProofsWithout({frontier::method::ploughing, frontier::method::windows,
                            tour::method::relaxing, tour::method::fillingUp,
                            tour::method::firstRoute});
    }
    void fillingUpAloneMatchesBruteForce() {
        checkProofsWithout({tour::method::relaxing, tour::method::fillingDown});
    }

    void theRulesAloneMatchBruteForce() {
        const Search byTheRules = [](const SearchStart& position, SearchContext& context) {
            typeOf(position.puzzle).searchByTheRules(position, context);
        };
        for (const auto& [puzzle, played, optimum] :
             std::span(samples_).first(std::min<std::size_t>(400, samples_.size()))) {
            const Outcome outcome = solveWith(byTheRules, puzzle, {.played = played});
            QVERIFY2(testing::flawInProof(puzzle, outcome, optimum).isEmpty(),
                     testing::describe(puzzle, played));
        }
    }

    // Boards beyond brute force, on which the narrow sweeps drop frontiers and bound each other.
    void turningKeepsTheOptimumAndWindowsNearlyReachIt() {
        Random random(2);
        int reached = 0;
        int best = 0;
        for (int count = 0; count < testing::caseCount(24); ++count) {
            Puzzle puzzle =
                count % 2 == 0 ? rookPath({}) : uncrossed(1, 1, count % 4 == 1 ? "yes" : "no");
            puzzle.board = count % 2 == 0 ? testing::holedBoard(random, 10, 16, 6)
                                          : testing::holedBoard(random, 6, 12, 12);
            testing::scatter(random, puzzle.board, testing::walker, random.below(2));
            const Outcome whole = solve(puzzle);
            QVERIFY2(whole.isProved(), testing::describe(puzzle));
            const Outcome local =
                solve(puzzle, {.limits = {.work = 500'000}, .without = {frontier::method::sweeps}});
            QCOMPARE(testing::flawInClaims(puzzle, local, whole.length), QByteArray());
            reached += local.length.value_or(0);
            best += whole.length.value_or(0);
            puzzle.board = puzzle.board.rotatedClockwise();
            const Outcome turned = solve(
                puzzle, {.without = {frontier::method::ploughing, frontier::method::windows}});
            QCOMPARE(testing::flawInProof(puzzle, turned, whole.length), QByteArray());
        }
        QVERIFY2(reached >= best * 9 / 10, QByteArray::number(100 * reached / best));
    }

    void aSearchCutShortClaimsNothingFalse() {
        const Search whole = [](const SearchStart& position, SearchContext& context) {
            typeOf(position.puzzle).search(position, context);
        };
        Random random(5);
        for (int count = 0; count < testing::caseCount(80); ++count) {
            const Puzzle puzzle = randomRoutePuzzle(random);
            const QByteArray flaw =
                testing::flawWhenCutShort(whole, puzzle, listByBruteForce(puzzle).optimum);
            QVERIFY2(flaw.isEmpty(), flaw + testing::describe(puzzle));
        }
    }

    void cluesSurviveAnyMemoryLimit() {
        Puzzle puzzle = uncrossed(12, 16, "no");
        puzzle.clues[{9, 2}] = 5;
        for (std::size_t bytes = 60'000; bytes < 2 * mebibyte; bytes += bytes / 4) {
            const Outcome outcome = solve(puzzle, {.limits = {.bytes = bytes, .work = 1'500'000}});
            QVERIFY(outcome.ending != Ending::Fault && !outcome.isProved() && outcome.bound > 100);
        }
    }

    void anEarlyClueCostsALargeBoardLittle() {
        Puzzle puzzle = makePuzzle("tour", Board(120, 120));
        puzzle.clues[{117, 2}] = 5;
        const Outcome outcome = solve(puzzle, {.limits = {.work = 5'000'000}});
        QVERIFY(outcome.length > 14'000 && outcome.peakBytes < 20 * mebibyte);
    }

    // OEIS A003192 and A157416, of which the first counts moves.
    void knowsTheUncrossedTours() {
        for (const auto& [side, moves] : {std::pair(3, 2), {4, 5}, {5, 10}, {6, 17}}) {
            QCOMPARE(optimumOf(uncrossed(side, side, "no")), moves + 1);
        }
        for (const auto& [side, moves] : {std::pair(3, 0), {4, 4}, {5, 8}, {6, 12}, {7, 24}}) {
            QCOMPARE(optimumOf(uncrossed(side, side, "yes")), moves);
        }
    }

    // OEIS A157615 and A157616.
    void knowsTheRooksPaths() {
        for (const auto& [side, squares] :
             {std::pair(1, 1), {2, 4}, {7, 39}, {12, 134}, {15, 199}}) {
            QCOMPARE(optimumOf(rookPath(Board(side, side))), squares);
        }
        Board corner(9, 9);
        corner.set({8, 0}, testing::walker);
        QCOMPARE(optimumOf(rookPath(corner)), 66);
    }

    void aLargeBoardGetsALongRouteAndABound() {
        Random random(7);
        Puzzle between = rookPath(testing::holedBoard(random, 70, 70, 3));
        between.board.set({69, 0}, testing::walker);
        between.board.set({20, 50}, letter::empty);
        between.marks[{20, 50}] = typeOf(between).description().marks[0].symbol;
        for (const auto& [puzzle, percent] : {std::pair(uncrossed(70, 70, "no"), 55),
                                              {uncrossed(70, 70, "yes"), 35},
                                              {rookPath(Board(70, 70)), 95},
                                              {between, 65}}) {
            const Outcome outcome = solve(puzzle, {.limits = {.work = 4'000'000}});
            QCOMPARE(outcome.status(), Status::Feasible);
            QVERIFY2(outcome.length >= 49 * percent, QByteArray::number(*outcome.length));
        }
    }
};

CARACOLE_SUITE(RouteSearchTest)

} // namespace caracole::routes

#include "search_test.moc"
