#include "solver/driver/solve.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/hardest.h"
#include "solver/study/generator/placements.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/men_brute_force.h"
#include "tests/support/suite.h"

#include <set>
#include <thread>

namespace caracole::generator {

class HardestJobTest : public QObject {
    Q_OBJECT

    static Ranking searchAll(const Puzzle& puzzle, int threads, std::uint64_t seed = 1) {
        PlacementSearch search(puzzle, {.threads = threads}, seed);
        search.run(std::atomic<bool>());
        return search.latest();
    }

    static std::vector<Board> boardsOf(const Ranking& ranking) {
        std::vector<Board> boards;
        std::ranges::transform(ranking.best, std::back_inserter(boards),
                               [](const Generated& found) { return found.puzzle.board; });
        return boards;
    }

    /// Every optimum that some placement has, with no use of symmetry.
    static std::set<int> lengthsByBruteForce(Puzzle puzzle) {
        std::vector<Square> squares;
        std::string letters;
        for (int index = 0; index < puzzle.board.area(); ++index) {
            if (const Square square = puzzle.board.square(index); puzzle.board.exists(square)) {
                squares.push_back(square);
                letters += puzzle.board.at(square);
            }
        }
        std::ranges::sort(letters);
        std::set<int> lengths;
        do {
            for (std::size_t place = 0; place < squares.size(); ++place) {
                puzzle.board.set(squares[place], letters[place]);
            }
            if (typeOf(puzzle).problems(puzzle).empty()) {
                lengths.insert(testing::optimumByBruteForce(puzzle).value_or(0));
            }
        } while (std::next_permutation(letters.begin(), letters.end()));
        lengths.erase(0);
        return lengths;
    }

    static Puzzle randomShape(Random& random, const std::string& type, const std::string& men) {
        const int columns = 3 + random.below(2);
        std::string letters = men + std::string(random.below(3), letter::hole);
        letters.resize(std::size_t{3} * columns, letter::empty);
        random.shuffle(letters);
        Board board(3, columns);
        for (int index = 0; index < board.area(); ++index) {
            board.set(board.square(index), letters[index]);
        }
        const std::array pieces{"knight", "wazir", "king"};
        return testing::makePuzzle(type, board, {{"piece", pieces.at(random.below(3))}});
    }

    const Puzzle twelveSquares_ =
        testing::makePuzzle("swap", testing::boardOf("##B##/#...B/..##./#..##/#WW##"));

private slots:
    void agreesWithTryingEveryPlacement_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("men");
        QTest::newRow("two pawns") << "capture"
                                   << "kPP";
        QTest::newRow("one a side") << "swap"
                                    << "WB";
        QTest::newRow("a start") << "tour"
                                 << "k";
    }

    void agreesWithTryingEveryPlacement() {
        QFETCH(const QString, type);
        QFETCH(const QString, men);
        Random random(1);
        int placements = 0;
        for (int left = 1 + testing::caseCount(7); left > 0; --left) {
            const Puzzle puzzle = randomShape(random, type.toStdString(), men.toStdString());
            const Ranking ranking = searchAll(puzzle, 2);
            QVERIFY2(ranking.hasTriedAll, testing::describe(puzzle));
            std::set<int> listed;
            for (const Generated& found : ranking.best) {
                QCOMPARE(found.outcome.length, testing::optimumByBruteForce(found.puzzle));
                QCOMPARE(found.puzzle.board.find(letter::hole), puzzle.board.find(letter::hole));
                listed.insert(found.outcome.length.value());
            }
            std::set<int> lengths = lengthsByBruteForce(puzzle);
            if (ranking.best.size() == Ranking::places) {
                lengths.erase(lengths.begin(), lengths.lower_bound(*listed.begin()));
            }
            QVERIFY2(listed == lengths, testing::describe(puzzle));
            placements += static_cast<int>(ranking.best.size());
        }
        QVERIFY(placements > 0);
    }

