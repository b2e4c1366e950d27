#include "solver/puzzles/loop/parts.h"

#include "solver/puzzles/loop/regions.h"
#include "tests/solver/loop/engines.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

namespace caracole::loop {

class PartsTest : public QObject {
    Q_OBJECT

    using Action = std::function<void(Part&, SearchContext&)>;

    /// Runs something on each part, and offers through its region any loop that this leaves there.
    static Outcome onEachPart(const Sample& sample, const Action& action) {
        const auto search = [&](const SearchStart& position, SearchContext& context) {
            const Regions regions(position, context);
            for (const Region& region : regions.list()) {
                Canvas canvas = regions.canvasOf(region, context).transposed(context);
                for (Part& part : partsOf(canvas, context.best().value_or(0) + 4, context)) {
                    action(part, context);
                    canvas.adoptLoop(part.canvas, context);
                    canvas.offer(position.played, context);
                }
            }
        };
        return solveWith(search, sample.puzzle, {.played = sample.played});
    }

    static void addWall(Board& board, int column, int door, int doorWidth) {
        for (int row = 0; row < board.rows(); ++row) {
            if (row < door || row >= door + doorWidth) {
                board.set({row, column}, letter::hole);
            }
        }
    }

    /// Half have a wall with a door, since scattered holes seldom split a region.
    static Sample someSample(Random& random, int largestSide) {
        if (random.percent(50)) {
            return randomSample(random, largestSide);
        }
        const int rows = random.between(3, largestSide);
        const int columns = random.between(5, largestSide + 2);
        Board board = testing::holedBoard(random, rows, columns, random.below(2) * 3);
        const int door = random.below(rows);
        addWall(board, columns / 2, door, random.between(2, 3));
        testing::scatter(random, board, testing::walker, random.below(2));
        return {testing::makePuzzle("loop", board), {}};
    }

    static std::vector<int> boundsOfParts(const Board& board) {
        std::vector<int> bounds;
        onEachPart({testing::makePuzzle("loop", board), {}},
                   [&](Part& part, SearchContext& /*context*/) { bounds.push_back(part.bound); });
        return bounds;
    }

private slots:
    void agreesWithBruteForce() {
        Random random(1);
        int flaws = 0;
        const auto sweepPart = [&](Part& part, SearchContext& context) {
            flaws += longestOfColour(part.canvas.patch, part.colour, context) > part.bound ? 1 : 0;
        };
        for (int left = testing::caseCount(1500); left > 0; --left) {
            const Sample sample = someSample(random, 8);
            const Outcome outcome = onEachPart(sample, sweepPart);
            QVERIFY2(flaws == 0 && sample.isKeptBy(outcome) &&
                         outcome.length == bruteForce(sample.puzzle.board, sample.played),
                     testing::describe(sample.puzzle, sample.played));
        }
    }

    void everyLayoutKeepsTheOptimum() {
        Random random(2);
        const auto sweepLaidOut = [&](Part& part, SearchContext& context) {
            const StripLayout layout{random.percent(50), random.below(StripLayout::period)};
            const int stripWidth = 1 + StripLayout::period * random.between(1, 3);
            part = laidOut(part, layout, stripWidth, random.percent(50), context);
            longestOfColour(part.canvas.patch, part.colour, context);
        };
        for (int left = testing::caseCount(600); left > 0; --left) {
            const Sample sample = someSample(random, 13);
            const Outcome outcome = onEachPart(sample, sweepLaidOut);
            QVERIFY2(sample.isKeptBy(outcome) && outcome.length == sweepAlone(sample).length,
                     testing::describe(sample.puzzle, sample.played));
        }
    }

    void aNarrowDoorSplitsARegionAndAWiderOneDoesNot() {
        Board narrow(12, 20);
        Board wide = narrow;
        addWall(narrow, 10, 4, 2);
        addWall(wide, 10, 4, 4);
        QVERIFY(std::ranges::max(boundsOfParts(narrow)) <= 12 * 10);
        QVERIFY(std::ranges::max(boundsOfParts(wide)) > 12 * 10);
    }

    void mirrorImagesAreSearchedOnce() {
        // A corner's face can be a part of its own.
        const auto isLarge = [](int bound) { return bound > 4; };
        QCOMPARE(std::ranges::count_if(boundsOfParts(Board(8, 9)), isLarge), 1);
        QCOMPARE(std::ranges::count_if(boundsOfParts(Board(8, 8)), isLarge), 2);
    }
};

CARACOLE_SUITE(PartsTest)

} // namespace caracole::loop

#include "parts_test.moc"
