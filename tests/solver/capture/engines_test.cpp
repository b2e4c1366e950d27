#include "solver/puzzles/capture/reasons.h"
#include "solver/puzzles/capture/subset_table.h"
#include "solver/puzzles/capture/trip.h"
#include "tests/support/boards.h"
#include "tests/support/capture_brute_force.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::capture {
namespace {

using Engine = std::function<void(const Field&, const Legs&, Walker&, SearchContext&)>;

/// Runs an engine with no first route from a heuristic.
Search alone(const Engine& engine) {
    return [engine](const SearchStart& position, SearchContext& context) {
        const Field field(position, context);
        Walker walker(field, context);
        engine(field, measureLegs(field, context), walker, context);
    };
}

void subsetsAlone(const Field& field, const Legs& legs, Walker& walker, SearchContext& context) {
    const SubsetTable table(field, legs, context);
    const int bound = field.total(table.fewestMoves());
    context.proveBound(bound, reason::everyOrder(field, bound));
    walker.takeInOrder(table.bestOrder());
}

void cutsAlone(const Field& field, const Legs& legs, Walker& walker, SearchContext& context) {
    context.switchOff(circuit::localSearch);
    circuit::RoundTripSearch(asRoundTrip(field, legs, walker, context), context).prove();
}

} // namespace

class CaptureEnginesTest : public QObject {
    Q_OBJECT

    const std::vector<std::string> leapers_{"knight", "knight", "king", "camel", "zebra", "wazir"};

    /// On boards that have a solution and at least three pawns left, some of them part-way.
    static void compareWithBruteForce(const Engine& engine, const std::vector<std::string>& pieces,
                                      int usualCount) {
        Random random(usualCount);
        for (int compared = 0; compared < testing::caseCount(usualCount);) {
            const Puzzle puzzle = randomPuzzle(random, pieces, 10);
            const Solution played = testing::randomBeginning(random, puzzle, compared % 3);
            const std::optional<int> optimum = bruteForce(puzzle, played);
            if (optimum && puzzle.board.count({&testing::pawn, 1}) >= 3 + compared % 3) {
                ++compared;
                const Outcome outcome = solveWith(alone(engine), puzzle, {.played = played});
                QCOMPARE(testing::flawInProof(puzzle, outcome, optimum), QByteArray());
            }
        }
    }

private slots:
    void subsetTableAgreesWithBruteForce() { compareWithBruteForce(subsetsAlone, leapers_, 500); }
    void branchAndCutAgreesWithBruteForce() { compareWithBruteForce(cutsAlone, leapers_, 600); }

    void branchAndCutAgreesWithTheTableOnMorePawns() {
        Random random(1);
        for (int trial = 0; trial < testing::caseCount(100); ++trial) {
            const Puzzle puzzle = openField(random, random.between(6, 60), 15, "knight");
            const Solution played = testing::randomBeginning(random, puzzle, trial % 2);
            const Outcome table = solveWith(alone(subsetsAlone), puzzle, {.played = played});
            const Outcome cuts = solveWith(alone(cutsAlone), puzzle, {.played = played});
            QCOMPARE(testing::flawInProof(puzzle, cuts, table.length), QByteArray());
        }
    }

    // Too large for brute force, and large enough for pricing, parity cuts and deepening.
    void branchAndCutAgreesWithTheWholeSearchOnAMirroredBoard() {
        Random random(2);
        for (int trial = 0; trial < testing::caseCount(20); ++trial) {
            Puzzle puzzle = openField(random, 30, 90, trial % 4 == 0 ? "king" : "knight");
            const Outcome cuts = solveWith(alone(cutsAlone), puzzle);
            puzzle.board = puzzle.board.mirroredLeftToRight();
            QCOMPARE(testing::flawInProof(puzzle, cuts, solve(puzzle).length), QByteArray());
        }
    }

    void legsAgreeWithAPlainSearchFromEachStop() {
        Random random(3);
        for (const char* piece : {"knight", "rook", "queen"}) {
            Puzzle puzzle = openField(random, 20, 127, piece);
            puzzle.options["closed"] = "yes";
            int equalLegs = 0;
            const auto compare = [&](const Field& field, const Legs& legs, Walker& /*walker*/,
                                     SearchContext& context) {
                Flood flood(field, context);
                for (int from = 0; from < field.stopCount(); ++from) {
                    flood.fill(field.cellOf(from), [](int) { return false; });
                    for (int to = 0; to < field.stopCount(); ++to) {
                        equalLegs += legs(from, to) == flood.movesTo(field.cellOf(to)) ? 1 : 0;
                    }
                }
            };
            solveWith(alone(compare), puzzle);
            const int stops = std::string_view(piece) == "knight" ? 128 : 129;
            QCOMPARE(equalLegs, stops * stops);
        }
    }

    void unmeasuredLegsAreUnderratedAndKeepTheirParity() {
        Random random(4);
        int underrated = 0;
        int wrong = 0;
        const auto compare = [&](const Field& field, const Legs& legs, Walker& /*walker*/,
                                 SearchContext& context) {
            const Legs near = measureLegs(field, context, 5);
            for (int from = 0; from < field.stopCount(); ++from) {
                for (int to = 0; to < from; ++to) {
                    const int shortfall = legs(from, to) - near(from, to);
                    const bool isFromPawn = from < field.pawnCount();
                    underrated += shortfall > 0 ? 1 : 0;
                    wrong += shortfall < 0 || shortfall % 2 != 0 || (shortfall > 0 && !isFromPawn);
                }
            }
        };
        Puzzle puzzle = openField(random, 40, 150, "knight");
        // Without a wall, the distance as the crow flies gives a knight's legs exactly.
        for (int index = 0; index < 2 * 36; ++index) {
            const Square square{index / 2, 20 + index % 2};
            if (puzzle.board.at(square) != testing::walker) {
                puzzle.board.set(square, letter::hole);
            }
        }
        solveWith(alone(compare), puzzle);
        QVERIFY(underrated > 1000);
        QCOMPARE(wrong, 0);
    }
};

CARACOLE_SUITE(CaptureEnginesTest)

} // namespace caracole::capture

#include "engines_test.moc"