    void placementsThatCountAsOneHaveOneOptimum() {
        Random random(2);
        int pairs = 0;
        for (int round = 0; round < testing::caseCount(600); ++round) {
            Puzzle puzzle = testing::randomMenPuzzle(random, round % 2 == 0 ? "swap" : "capture");
            for (const Square hole : puzzle.board.find(letter::hole)) {
                puzzle.board.set(hole, letter::empty); // so that it has symmetries
                if (puzzle.goal) {
                    puzzle.goal->set(hole, letter::empty);
                }
            }
            const Placements placements(puzzle);
            const Puzzle standard = placements.puzzleOf(placements.standardOf(placements.given()));
            if (standard.board != puzzle.board && typeOf(puzzle).problems(puzzle).empty()) {
                ++pairs;
                QVERIFY2(solve(standard).length == solve(puzzle).length, testing::describe(puzzle));
            }
        }
        QVERIFY(pairs > testing::caseCount(100));
    }

    void aManWithNoTwinTellsTheColoursApart() {
        const Puzzle puzzle = readPuzzleFile("type: swap\npiece: wazir\nsafe: yes\nmen:\n"
                                             "X white bishop\nboard:\nW.B\n..X\n...\n")
                                  .puzzle;
        QCOMPARE(searchAll(puzzle, 1).best.at(0).outcome.length,
                 *lengthsByBruteForce(puzzle).rbegin());
    }

    void exchangesTheColoursOfChessmenToo() {
        QCOMPARE(searchAll(testing::chessPuzzle("swap", "K./.k"), 1).best.size(), 2);
    }

    void findsTheSameTenOnAnyNumberOfThreads() {
        const Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf("BB./.../.WW"));
        const Ranking alone = searchAll(puzzle, 1);
        QVERIFY(alone.hasTriedAll);
        QCOMPARE(alone.best.size(), Ranking::places);
        QCOMPARE(boardsOf(searchAll(puzzle, 3, 2)), boardsOf(alone));
    }

    void listsAPositionOnceHoweverItIsTurned() {
        // Of the six placements, each is the mirror image of another.
        const Puzzle row =
            testing::makePuzzle("capture", testing::boardOf("kP."), {{"piece", "wazir"}});
        QCOMPARE(searchAll(row, 1).best.size(), 3);
    }

    void goesOnAfterAStopAndLosesNothing() {
        const Puzzle puzzle = testing::makePuzzle("swap", testing::boardOf("BB./.../.WW"));
        PlacementSearch search(puzzle, {.threads = 2}, 1);
        while (!search.latest().hasTriedAll) {
            std::atomic<bool> stop = false;
            const std::int64_t enough = search.latest().tried + 40;
            std::thread worker([&] { search.run(stop); });
            while (search.latest().tried < enough && !search.latest().hasTriedAll) {
                std::this_thread::yield();
            }
            stop = true;
            worker.join();
        }
        QCOMPARE(boardsOf(search.latest()), boardsOf(searchAll(puzzle, 1)));
    }

    void claimsNothingWhenTimeRunsOut() {
        PlacementSearch search(twelveSquares_, {.seconds = 0, .threads = 2}, 1);
        search.run(std::atomic<bool>());
        QVERIFY(!search.latest().hasTriedAll);
        QVERIFY(progressText(search.latest()).english().ends_with("there may be a harder one."));
    }

    void saysWhyThereIsNothingToSeek() {
        const auto why = [](const Puzzle& puzzle) {
            return QString::fromStdString(
                PlacementSearch::whyPointless(puzzle).value_or(Message()).english());
        };
        QCOMPARE(why(twelveSquares_), "");
        QVERIFY(why(testing::makePuzzle("tour", Board(5, 5))).contains("nothing to place"));
        Board huge(101, 100);
        huge.set({0, 0}, 'k');
        QVERIFY(why(testing::makePuzzle("tour", huge)).contains("too large"));
    }
};

CARACOLE_SUITE(HardestJobTest)

} // namespace caracole::generator

#include "hardest_job_test.moc"
