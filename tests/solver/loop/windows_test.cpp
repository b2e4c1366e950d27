#include "solver/puzzles/loop/drawing.h"
#include "solver/puzzles/loop/sweep.h"
#include "tests/solver/loop/engines.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::loop {

class WindowsTest : public QObject {
    Q_OBJECT

    static Rectangle randomPart(const Patch& patch, Random& random) {
        const Square corner{random.below(patch.rows()), random.below(patch.columns())};
        return {corner, random.between(1, patch.rows() - corner.row),
                random.between(1, patch.columns() - corner.column)};
    }

    /// The longest loop that differs from the patch's only within a part, by a sweep with no ports.
    static int longestWithOutsideFixed(const Patch& patch, const Rectangle& part,
                                       SearchContext& context) {
        Patch fixed = patch.cut(patch.whole(), context);
        for (int index = 0; index < patch.area(); ++index) {
            if (!part.contains(patch.square(index))) {
                fixed.close(patch.square(index), ~patch[index].taken & 15);
                fixed[index].isRequired = patch[index].taken != 0;
            }
        }
        const int first = longestOfColour(fixed, 0, context);
        return std::max(first, longestOfColour(fixed, 1, context));
    }

    /// Redraws a window, which it reaches by way of a tile, and compares. Counts those with ports.
    static bool isWindowExact(Patch& patch, Random& random, int& compared, SearchContext& context) {
        const Rectangle outer = random.percent(50) ? patch.whole() : randomPart(patch, random);
        Patch tile = patch.cut(outer, context);
        const Rectangle inner = randomPart(tile, random);
        Patch window = tile.cut(inner, context);
        if (window.length() == 0 || window.length() == patch.length()) {
            return true;
        }
        ++compared;
        const Rectangle part{outer.toOuter(inner.corner), inner.rows, inner.columns};
        const int optimum = longestWithOutsideFixed(patch, part, context);
        const bool isFound = sweep(window, {.ties = &random}, context);
        patch.paste(window, part.corner);
        return isFound && patch.length() == optimum;
    }

private slots:
    void aWindowIsRedrawnAsWellAsCanBe() {
        Random random(1);
        int compared = 0;
        for (int left = testing::caseCount(1000); left > 0; --left) {
            const Sample sample = randomSample(random, 15);
            bool isExact = true;
            const Outcome outcome = onEachRegion(sample, [&](Patch& patch, SearchContext& context) {
                drawFirstLoop(patch, context);
                for (int window = 0; window < 8; ++window) {
                    isExact = isExact && isWindowExact(patch, random, compared, context);
                }
            });
            QVERIFY2(isExact && sample.isKeptBy(outcome),
                     testing::describe(sample.puzzle, sample.played));
        }
        QVERIFY(compared > 0);
    }

    void passesLengthenALoopAcrossTiles() {
        Random random(2);
        const Sample sample{testing::makePuzzle("loop", testing::holedBoard(random, 130, 120, 3)),
                            {}};
        const Outcome outcome = onEachRegion(sample, [&](Patch& patch, SearchContext& context) {
            drawFirstLoop(patch, context);
            for (int pass = 0; pass < 6; ++pass) {
                const int before = patch.length();
                improveInWindows(patch, 10, random, context, [] {});
                QVERIFY(patch.length() >= before);
                patch = patch.transposed(context);
            }
        });
        QVERIFY(outcome.length >= 130 * 120 * 3 / 4);
    }

    // Across its teeth, a comb has a port in every row.
    void takesAWindowWithTooManyPortsInHalves() {
        Random random(3);
        const Outcome outcome =
            onEachRegion(plainSample(60, 60), [&](Patch& patch, SearchContext& context) {
                drawComb(patch, context);
                patch = patch.transposed(context);
                QVERIFY(!canSweep(patch.cut({{5, 5}, 44, 8}, context)));
                improveInWindows(patch, 8, random, context, [] {});
            });
        QVERIFY(outcome.length >= 60 * 58 - 4);
    }

    void reroutesACombThroughAnyFirstSquare() {
        for (int index = 0; index < 21 * 21; ++index) {
            Sample sample = plainSample(21, 21);
            sample.played.first = sample.puzzle.board.square(index);
            const Outcome outcome = onEachRegion(sample, [](Patch& patch, SearchContext& context) {
                drawComb(patch, context);
                rerouteThroughRequired(patch, context);
            });
            // No long loop of the comb's colour gets to a corner or its two neighbours.
            const auto [row, column] = *sample.played.first;
            const bool isCorner = std::min(row, 20 - row) + std::min(column, 20 - column) <= 1;
            QVERIFY(sample.isKeptBy(outcome));
            QVERIFY2(isCorner || outcome.length >= 380,
                     testing::describe(sample.puzzle, sample.played));
        }
    }
};

CARACOLE_SUITE(WindowsTest)

} // namespace caracole::loop

#include "windows_test.moc"
