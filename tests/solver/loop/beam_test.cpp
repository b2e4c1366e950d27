#include "solver/puzzles/loop/beam.h"

#include "solver/puzzles/loop/outlook.h"
#include "solver/puzzles/loop/strips.h"
#include "tests/solver/loop/engines.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::loop {

class BeamTest : public QObject {
    Q_OBJECT

    /// Strips of any width, with no prices, random ones or balanced ones.
    static Strips someStrips(const Patch& patch, int colour, Random& random,
                             SearchContext& context) {
        Strips strips(patch, colour, random.between(2, 7), context);
        const int kind = random.below(4);
        if (kind == 1) {
            for (Strips::Prices& prices : strips.prices()) {
                std::ranges::generate(prices, [&] { return random.between(-40, 40) / 100.0F; });
            }
            strips.setBendPrice(random.between(-100, 100) / 100.0);
        } else if (kind > 1) {
            balancePrices(strips, random.between(1, 3), context);
        }
        return strips;
    }

    /// Holds the strips and a beam against the plain sweep, for each region and colour. Counts the
    /// beams that have dropped something.
    static void checkOnSamples(int count, int beamWidth, int& crowded) {
        Random random(beamWidth);
        int flaws = 0;
        int drawn = 0;
        const auto check = [&](Patch& patch, SearchContext& context) {
            for (const int colour : {0, 1}) {
                const int optimum = longestOfColour(patch, colour, context);
                const Strips strips = someStrips(patch, colour, random, context);
                Outlook outlook(strips, context);
                const BeamPlan plan{.shortest = random.percent(50) ? optimum : 0,
                                    .width = beamWidth,
                                    .reserve = random.percent(50) ? 200 : 0};
                const BeamResult result = sweepWithBeam(patch, strips, outlook, plan, context);
                const int found = result.hasDrawn ? patch.length() : 0;
                const bool isSound = found <= optimum &&
                                     std::max<double>(found, result.droppedPromise) >= optimum &&
                                     boundOf(strips, context) >= optimum;
                flaws += isSound ? 0 : 1;
                drawn += result.hasDrawn ? 1 : 0;
                crowded += result.droppedPromise > 0 ? 1 : 0;
            }
        };
        for (int left = testing::caseCount(count); left > 0; --left) {
            const Sample sample = randomSample(random, 15);
            const Outcome outcome = onEachRegion(sample, check);
            QVERIFY2(flaws == 0 && outcome.ending != Ending::Fault,
                     testing::describe(sample.puzzle, sample.played));
        }
        QVERIFY(drawn > 0);
    }

private slots:
    void aWideBeamNeverDropsTheOptimum() {
        int crowded = 0;
        checkOnSamples(400, 1 << 20, crowded);
        QCOMPARE(crowded, 0);
    }

    void aNarrowBeamAccountsForWhatItDrops() {
        int crowded = 0;
        checkOnSamples(600, 3, crowded);
        QVERIFY(crowded > 0);
    }

    void agreesWithBruteForce() {
        Random random(2);
        const auto search = [&](Patch& patch, SearchContext& context) {
            for (const int colour : {0, 1}) {
                const Strips strips = someStrips(patch, colour, random, context);
                Outlook outlook(strips, context);
                sweepWithBeam(patch, strips, outlook,
                              {.shortest = patch.length(), .width = 1 << 20}, context);
            }
        };
        for (int left = testing::caseCount(600); left > 0; --left) {
            const Sample sample = randomSample(random, 8);
            const Outcome outcome = onEachRegion(sample, search);
            QVERIFY2(sample.isKeptBy(outcome) &&
                         outcome.length == bruteForce(sample.puzzle.board, sample.played),
                     testing::describe(sample.puzzle, sample.played));
        }
    }

    void balancedPricesComeCloseToTheOptimum() {
        Random random(3);
        const Sample sample{testing::makePuzzle("loop", testing::holedBoard(random, 18, 18, 4)),
                            {}};
        int optimum = 0;
        double before = 0;
        double after = 0;
        const Outcome outcome = onEachRegion(sample, [&](Patch& patch, SearchContext& context) {
            Strips strips(patch, 0, 6, context);
            before = std::max(before, boundOf(strips, context));
            balancePrices(strips, 4, context);
            after = std::max(after, boundOf(strips, context));
            optimum = std::max(optimum, longestOfColour(patch, 0, context));
        });
        QVERIFY(outcome.ending != Ending::Fault && optimum > 0);
        QVERIFY(optimum <= after && after < optimum + 4 && after + 8 < before);
    }

    // Without that price, the strips fill a plain board with long loops side by side.
    void pricingTheBendsLowersTheBound() {
        double unpriced = 0;
        double priced = 0;
        onEachRegion(plainSample(48, 24), [&](Patch& patch, SearchContext& context) {
            Strips strips(patch, 1, 7, context);
            balancePrices(strips, 4, context);
            priced = boundOf(strips, context);
            strips.setBendPrice(0);
            unpriced = boundOf(strips, context);
        });
        QVERIFY(priced > 48 * 24 * 9 / 10.0 && priced + 4 < unpriced);
    }
};

CARACOLE_SUITE(BeamTest)

} // namespace caracole::loop

#include "beam_test.moc"
