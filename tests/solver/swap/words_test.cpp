#include "solver/puzzles/swap/words/cursor.h"
#include "solver/puzzles/swap/words/direct_plays.h"
#include "tests/solver/swap/samples.h"
#include "tests/support/suite.h"
#include "tests/support/swap_brute_force.h"
#include "tests/support/verdicts.h"

#include <array>
#include <stdexcept>
#include <utility>

namespace caracole::swapping::words {

/// The search on machine words, and each of its bounds alone.
class WordsTest : public QObject {
    Q_OBJECT

    /// Calls `check` if the sample fits in words.
    static bool withBoard(const Sample& sample,
                          const std::function<void(const WordBoard&)>& check) {
        bool fits = false;
        const Outcome outcome = sample.solveWith([&](const SearchStart& position, auto& context) {
            const Task task(position, context);
            if (const std::optional<WordBoard> board = WordBoard::of(task)) {
                fits = true;
                check(*board);
            }
        });
        if (outcome.ending == Ending::Fault) {
            throw std::logic_error(outcome.whyEnded.english());
        }
        return fits;
    }

    static bool fits(const Sample& sample) {
        return withBoard(sample, [](const WordBoard&) {});
    }

    static Sample sampleOf(const Puzzle& puzzle) {
        const std::optional<int> optimum = BruteForce(puzzle).optimum({});
        return {puzzle, {}, optimum};
    }

