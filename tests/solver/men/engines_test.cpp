#include "solver/engines/best_first.h"
#include "solver/puzzles/capture/raid/search.h"
#include "solver/puzzles/registry.h"
#include "solver/puzzles/swap/mixed/search.h"
#include "solver/study/counting/count.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole {

/// The searches for puzzles with chessmen, against brute force.
class EnginesTest : public QObject {
    Q_OBJECT

    struct Sample {
        Puzzle puzzle;
        testing::MenAnswer answer;
    };

    /// As many puzzles for each combination of a type's rules, if it can be posed.
    void drawSamples(const char* type, int combinations, int usualEach) {
        const int each = testing::caseCount(usualEach);
        std::map<decltype(Puzzle::options), int> drawn;
        Random random(2);
        for (int missing = combinations * each; missing > 0;) {
            Puzzle puzzle = testing::randomMenPuzzle(random, type);
            auto rules = puzzle.options;
            rules.erase("piece");
            if (drawn[rules]++ < each) {
                samples_.push_back({puzzle, testing::menByBruteForce(puzzle)});
                --missing;
            }
        }
        QCOMPARE(std::ssize(drawn), combinations);
    }

    static void searchAsUsual(const SearchStart& position, SearchContext& context) {
        typeOf(position.puzzle).search(position, context);
    }

    static std::unique_ptr<StateSpace> spaceOf(const SearchStart& position,
                                               SearchContext& context) {
        return position.puzzle.type == "swap" ? swapping::mixedSpace(position, context)
                                              : capture::raidSpace(position, context);
    }

    /// Boards this small are solved before the tables would be worth building.
    static void searchWithTables(const SearchStart& position, SearchContext& context) {
        const std::unique_ptr<StateSpace> space = spaceOf(position, context);
        auto& guided = dynamic_cast<GuidedSpace&>(*space);
        guided.sharpenNow();
        searchBestFirst(guided, position, context);
    }

    static bool hasTables(const Puzzle& puzzle) {
        bool hasAny = false;
        solveWith(
            [&](const SearchStart& position, SearchContext& context) {
                const std::unique_ptr<StateSpace> space = spaceOf(position, context);
                hasAny = dynamic_cast<GuidedSpace&>(*space).costOfSharpening().has_value();
            },
            puzzle);
        return hasAny;
    }

    std::vector<Sample> samples_;

private slots:
    void initTestCase() {
        drawSamples("capture", 3 * 2 * 2 * 2 - 4, 15); // a check cannot be closed
        drawSamples("swap", 2 * 3 * 2 * 2, 6);
        drawSamples("solitaire", 2, 100);
        const auto solvable = std::ranges::count_if(
            samples_, [](const Sample& sample) { return sample.answer.optimum > 1; });
        QVERIFY(solvable > std::ssize(samples_) / 6);
    }

    void everyCombinationOfRulesIsProved() {
        for (const auto& [puzzle, answer] : samples_) {
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), answer.optimum), QByteArray());
        }
    }

    void theExactSearchNeedsNoOtherMethod() {
        const SolveOptions bare{.without = {men_method::all.begin(), men_method::all.end()}};
        for (const auto& [puzzle, answer] : samples_) {
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle, bare), answer.optimum),
                     QByteArray());
        }
    }

    void theTablesNeverOverestimate() {
        int tested = 0;
        for (const auto& [puzzle, answer] : samples_) {
            // A stuck pawn is refuted before any table is built.
            const bool isFit =
                puzzle.type == "capture" || (puzzle.type == "swap" && answer.optimum);
            if (isFit && answer.optimum != 0 && hasTables(puzzle)) {
                QCOMPARE(testing::flawInProof(puzzle, solveWith(searchWithTables, puzzle),
                                              answer.optimum),
                         QByteArray());
                ++tested;
            }
        }
        QVERIFY(tested > std::ssize(samples_) / 12);
    }

    void aSearchGoesOnFromAnyBeginning() {
        Random random(3);
        for (const auto& [puzzle, answer] : samples_) {
            const Solution played = testing::randomBeginning(random, puzzle, random.between(1, 4));
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle, {.played = played}),
                                          testing::menByBruteForce(puzzle, played).optimum),
                     QByteArray());
        }
    }

    void aSearchThatIsCutShortClaimsNothingFalse() {
        for (std::size_t index = 0; index < samples_.size(); index += 5) {
            const auto& [puzzle, answer] = samples_[index];
            QCOMPARE(testing::flawWhenCutShort(searchAsUsual, puzzle, answer.optimum),
                     QByteArray());
        }
    }

    void countsAreExact() {
        int withSeveral = 0;
        for (const auto& [puzzle, answer] : samples_) {
            if (answer.optimum && !puzzle.options.contains("count")) {
                const Count count = countSolutions(puzzle, solve(puzzle));
                QVERIFY2(count.isExact && count.solutions.size() == answer.count,
                         testing::describe(puzzle));
                withSeveral += answer.count > 1 ? 1 : 0;
            }
        }
        QVERIFY(withSeveral > 0);
    }

    void theUsualMenMayBeCompounds() {
        const std::vector<std::string> leapers = {"wazir + knight", "king + leaper 0,2",
                                                  "ferz + leaper 0,3", "knight + leaper 2,2"};
        const std::vector<std::string> sliders = {"bishop + knight", "rook + leaper 0,2"};
        Random random(4);
        for (const char* type : {"capture", "swap", "tour"}) {
            for (int round = 0; round < testing::caseCount(60); ++round) {
                Puzzle puzzle = testing::tinyPuzzle(random, type);
                const bool slides = puzzle.type != "tour" && random.percent(30);
                puzzle.options["piece"] = random.pick(slides ? sliders : leapers);
                QCOMPARE(testing::flawInProof(puzzle, solve(puzzle),
                                              testing::optimumByBruteForce(puzzle)),
                         QByteArray());
            }
        }
    }

    void starsTakeAsLittleWorkAsPawns() {
        const auto workWith = [](char prey) {
            Random random(5);
            Board board(24, 24);
            testing::scatter(random, board, testing::walker, 1);
            testing::scatter(random, board, prey, 60);
            return solve(testing::makePuzzle("capture", board)).work;
        };
        QCOMPARE(workWith('*'), workWith(testing::pawn));
    }
};

CARACOLE_SUITE(EnginesTest)

} // namespace caracole

#include "engines_test.moc"
