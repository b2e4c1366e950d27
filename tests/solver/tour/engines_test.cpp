#include "solver/puzzles/tour/search.h"
#include "tests/solver/tour/samples.h"
#include "tests/support/suite.h"
#include "tests/support/tour_brute_force.h"
#include "tests/support/verdicts.h"

namespace caracole::tour {

class EnginesTest : public QObject {
    Q_OBJECT

    const Search onlyWeaving_ = searchBy({method::weaving});
    const Search onlyBranching_ = searchBy({method::branching});
    const Search onlyCutting_ = searchBy({method::cutting});

    struct Sample {
        Puzzle puzzle;
        Solution played;
        std::optional<int> optimum;
    };
    std::vector<Sample> samples_;

    void checkProofsOf(const Search& engines) const {
        for (const auto& [puzzle, played, optimum] : samples_) {
            const Outcome outcome = solveWith(engines, puzzle, {.played = played});
            QVERIFY2(testing::flawInProof(puzzle, outcome, optimum).isEmpty(),
                     testing::describe(puzzle, played));
            if (outcome.solution && played.first) {
                QVERIFY(outcome.solution->first == played.first);
                QVERIFY(std::ranges::mismatch(played.moves, outcome.solution->moves).in1 ==
                        played.moves.end());
            }
        }
    }

private slots:
    void initTestCase() {
        Random random(1);
        for (int count = 0; count < testing::caseCount(3000); ++count) {
            const Puzzle puzzle = randomTour(random);
            const Solution played = random.percent(30)
                                        ? testing::randomBeginning(random, puzzle, random.below(6))
                                        : Solution();
            samples_.push_back({puzzle, played, longestByBruteForce(puzzle, played)});
        }
    }

    void theWholeSearchMatchesBruteForce() { checkProofsOf(search); }
    void branchingAloneMatchesBruteForce() { checkProofsOf(onlyBranching_); }
    void cuttingAloneMatchesBruteForce() { checkProofsOf(onlyCutting_); }

    void weavingAloneIsTrueAndNearlyAlwaysBest() {
        int misses = 0;
        for (const auto& [puzzle, played, optimum] : samples_) {
            const Outcome outcome =
                solveWith(onlyWeaving_, puzzle, {.limits = {.work = 200'000}, .played = played});
            QCOMPARE(testing::flawInClaims(puzzle, outcome, optimum), QByteArray());
            misses += outcome.length == optimum ? 0 : 1;
        }
        QVERIFY2(misses <= std::ssize(samples_) / 50, QByteArray::number(misses));
    }

    void aFirstRouteIsFoundWheneverThereIsOne() {
        const Search firstRoute = [](const SearchStart& position, SearchContext& context) {
            offerFirstRoute(Terrain(position, context), context);
        };
        for (const auto& [puzzle, played, optimum] : samples_) {
            const Outcome outcome = solveWith(firstRoute, puzzle, {.played = played});
            QCOMPARE(testing::flawInClaims(puzzle, outcome, optimum), QByteArray());
            QCOMPARE(outcome.length.has_value(), optimum.has_value());
        }
    }

    void theExactEnginesAgreeBeyondBruteForce() {
        Random random(2);
        int branched = 0;
        int cut = 0;
        for (int count = 0; count < testing::caseCount(120); ++count) {
            const Puzzle puzzle = randomTour(random, 2);
            const Outcome whole = solve(puzzle);
            QVERIFY2(whole.isProved(), testing::describe(puzzle));
            for (const Method exact : {method::branching, method::cutting}) {
                const Outcome alone =
                    solveWith(searchBy({exact}), puzzle, {.limits = {.work = 3'000'000}});
                QCOMPARE(testing::flawInClaims(puzzle, alone, whole.length), QByteArray());
                (exact == method::branching ? branched : cut) +=
                    alone.status() == Status::Optimal ? 1 : 0;
            }
        }
        QVERIFY(branched > 0 && cut > 0);
    }

    void turningAndMirroringKeepTheOptimum() {
        Random random(3);
        for (int count = 0; count < testing::caseCount(100); ++count) {
            Puzzle puzzle = randomTour(random, 2);
            const std::optional<int> optimum = solve(puzzle).length;
            QVERIFY(optimum || puzzle.options.contains("closed"));
            puzzle.board = puzzle.board.rotatedClockwise();
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), optimum), QByteArray());
            puzzle.board = puzzle.board.mirroredLeftToRight();
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), optimum), QByteArray());
        }
    }

    void aStoredSolutionChangesNoOptimum() {
        Random random(4);
        for (Sample sample : samples_) {
            if (sample.played.isEmpty()) {
                Puzzle& puzzle = sample.puzzle;
                const Outcome early = solve(puzzle, {.limits = {.work = random.below(600)}});
                puzzle.solution = early.solution ? *early.solution : Solution();
                const Outcome outcome = solveWith(onlyBranching_, puzzle);
                QCOMPARE(testing::flawInProof(puzzle, outcome, sample.optimum), QByteArray());
            }
        }
    }

    void aSearchCutShortClaimsNothingFalse() {
        Random random(5);
        for (int count = 0; count < testing::caseCount(60); ++count) {
            const Puzzle puzzle = randomTour(random);
            const std::optional<int> optimum = longestByBruteForce(puzzle);
            for (const Search& engines : {Search(search), onlyBranching_, onlyCutting_}) {
                QCOMPARE(testing::flawWhenCutShort(engines, puzzle, optimum), QByteArray());
            }
        }
    }
};

CARACOLE_SUITE(EnginesTest)

} // namespace caracole::tour

#include "engines_test.moc"
