#include "solver/driver/solve.h"
#include "solver/study/argument/explanation.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace caracole::testing {
namespace {

struct Family {
    const char* name;
    const char* type;
    int side;
    int holePercent;
    std::string_view men;
    OptionValues rules;
    /// The least share of its solvable boards that get a full argument, in per cent.
    int floor;
};

Puzzle drawFrom(const Family& family, Random& random) {
    for (;;) {
        Puzzle puzzle = makePuzzle(family.type,
                                   holedBoard(random, family.side, family.side, family.holePercent),
                                   family.rules);
        puzzle.men.isChess = family.men.find('r') != std::string_view::npos &&
                             std::string_view(family.type) == "capture";
        if (std::ranges::all_of(
                family.men, [&](char man) { return scatter(random, puzzle.board, man, 1) == 1; })) {
            return puzzle;
        }
    }
}

} // namespace

/// It prints the table of docs/developers/arguments.md.
class SharesTest : public QObject {
    Q_OBJECT

private slots:
    void mostSmallBoardsGetAFullArgument() {
        const std::vector<Family> families = {
            {"swap, 2 a side", "swap", 4, 20, "WWBB", {}, 65},
            {"swap, 3 a side", "swap", 4, 20, "WWWBBB", {}, 40},
            {"swap, 2 rooks a side", "swap", 4, 20, "WWBB", {{"piece", "rook"}}, 35},
            {"capture, 4 pawns", "capture", 6, 10, "kPPPP", {}, 90},
            {"capture, 7 pawns", "capture", 6, 10, "kPPPPPPP", {}, 45},
            {"capture, guards", "capture", 6, 10, "Qrbnp", {{"safe", "yes"}}, 85},
            {"solitaire", "solitaire", 4, 0, "RBNNP", {}, 100},
            {"open tour", "tour", 5, 20, "", {}, 75},
            {"closed tour", "tour", 5, 20, "", {{"closed", "yes"}}, 85},
            {"loop", "loop", 7, 10, "", {}, 15},
        };
        for (const Family& family : families) {
            Random random(7);
            std::array<int, 2> boards{};
            std::array<int, 2> explained{};
            for (int round = 0; round < caseCount(100); ++round) {
                const Puzzle puzzle = drawFrom(family, random);
                const Outcome outcome = solve(puzzle);
                const Explanation explanation = explain(puzzle, outcome);
                QVERIFY2(outcome.isProved() && !explanation.hadFault, describe(puzzle));
                ++boards[outcome.isImpossible ? 1 : 0];
                explained[outcome.isImpossible ? 1 : 0] += explanation.isComplete ? 1 : 0;
            }
            qInfo("%-22s solvable %d of %d, impossible %d of %d", family.name, explained[0],
                  boards[0], explained[1], boards[1]);
            const bool isSmallSample = caseCount(100) < 100;
            QVERIFY2(isSmallSample ||
                         (boards[0] >= 50 && 100 * explained[0] >= family.floor * boards[0]),
                     family.name);
        }
    }
};

CARACOLE_SUITE(SharesTest)

} // namespace caracole::testing

#include "shares_test.moc"
