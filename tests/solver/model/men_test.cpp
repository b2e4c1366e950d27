#include "solver/format/conversion.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"
#include "solver/study/maps/what_if_table.h"
#include "solver/study/play/hint.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

#include <set>

namespace caracole {

class MenTest : public QObject {
    Q_OBJECT

    /// All that is said about a puzzle, in words that name no symbol.
    static std::string accountOf(const Puzzle& puzzle) {
        const Outcome outcome = solve(puzzle);
        std::string text = outcome.reason().english() + std::to_string(outcome.work);
        if (outcome.solution) {
            text += testing::describe({.board = Board(puzzle.board.rows(), puzzle.board.columns())},
                                      *outcome.solution)
                        .toStdString();
            text += std::to_string(countSolutions(puzzle, outcome, {}).solutions.size());
            for (const Hint& hint : hintsAlong(*outcome.solution, Attempt(puzzle))) {
                text += hint.text.english();
            }
        }
        return text;
    }

    /// Knights and rooks, spelt as in FEN.
    static Puzzle mixedSwap(Random& random, bool isSafe) {
        Puzzle puzzle =
            testing::makePuzzle("swap", testing::holedBoard(random, isSafe ? 4 : 3, 4, 10),
                                {{"safe", isSafe ? "yes" : "no"}});
        const Piece rook(Piece::Kind::Rook);
        puzzle.men =
            Men({Man{{'N', {}, Side::White}}.as(Piece()), Man{{'n', {}, Side::Black}}.as(Piece()),
                 Man{{'R', {}, Side::White}}.as(rook), Man{{'r', {}, Side::Black}}.as(rook)});
        for (const char symbol : puzzle.men.symbols()) {
            testing::scatter(random, puzzle.board, symbol, 1);
        }
        return puzzle;
    }

    static bool reaches(const Board& board, Square from, Square to) {
        const auto [down, across] = to - from;
        if (board.at(from) == 'N' || board.at(from) == 'n') {
            return std::abs(down * across) == 2;
        }
        const Offset step{std::clamp(down, -1, 1), std::clamp(across, -1, 1)};
        bool isClear = (down == 0) != (across == 0);
        for (Square passed = from + step; isClear && passed != to; passed = passed + step) {
            isClear = board.at(passed) == letter::empty;
        }
        return isClear;
    }

    static bool hasAttack(const Board& board) {
        return std::ranges::any_of(board.find("NR"), [&](Square white) {
            return std::ranges::any_of(board.find("nr"), [&](Square black) {
                return reaches(board, white, black) || reaches(board, black, white);
            });
        });
    }

    static std::optional<int> mixedOptimum(const Board& start, bool isSafe) {
        Board goal = start;
        for (const Square square : start.find("NnRr")) {
            goal.set(square, static_cast<char>(start.at(square) ^ ('a' ^ 'A')));
        }
        std::set<std::string> seen;
        std::vector<std::pair<Board, int>> queue{{start, 0}};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const auto [board, moves] = queue[next];
            if (board == goal) {
                return moves;
            }
            for (const Square from : board.find("NnRr")) {
                for (const Square to : board.find(letter::empty)) {
                    Board after = board;
                    after.move(from, to);
                    if (reaches(board, from, to) && !(isSafe && hasAttack(after)) &&
                        seen.emplace(after.letters()).second) {
                        queue.emplace_back(after, moves + 1);
                    }
                }
            }
        }
        return std::nullopt;
    }

private slots:
    void noAnswerDependsOnASymbol() {
        Random random(1);
        for (const PuzzleType* type : puzzleTypes()) {
            for (int round = 0; round < testing::caseCount(100); ++round) {
                const Puzzle puzzle = testing::tinyPuzzle(random, type->description().id);
                const Puzzle respelt = testing::withOtherSymbols(puzzle);
                QVERIFY(!asksTheSame(puzzle, respelt));
                QCOMPARE(accountOf(respelt), accountOf(puzzle));
            }
        }
    }

    void menThatNoEngineKnowsAreSolvedByTheRules() {
        Random random(2);
        std::array<int, 2> solvable{};
        for (int round = 0; round < 40; ++round) {
            const bool isSafe = round % 2 != 0;
            const Puzzle puzzle = mixedSwap(random, isSafe);
            const std::optional<int> optimum = mixedOptimum(puzzle.board, isSafe);
            QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), optimum), QByteArray());
            solvable.at(round % 2) += optimum ? 1 : 0;
        }
        QVERIFY(solvable[0] > 0 && solvable[1] > 0);
    }

    void anObstacleThatNoEngineKnowsIsAsGoodAsAHole() {
        Random random(4);
        for (int round = 0; round < testing::caseCount(100); ++round) {
            const Puzzle holed = testing::tinyPuzzle(random, round % 2 == 0 ? "tour" : "loop");
            Puzzle walled = holed;
            walled.men = Men({menOf(holed).firstMover(), {{'w', {}}, Role::Obstacle}});
            for (const Square square : holed.board.find(letter::hole)) {
                walled.board.set(square, 'w');
            }
            QCOMPARE(
                testing::flawInProof(walled, solve(walled), testing::optimumByBruteForce(holed)),
                QByteArray());
        }
    }

    void twoMenCaptureTogether() {
        Puzzle puzzle = testing::makePuzzle("capture", testing::boardOf("p.p/.../R.N/p.."));
        puzzle.men = Men({Man{{'N', {}}}.as(Piece()),
                          Man{{'R', {}}}.as(Piece(Piece::Kind::Rook)),
                          {{'p', {}, Side::Black}, Role::Prey}});
        // The rook takes a1, a4 and c4, and no move takes two.
        QCOMPARE(testing::flawInProof(puzzle, solve(puzzle), 3), QByteArray());
        QVERIFY(typeOf(puzzle).newGame(puzzle)->play({{2, 0}, {2, 2}}).has_value());
        for (const TextFormat format :
             {TextFormat::PuzzleFile, TextFormat::JudgeInput, TextFormat::Fen}) {
            QVERIFY(convert({&puzzle, 1}, format).refusal.has_value());
        }
    }

    void aHoleSpoilsTheWayOfEachManByItsOwnRays() {
        Random random(3);
        int compared = 0;
        for (int round = 0; round < 50; ++round) {
            const Puzzle puzzle = mixedSwap(random, false);
            WhatIfTable table(puzzle);
            table.learn(WhatIfTable::plain, solve(puzzle));
            for (const Square square : puzzle.board.find(letter::empty)) {
                Board holed = puzzle.board;
                holed.set(square, letter::hole);
                if (const HoleEffect effect = table.effectOn(square).value();
                    effect.kind == HoleEffect::Kind::Change) {
                    QCOMPARE(effect.length, mixedOptimum(holed, false).value_or(-1));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 0);
    }
};

CARACOLE_SUITE(MenTest)

} // namespace caracole

#include "men_test.moc"
