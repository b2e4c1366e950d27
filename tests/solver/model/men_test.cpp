#include "solver/driver/solve.h"
#include "solver/format/conversion.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"
#include "solver/study/maps/what_if_table.h"
#include "solver/study/play/hint.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"

#include <set>

namespace caracole {

class MenTest : public QObject {
    Q_OBJECT

    /// The work, the answer and the hints, in words that name no symbol.
    static std::string accountOf(const Puzzle& puzzle) {
        const Outcome outcome = solve(puzzle);
        std::string text = std::to_string(outcome.work);
        if (outcome.solution) {
            text += testing::describe({.board = Board(puzzle.board.rows(), puzzle.board.columns())},
                                      *outcome.solution)
                        .toStdString();
            text += countSolutions(puzzle, outcome, {}).solutions.size().str();
            for (const Hint& hint : hintsAlong(*outcome.solution, Attempt(puzzle))) {
                text += hint.text.english();
            }
        }
        return text;
    }

private slots:
    void noAnswerDependsOnASymbol() {
        Random random(1);
        for (const char* type : {"capture", "swap"}) {
            for (int round = 0; round < testing::caseCount(100); ++round) {
                const Puzzle puzzle = testing::tinyPuzzle(random, type);
                const Puzzle respelt = testing::withOtherSymbols(puzzle);
                QVERIFY(!asksTheSame(puzzle, respelt));
                QCOMPARE(accountOf(respelt), accountOf(puzzle));
            }
        }
    }
};

CARACOLE_SUITE(MenTest)

} // namespace caracole

#include "men_test.moc"
