#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/variant.h"
#include "tests/support/boards.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

namespace caracole {

class DifficultyTest : public QObject {
    Q_OBJECT

    static Difficulty measured(const Puzzle& puzzle) {
        return measureDifficulty(puzzle, solve(puzzle)).value();
    }

    static Difficulty ofChess(std::string_view rows) {
        return measured(testing::chessPuzzle("capture", rows));
    }

private slots:
    void aRisingBookIsFilledWhereNoBoardIsHard() {
        generator::Request request = generator::Request::usual(*findType("capture"));
        request.rows = request.columns = 3;
        request.chessmen = "Rp";
        request.rises = true;
        request.count = 3;
        const generator::Result result = generator::generate(request);
        QCOMPARE(result.puzzles.size(), 3U);
        QVERIFY(result.kind == generator::Result::Kind::NotFound && !result.why.empty());
    }

    void measuresTrapsAndNotLength() {
        // Seven moves along a corridor, in which nothing can go wrong.
        QCOMPARE(ofChess("R..../####./...../.####/...../####./*....").slips, 0);
        // Either way along the row takes a star, and only one of the two is right.
        QCOMPARE(ofChess("####*/*.R.*").slips, 50);
        QCOMPARE(measured(testing::makePuzzle("swap", testing::boardOf("BBB/.../.../WWW"))).level(),
                 Level::Hard);
    }

    void hasNoMeasureWithoutAProvedOptimum() {
        const Puzzle impossible = testing::chessPuzzle("capture", "B*");
        QVERIFY(!measureDifficulty(impossible, solve(impossible)));
        QVERIFY(!measureDifficulty(testing::tooHardToProve(), {}));
    }

    void takesEveryRuleAndNeverExceedsASlipAMove() {
        Random random(1);
        int count = 0;
        for (int round = 0; round < testing::caseCount(300); ++round) {
            const Puzzle puzzle = testing::randomMenPuzzle(
                random, random.pick(std::vector{"capture", "swap", "solitaire"}));
            const Outcome outcome = solve(puzzle);
            if (const auto difficulty = measureDifficulty(puzzle, outcome)) {
                ++count;
                QVERIFY2(difficulty->slips >= 0 &&
                             difficulty->slips <= 100 * std::ssize(outcome.solution->moves),
                         testing::describe(puzzle));
                QCOMPARE(measured(puzzle).slips, difficulty->slips);
            }
        }
        QVERIFY(count > 0);
    }

    void theGeneratorFillsABookThatRises() {
        for (const PuzzleType* type : puzzleTypes()) {
            generator::Request request = generator::Request::usual(*type);
            request.rises = true;
            request.count = 3;
            const generator::Result result = generator::generate(request);
            std::vector<Level> levels;
            levels.reserve(result.puzzles.size());
            for (const generator::Generated& found : result.puzzles) {
                levels.push_back(measured(found.puzzle).level());
            }
            QVERIFY2(levels == std::vector({Level::Easy, Level::Medium, Level::Hard}),
                     type->description().id.c_str());
        }
    }

    void aVariantKeepsTheRulesTheMenTheOutlineAndTheLength() {
        const Puzzle model =
            testing::chessPuzzle("capture", "#.*.#/..b../*...*/.p.../#.R.#", {{"safe", "yes"}});
        const Outcome solved = solve(model);
        for (const std::uint64_t seed : {1, 2, 3}) {
            const Puzzle variant =
                generator::variantOf(model, solved, {.seed = seed, .seconds = 100}).value().puzzle;
            QVERIFY(variant.board != model.board && variant.options == model.options);
            QVERIFY(std::ranges::is_permutation(variant.board.letters(), model.board.letters()));
            QVERIFY(variant.board.find(letter::hole) == model.board.find(letter::hole));
            QCOMPARE(solve(variant).length, solved.length);
            QCOMPARE(measured(variant).level(), measured(model).level());
        }
    }
};

CARACOLE_SUITE(DifficultyTest)

} // namespace caracole

#include "difficulty_test.moc"