    /// Both ends have a symmetry of the board, which may rename the kinds.
    static Puzzle symmetricPuzzle(Random& random, int number) {
        const int side = random.between(3, 4);
        Board start(3, side);
        const int way = random.below(side == 3 ? 4 : 3);
        const auto imageOf = [&](Square square) {
            const std::array images{Square{2 - square.row, square.column},
                                    Square{square.row, side - 1 - square.column},
                                    Square{2 - square.row, side - 1 - square.column},
                                    Square{square.column, square.row}};
            return images[way];
        };
        const auto placePair = [&](Board& board, std::string_view pair) {
            for (;;) {
                const Square square = random.pick(board.find(letter::empty));
                if (imageOf(square) != square) {
                    board.set(square, pair[0]);
                    board.set(imageOf(square), pair[1]);
                    return;
                }
            }
        };
        if (random.percent(30)) {
            placePair(start, "##");
        }
        const std::array<std::string_view, 3> teams{"WBWB", "WWBB", "ACDE"};
        const std::string_view team = teams[number % 3];
        Board goal = start;
        for (const std::size_t first : {0, 2}) {
            placePair(start, team.substr(first, 2));
            placePair(goal, team.substr(first, 2));
        }
        const bool hasColours = team[0] == testing::white;
        const std::array pieces{"knight", "wazir", "king", "rook", "bishop", "queen"};
        Puzzle puzzle = testing::makePuzzle(
            "swap", start,
            {{"piece", random.pick(pieces)},
             {"turns", hasColours && random.percent(40) ? "black-first" : "any"},
             {"count", random.percent(25) ? "plays" : "moves"}});
        if (!hasColours || random.percent(40)) {
            puzzle.goal = goal;
        }
        return puzzle;
    }

private slots:
    void theSearchSettlesEverySampleThatFits() {
        int settled = 0;
        for (const Sample& sample : samples()) {
            if (fits(sample)) {
                const Outcome outcome = sample.solveWith(alone(halfwaySearch));
                QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum),
                         QByteArray());
                ++settled;
            }
        }
        QVERIFY(settled > std::ssize(samples()) / 3);
    }

    void symmetriesAndReversalsLoseNoSolution() {
        Random random(20);
        int settled = 0;
        for (int number = 0; number < testing::caseCount(300); ++number) {
            if (const Sample sample = sampleOf(symmetricPuzzle(random, number)); fits(sample)) {
                const Outcome outcome = sample.solveWith(alone(halfwaySearch));
                QCOMPARE(testing::flawInProof(sample.puzzle, outcome, sample.optimum),
                         QByteArray());
                ++settled;
            }
        }
        QVERIFY(settled > testing::caseCount(300) / 2);
    }

    // With an estimate of 0 at each end, this makes it a bound.
    void aStepChangesTheEstimateJustAsItsProspectSays() {
        Random random(21);
        int steps = 0;
        int misses = 0;
        const auto wander = [&](const WordBoard& board) {
            Distances distances(board.task());
            Cursor cursor(board, distances);
            for (const End end : bothEnds) {
                cursor.standAt(end);
                misses += cursor.estimate(end);
            }
            for (int left = 10; left > 0; --left) {
                std::vector<std::pair<Key, ByEnd<int>>> next;
                cursor.forEachStep(noKind, Cursor::anywhere, [&](WordStep step, auto prospects) {
                    next.push_back({cursor.keyAfter(step),
                                    {cursor.estimate(Start) + prospects[Start].changeAt(step.to),
                                     cursor.estimate(Goal) + prospects[Goal].changeAt(step.to)}});
                });
                random.shuffle(next);
                for (const auto& [key, foreseen] : next) {
                    cursor.standAt(key);
                    ++steps;
                    misses += foreseen != ByEnd<int>{cursor.estimate(Start), cursor.estimate(Goal)}
                                  ? 1
                                  : 0;
                }
            }
        };
        const std::array pieces{"knight", "rook", "bishop", "queen", "wazir"};
        for (int number = 0; number < testing::caseCount(200); ++number) {
            const Board bare =
                number % 7 == 0 ? Board(2, 12) : testing::holedBoard(random, 8, 8, number % 3 * 10);
            Puzzle puzzle = scatteredPuzzle(
                random, bare, "",
                {{"piece", pieces[number % 5]}, {"count", number % 4 == 0 ? "plays" : "moves"}});
            // One colour of square keeps the bishops' goal in reach.
            for (Board* board : {&puzzle.board, &*puzzle.goal}) {
                std::vector<Square> free = board->find(letter::empty);
                std::erase_if(free, [](Square at) { return (at.row + at.column) % 2 != 0; });
                random.shuffle(free);
                for (int piece = 0; piece < 10; ++piece) {
                    board->set(free[piece], piece % 2 == 0 ? testing::white : testing::black);
                }
            }
            QVERIFY(withBoard({puzzle, {}, {}}, [&](const WordBoard& board) {
                if (!findObstacle(board.task())) {
                    wander(board);
                }
            }));
        }
        QCOMPARE(misses, 0);
        QVERIFY(steps > 100 * testing::caseCount(200));
    }

    void thereAreNoMoreExitsThanMoves() {
        Random random(22);
        int tight = 0;
        for (int number = 0; number < testing::caseCount(200); ++number) {
            const Board bare = testing::holedBoard(random, random.between(2, 3), 4, 10);
            const Sample sample = sampleOf(scatteredPuzzle(
                random, bare, "WWBB", {{"piece", number % 4 == 0 ? "bishop" : "rook"}}));
            int exits = 0;
            withBoard(sample, [&](const WordBoard& board) {
                Lines lines(board);
                lines.arrange(board.at(Start));
                exits = lines.exitsTo(Goal);
            });
            QVERIFY2(exits <= sample.optimum.value_or(exits), testing::describe(sample.puzzle));
            tight += exits == sample.optimum ? 1 : 0;
        }
        QVERIFY(tight > testing::caseCount(200) / 10);
    }

    void rooksThatFaceEachOtherMustStepAside() {
        int exits = 0;
        withBoard({swapPuzzle("BBBBB/...../WWWWW", {{"piece", "rook"}}), {}, {}},
                  [&](const WordBoard& board) {
                      Lines lines(board);
                      lines.arrange(board.at(Start));
                      exits = lines.exitsTo(Goal);
                  });
        QCOMPARE(exits, 15);
    }

    // With the colours changing places and one piece aside, there is a single gap.
    void onlyWhatNeedsASparePlayIsDeniedADirectFinish() {
        Random random(23);
        const std::array pieces{"wazir", "knight", "rook", "king", "bishop"};
        int ruledOut = 0;
        for (int number = 0; number < testing::caseCount(300); ++number) {
            Puzzle puzzle =
                scatteredPuzzle(random, Board(3, 3), number % 4 == 0 ? "WWWBBB" : "WWBB",
                                {{"piece", pieces[number % 5]}, {"count", "plays"}});
            if (number % 2 == 0) {
                puzzle.goal.reset();
                puzzle.goal = goalOf(puzzle);
                const Square aside = random.pick(puzzle.board.find(letter::empty));
                puzzle.board.set(random.pick(puzzle.board.find(testing::white)), letter::empty);
                puzzle.board.set(aside, testing::white);
            }
            const Sample sample = sampleOf(puzzle);
            int strays = 0;
            bool mayFinish = true;
            withBoard(sample, [&](const WordBoard& board) {
                Distances distances(board.task());
                strays = Cursor(board, distances).estimate(Goal);
                mayFinish = mayFinishDirectly(board, board.at(Start), Goal);
            });
            QVERIFY2(mayFinish || sample.optimum != strays, testing::describe(sample.puzzle));
            ruledOut += mayFinish ? 0 : 1;
        }
        QVERIFY(ruledOut > testing::caseCount(300) / 10);
    }

    void itFillsBothWordsAndTakesNoMore() {
        Random random(25);
        const std::string letters = "ACDEFGHIJKLMNOPQ";
        for (const auto& [rows, kinds] : {std::pair(8, 3), std::pair(4, 15)}) {
            const auto sampleWith = [&](int count) {
                Sample sample{
                    scatteredPuzzle(random, Board(rows, 8), letters.substr(0, count)), {}, {}};
                Puzzle& puzzle = sample.puzzle;
                const auto game = newGame(puzzle);
                game->replay(testing::randomBeginning(random, puzzle, 8));
                puzzle.goal = game->board();
                return sample;
            };
            const Sample sample = sampleWith(kinds);
            const Outcome outcome = sample.solveWith(alone(halfwaySearch));
            const Outcome known = sample.solveWith(alone(twoWaySearch));
            QCOMPARE(testing::flawInProof(sample.puzzle, outcome, known.length), QByteArray());
            QVERIFY(!fits(sampleWith(kinds + 1)));
        }
    }

    // These are too large for brute force.
    void itAgreesWithTheTwoWaySearch() {
        Random random(24);
        const std::array pieces{"rook", "queen", "knight", "bishop"};
        int agreed = 0;
        for (int number = 0; number < testing::caseCount(60); ++number) {
            Puzzle puzzle = scatteredPuzzle(random, testing::holedBoard(random, 4, 5, 10),
                                            "WWWWBBBB", {{"piece", pieces[number % 4]}});
            if (number % 3 != 0) {
                puzzle.goal.reset();
            }
            const Outcome known =
                solveWith(alone(twoWaySearch), puzzle, {.limits = {.work = 500'000}});
            if (known.status() == Status::Optimal) {
                const Outcome outcome = solveWith(alone(halfwaySearch), puzzle);
                QCOMPARE(testing::flawInProof(puzzle, outcome, known.length), QByteArray());
                ++agreed;
            }
        }
        QVERIFY(agreed > testing::caseCount(60) / 4);
    }

    // The search on move counts refutes one length after another here.
    void aBoundThatRisesForEverDoesNotKeepItFromAnEnd() {
        const Puzzle puzzle =
            swapPuzzle("B##B#B/#.##../...#../..##../.....W/#WW###", {{"safe", "yes"}});
        QCOMPARE(solve(puzzle, {.limits = {.work = 3'000'000}}).status(), Status::Impossible);
    }

    void itClaimsNothingFalseWhenCutShort() {
        const Sample sample = sampleOf(swapPuzzle("BB./.../.WW", {{"piece", "rook"}}));
        QCOMPARE(testing::flawWhenCutShort(alone(halfwaySearch), sample.puzzle, sample.optimum),
                 QByteArray());
    }
};

CARACOLE_SUITE(WordsTest)

} // namespace caracole::swapping::words

#include "words_test.moc"
