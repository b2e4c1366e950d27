#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"
#include "tests/support/boards.h"
#include "tests/support/route_brute_force.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>
#include <utility>

namespace caracole::routes {

class RouteCountingTest : public QObject {
    Q_OBJECT

    using Route = std::vector<Square>;
    using Drawing = std::set<std::pair<Square, Square>>;

    static Drawing drawingOf(const Route& route, bool isClosed) {
        Drawing drawing;
        for (std::size_t step = 0; step < route.size(); ++step) {
            drawing.emplace(route[step], route[step]);
            if (step > 0 || isClosed) {
                drawing.insert(
                    std::minmax(route[step], route[(step + route.size() - 1) % route.size()]));
            }
        }
        return drawing;
    }

    /// What tells counted solutions apart: the squares in order, or only a cycle's drawing.
    static std::pair<Route, Drawing> identityOf(const Puzzle& puzzle, const Route& route) {
        const bool isCycle = traitsOf(puzzle).mustClose && puzzle.clues.empty();
        return isCycle ? std::pair(Route(), drawingOf(route, true)) : std::pair(route, Drawing());
    }

    static std::multiset<std::pair<Route, Drawing>> identitiesIn(const SolutionSet& set,
                                                                 const Puzzle& puzzle, int length) {
        std::multiset<std::pair<Route, Drawing>> identities;
        for (int index = 0; index < set.size(); ++index) {
            const Solution solution = set.at(index);
            Route route = solution.route();
            route.resize(length);
            if (const auto game = typeOf(puzzle).newGame(puzzle);
                !game->replay(solution) && game->isSolved()) {
                identities.insert(identityOf(puzzle, route));
            }
        }
        return identities;
    }

    /// Turns each route together with the board's squares, and moves the two into the corner.
    static int shapesOf(const Puzzle& puzzle, const Listing& listing) {
        std::set<std::pair<std::set<Square>, Drawing>> shapes;
        for (Route route : listing.routes) {
            Route squares = puzzle.board.find(".k");
            std::set<std::pair<std::set<Square>, Drawing>> images;
            for (int turn = 0; turn < 8; ++turn) {
                const int bottom = std::ranges::max(squares).row;
                const int left = std::ranges::min(squares, {}, &Square::column).column;
                for (Route* all : {&route, &squares}) {
                    for (Square& at : *all) {
                        at = turn == 4 ? Square{bottom - at.row, at.column - left}
                                       : Square{at.column - left, bottom - at.row};
                    }
                }
                images.emplace(std::set(squares.begin(), squares.end()),
                               drawingOf(route, traitsOf(puzzle).mustClose));
            }
            shapes.insert(*images.begin());
        }
        return static_cast<int>(shapes.size());
    }

    static Count countOf(const Puzzle& puzzle, const CountOptions& options = {}) {
        return countSolutions(puzzle, solve(puzzle), options);
    }
    static Puzzle tour(int rows, int columns, const char* closed, const char* piece = "knight") {
        return testing::makePuzzle("tour", Board(rows, columns),
                                   {{"closed", closed}, {"piece", piece}});
    }
    static QByteArray exactly(const Count& count) {
        return count.isExact ? QByteArray::fromStdString(count.total.str()) : "not exact";
    }

private slots:
    void everyWayToCountListsTheRoutesOfBruteForce() {
        Random random(61);
        int swept = 0;
        for (int round = 0; round < testing::caseCount(700); ++round) {
            const Puzzle puzzle = randomRoutePuzzle(random);
            const Listing listing = listByBruteForce(puzzle);
            if (!listing.optimum) {
                continue;
            }
            const int length = *listing.optimum;
            std::set<std::pair<Route, Drawing>> different;
            for (const Route& route : listing.routes) {
                different.insert(identityOf(puzzle, route));
            }
            const std::multiset expected(different.begin(), different.end());

            const Count count = countOf(puzzle);
            QVERIFY2(count.isExact && count.total == expected.size() &&
                         identitiesIn(count.solutions, puzzle, length) == expected,
                     testing::describe(puzzle));
            QVERIFY2(count.shapes == shapesOf(puzzle, listing), testing::describe(puzzle));
            const Count stepped = countOf(puzzle, {.isStepByStep = true});
            QVERIFY2(stepped.solutions.isStepByStep() && stepped.total == expected.size() &&
                         identitiesIn(stepped.solutions, puzzle, length) == expected,
                     testing::describe(puzzle));

            // On boards this small, the walk through the states leaves the sweep nothing to do.
            const auto game = typeOf(puzzle).newGame(puzzle);
            const SearchStart start{puzzle, {game->men().walkerOn(puzzle.board), {}}, puzzle.board};
            SearchContext context(*game, Objective::Most, {});
            Harvest harvest;
            typeOf(puzzle).counter(puzzle)(start, length, harvest, context);
            QVERIFY2(harvest.total == BigCount(expected.size()), testing::describe(puzzle));
            QVERIFY2(!harvest.all || identitiesIn(*harvest.all, puzzle, length) == expected,
                     testing::describe(puzzle));
            swept += harvest.all ? 1 : 0;
        }
        QVERIFY(swept > 0);
    }

    // OEIS A070030, A175855 and A001184; the shapes are from Jelliss's Knight's Tour Notes.
    void knowsThePublishedCounts() {
        QCOMPARE(exactly(countOf(tour(3, 30, "yes"))), "126169362176");
        QCOMPARE(exactly(countOf(tour(5, 8, "yes"))), "44202");
        QCOMPARE(countOf(tour(4, 5, "no")).shapes, 22);
        QCOMPARE(countOf(tour(6, 6, "yes")).shapes, 1245);
        Puzzle across = tour(9, 9, "no", "wazir");
        across.board.set({8, 0}, testing::walker);
        across.marks[{0, 8}] = typeOf(across).description().marks[0].symbol;
        QCOMPARE(exactly(countOf(across)), "2688307514");
    }

    // A wazir has 2^(n/2 - 1) closed tours of three rows and n columns.
    void countsAndShowsBeyondAnyMachineWord() {
        const Puzzle puzzle = tour(3, 402, "yes", "wazir");
        const Count count = countOf(puzzle);
        QVERIFY(count.isExact && count.total == BigCount(1) << 200 && !count.shapes);
        std::set<Route> shown;
        for (const BigCount& index : {BigCount(0), BigCount(1) << 199, count.total - 1}) {
            const auto game = typeOf(puzzle).newGame(puzzle);
            QVERIFY(!game->replay(count.solutions.at(index)) && game->length() == 3 * 402);
            shown.insert(count.solutions.at(index).route());
        }
        QCOMPARE(std::ssize(shown), 3);
    }

    void staysExactWhenTheSolutionsDoNotFit() {
        const Count count = countOf(tour(3, 402, "yes", "wazir"), {.limits = {.bytes = mebibyte}});
        QVERIFY(count.isExact && count.total == BigCount(1) << 200);
        QVERIFY(count.solutions.size() >= 1 && count.solutions.size() < count.total);
        QCOMPARE(std::ssize(remarksOn(count)), 1);
    }

    void aBoardTooWideToSweepGetsALowerBound() {
        const Count count = countOf(tour(8, 8, "yes"), {.limits = {.bytes = 4 * mebibyte}});
        QVERIFY(!count.isExact && count.total > 100 && count.total == count.solutions.size());
        QCOMPARE(count.ending, Ending::MemoryLimit);
    }
};

CARACOLE_SUITE(RouteCountingTest)

} // namespace caracole::routes

#include "counting_test.moc"
