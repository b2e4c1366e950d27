#include "solver/engines/circuit/cheapest_cycle.h"
#include "solver/puzzles/capture/methods.h"
#include "solver/puzzles/capture/reasons.h"
#include "solver/puzzles/capture/sliders/order_search.h"
#include "solver/puzzles/capture/sliders/precedence.h"
#include "solver/puzzles/capture/subset_table.h"
#include "solver/puzzles/capture/trip.h"
#include "tests/support/boards.h"
#include "tests/support/capture_brute_force.h"
#include "tests/support/suite.h"
#include "tests/support/verdicts.h"

#include <functional>
#include <numeric>
#include <utility>

namespace caracole::capture {
namespace {

/// What the engines for sliders work on.
struct SliderParts {
    SliderParts(const SearchStart& position, SearchContext& context)
        : field(position, context), walker(field, context), legs(measureLegs(field, context)),
          trueLegs(field, legs, context), precedence(field, trueLegs, context) {
        blockFirstLegs(field, legs, context);
    }

    /// Every two stops, with a copy for each cost or only the cheapest.
    circuit::Graph graph(bool hasCopies) {
        circuit::Graph graph{field.stopCount()};
        for (int to = 0; to < field.stopCount(); ++to) {
            for (int from = 0; from < to; ++from) {
                circuit::Edge edge{from, to, legs(from, to), from == field.start()};
                const int highest = hasCopies ? precedence.highestCost(edge) : edge.cost;
                for (; edge.cost <= highest; ++edge.cost) {
                    graph.edges.push_back(edge);
                }
            }
        }
        return graph;
    }

    Field field;
    Walker walker;
    Legs legs;
    TrueLegs trueLegs;
    Precedence precedence;
};

enum class Prover { Cuts, Orders };

/// Takes routes from one engine only, since a good route from elsewhere would hide a wrong bound.
class LoneProver final : public circuit::Client, private circuit::SideRules {
public:
    LoneProver(Prover prover, SliderParts& parts, SearchContext& context)
        : prover_(prover), parts_(parts), context_(context), played_(parts.field.total(0)) {}

    int best() const override { return context_.best().value_or(1000) - played_; }
    int bound() const override { return context_.bound().value_or(played_) - played_; }
    void takeCycle(std::span<const int> /*nodes*/) override {}
    void takeBound(int bound) override {
        context_.proveBound(played_ + bound, reason::linearProgram(parts_.field, played_ + bound));
    }
    circuit::SideRules* sideRules() override { return this; }
    void takeShortlist(const circuit::Shortlist& shortlist) override {
        if (prover_ == Prover::Orders) {
            OrderSearch(parts_.field, parts_.legs, parts_.trueLegs, parts_.walker, shortlist,
                        context_)
                .search(circuit::noWorkLimit);
        }
    }

    void prove() {
        while (!context_.isSettled()) {
            circuit::findCheapestCycle(parts_.legs, parts_.graph(false), *this, context_);
        }
    }

private:
    int highestCost(const circuit::Edge& edge) override {
        return parts_.precedence.highestCost(edge);
    }

    /// Only a cycle at its true costs is walked.
    std::vector<lp::Row> findCuts(const circuit::Graph& graph,
                                  std::span<const double> values) override {
        std::vector<lp::Row> rows = parts_.precedence.findCuts(graph, values);
        const circuit::Support support(graph, values);
        if (prover_ == Prover::Cuts && rows.empty() && support.isWhole() &&
            !support.cycle().empty()) {
            parts_.walker.takeInOrder(pawnsAlong(support.cycle(), parts_.field));
        }
        return rows;
    }

    Prover prover_;
    SliderParts& parts_;
    SearchContext& context_;
    int played_;
};

/// Small, crowded and holed, so that pawns are often in the way, and with all of them in reach.
Puzzle crowdedPuzzle(Random& random, int pawns) {
    const std::array pieces{"rook", "rook", "bishop", "queen"};
    const auto checkReach = [](const SearchStart& position, SearchContext& context) {
        const Field field(position, context);
        Walker(field, context).takeNearestFirst();
    };
    while (true) {
        const std::string piece = random.pick(pieces);
        Board board = testing::holedBoard(random, random.between(4, 7), random.between(5, 8), 25);
        for (const Square square : board.find(letter::empty)) {
            if (piece == "bishop" && (square.row + square.column) % 2 != 0) {
                board.set(square, letter::hole);
            }
        }
        if (std::ssize(board.find(letter::empty)) > pawns) {
            testing::scatter(random, board, testing::walker, 1);
            testing::scatter(random, board, testing::pawn, pawns);
            Puzzle puzzle = testing::makePuzzle(
                "capture", board,
                {{"piece", piece}, {"closed", random.percent(40) ? "yes" : "no"}});
            if (solveWith(checkReach, puzzle).length) {
                return puzzle;
            }
        }
    }
}

/// By a plain search of the board.
int legAmong(const Field& field, int from, int to, Standing stands, SearchContext& context) {
    Flood flood(field, context);
    flood.fill(field.cellOf(from), stands);
    return flood.movesTo(field.cellOf(to));
}

/// The edges of a route, as values by edge. If it cheats, it takes the cheapest copy of each.
std::vector<double> valuesOfRoute(SliderParts& parts, const circuit::Graph& graph,
                                  std::span<const int> pawns, bool cheats) {
    std::vector<int> stops{parts.field.start()};
    std::vector<int> turns(pawns.size());
    for (const int pawn : pawns) {
        turns[pawn] = static_cast<int>(stops.size());
        stops.push_back(pawn);
    }
    stops.insert(stops.end(), {parts.field.finish(), parts.field.start()});
    std::vector<double> values(graph.edges.size());
    for (int turn = 1; turn < std::ssize(stops); ++turn) {
        const int from = std::min(stops[turn - 1], stops[turn]);
        const int to = std::max(stops[turn - 1], stops[turn]);
        const int cost = cheats || turn > std::ssize(pawns)
                             ? parts.legs(from, to)
                             : parts.trueLegs.moves(stops[turn - 1], stops[turn], {turns, turn});
        const auto edge = std::ranges::find_if(graph.edges, [&](const circuit::Edge& other) {
            return other.from == from && other.to == to && other.cost == cost;
        });
        values.at(edge - graph.edges.begin()) = 1;
    }
    return values;
}

bool violates(std::span<const double> values, const lp::Row& row) {
    double sum = 0;
    for (const lp::Term term : row.terms) {
        sum += term.coefficient * values[term.index];
    }
    return sum > row.upper + 1e-9;
}

Outcome walk(const Puzzle& puzzle, std::span<const int> pawns) {
    const Search search = [&](const SearchStart& position, SearchContext& context) {
        const Field field(position, context);
        Walker(field, context).takeInOrder(pawns);
    };
    return solveWith(search, puzzle);
}

std::vector<circuit::Edge> legsAlong(const Field& field, std::span<const int> pawns) {
    std::vector<circuit::Edge> legs;
    int from = field.start();
    for (const int pawn : pawns) {
        legs.push_back({std::exchange(from, pawn), pawn});
    }
    legs.push_back({from, field.finish()});
    return legs;
}

/// The order search alone, on a shortlist that rules nothing out.
Outcome searchOrders(const Puzzle& puzzle,
                     const std::function<void(const Field&, OrderSearch&)>& advise) {
    const Search search = [&](const SearchStart& position, SearchContext& context) {
        SliderParts parts(position, context);
        circuit::Shortlist shortlist{.target = 1000, .allowance = 1000};
        for (const circuit::Edge& edge : parts.graph(false).edges) {
            if (edge.from != parts.field.start()) {
                shortlist.entries.push_back({edge});
            }
        }
        OrderSearch orders(parts.field, parts.legs, parts.trueLegs, parts.walker, shortlist,
                           context);
        advise(parts.field, orders);
        orders.search(circuit::noWorkLimit);
    };
    return solveWith(search, puzzle);
}

} // namespace

class CaptureSlidersTest : public QObject {
    Q_OBJECT

    /// Only on boards where pawns in the way cost a move, some of them part-way.
    static void compareWithBruteForce(Prover prover, int usualCount) {
        const auto transparent = [](const SearchStart& position, SearchContext& context) {
            const Field field(position, context);
            const Legs legs = measureLegs(field, context);
            const int bound = field.total(SubsetTable(field, legs, context).fewestMoves());
            context.proveBound(bound, reason::everyOrder(field, bound));
        };
        const auto alone = [&](const SearchStart& position, SearchContext& context) {
            SliderParts parts(position, context);
            LoneProver(prover, parts, context).prove();
        };
        Random random(usualCount);
        for (int compared = 0; compared < testing::caseCount(usualCount);) {
            const Puzzle puzzle = crowdedPuzzle(random, random.between(5, 10));
            const SolveOptions options{.played =
                                           testing::randomBeginning(random, puzzle, compared % 3)};
            const std::optional<int> optimum = bruteForce(puzzle, options.played);
            if (solveWith(transparent, puzzle, options).bound < optimum) {
                ++compared;
                QCOMPARE(testing::flawInProof(puzzle, solveWith(alone, puzzle, options), optimum),
                         QByteArray());
            }
        }
    }

private slots:
    void precedenceCutsAgreeWithBruteForce() { compareWithBruteForce(Prover::Cuts, 40); }
    void orderSearchAgreesWithBruteForce() { compareWithBruteForce(Prover::Orders, 80); }

    // Too large for brute force, and large enough for groups, dead states and new dives.
    void cutsAndOrdersAgreeWithTheWholeSearchOnMorePawns() {
        Random random(1);
        for (int trial = 0; trial < testing::caseCount(16); ++trial) {
            const Puzzle puzzle = crowdedPuzzle(random, 20);
            const auto alone = [&](const SearchStart& position, SearchContext& context) {
                SliderParts parts(position, context);
                LoneProver(trial % 2 == 0 ? Prover::Cuts : Prover::Orders, parts, context).prove();
            };
            QCOMPARE(testing::flawInProof(puzzle, solveWith(alone, puzzle), solve(puzzle).length),
                     QByteArray());
        }
    }

    // From 64 pawns on, a state has a further word.
    void aTransposedBoardWithManyPawnsHasTheSameOptimum() {
        Random random(6);
        int proved = 0;
        for (int trial = 0; trial < testing::caseCount(10); ++trial) {
            Board board = testing::holedBoard(random, 16, 16, 8);
            testing::scatter(random, board, testing::walker, 1);
            testing::scatter(random, board, testing::pawn, 70);
            Board image = board;
            for (int index = 0; index < board.area(); ++index) {
                const Square square = board.square(index);
                image.set({square.column, square.row}, board.at(square));
            }
            const Puzzle puzzle = testing::makePuzzle("capture", board, {{"piece", "rook"}});
            const Outcome known = solve(testing::makePuzzle("capture", image, {{"piece", "rook"}}),
                                        {.limits = {.work = 2'000'000}});
            if (known.isProved()) {
                const Outcome outcome =
                    solve(puzzle, {.limits = {.bytes = 2 * mebibyte, .work = 2'000'000},
                                   .without = {method::detours}});
                QCOMPARE(testing::flawInClaims(puzzle, outcome, known.length), QByteArray());
                proved += outcome.isProved() ? 1 : 0;
            }
        }
        QVERIFY(proved >= testing::caseCount(10) / 2);
    }

    void everyRouteObeysThePrecedenceCuts() {
        Random random(2);
        int cuts = 0;
        int wrong = 0;
        const auto check = [&](const SearchStart& position, SearchContext& context) {
            SliderParts parts(position, context);
            const circuit::Graph graph = parts.graph(true);
            std::vector<int> pawns(parts.field.pawnCount());
            std::iota(pawns.begin(), pawns.end(), 0);
            std::vector<double> blend(graph.edges.size());
            std::vector<lp::Row> rows;
            for (const double weight : {1.0, 0.5, 0.3, 0.7}) {
                random.shuffle(pawns);
                const std::vector<double> values = valuesOfRoute(parts, graph, pawns, true);
                for (std::size_t edge = 0; edge < values.size(); ++edge) {
                    blend[edge] += weight * (values[edge] - blend[edge]);
                }
                for (const lp::Row& row : parts.precedence.findCuts(graph, blend)) {
                    wrong += violates(blend, row) ? 0 : 1;
                    rows.push_back(row);
                }
            }
            cuts += static_cast<int>(rows.size());
            std::ranges::sort(pawns);
            do {
                const std::vector<double> values = valuesOfRoute(parts, graph, pawns, false);
                for (const lp::Row& row : rows) {
                    wrong += violates(values, row) ? 1 : 0;
                }
            } while (std::ranges::next_permutation(pawns).found);
        };
        for (int trial = 0; trial < testing::caseCount(50); ++trial) {
            QVERIFY(solveWith(check, crowdedPuzzle(random, 6)).ending != Ending::Fault);
        }
        QVERIFY(cuts > 0);
        QCOMPARE(wrong, 0);
    }

    void trueLegsAgreeWithAPlainSearch() {
        Random random(3);
        int blocked = 0;
        int wrong = 0;
        const auto check = [&](const SearchStart& position, SearchContext& context) {
            SliderParts parts(position, context);
            std::vector<int> turns(parts.field.pawnCount());
            std::iota(turns.begin(), turns.end(), 0);
            for (int question = 0; question < 300; ++question) {
                random.shuffle(turns);
                const int from = random.below(3);
                const int to = random.between(3, 5);
                const Standing stands{turns, random.below(parts.field.pawnCount())};
                const int moves = legAmong(parts.field, from, to, stands, context);
                blocked += moves > parts.legs(from, to) ? 1 : 0;
                wrong += parts.trueLegs.moves(from, to, stands) == moves ? 0 : 1;
            }
        };
        for (int trial = 0; trial < testing::caseCount(30); ++trial) {
            QVERIFY(solveWith(check, crowdedPuzzle(random, 14)).ending != Ending::Fault);
        }
        QVERIFY(blocked > 0);
        QCOMPARE(wrong, 0);
    }

    void theOrderSearchKeepsToTheLegsThatAreLeft() {
        Random random(7);
        int hindered = 0;
        for (int trial = 0; trial < testing::caseCount(20); ++trial) {
            const Puzzle puzzle = crowdedPuzzle(random, 6);
            std::vector<int> pawns{0, 1, 2, 3, 4, 5};
            random.shuffle(pawns);
            const Outcome outcome = searchOrders(puzzle, [&](const Field& field, auto& orders) {
                orders.keepTo(legsAlong(field, pawns));
            });
            const std::optional<int> walked = walk(puzzle, pawns).length;
            QVERIFY2(outcome.isProved() && outcome.length == walked, testing::describe(puzzle));
            hindered += walked > bruteForce(puzzle, {}) ? 1 : 0;
        }
        QVERIFY(hindered > 0);
    }

    // On a diagonal every order is as short as any other, so the first that is tried stays.
    void theOrderSearchFollowsTheLatestHints() {
        const Puzzle puzzle = testing::makePuzzle(
            "capture", testing::boardOf("k...../.P..../..P.../...P../....P./.....P"),
            {{"piece", "rook"}});
        const std::vector<int> earlier{0, 2, 4, 1, 3};
        const std::vector<int> latest{3, 0, 4, 2, 1};
        const Outcome outcome = searchOrders(puzzle, [&](const Field& field, auto& orders) {
            for (int hint = 0; hint < 40; ++hint) {
                const auto legs = legsAlong(field, hint < 20 ? earlier : latest);
                orders.favour(legs, std::vector(legs.size(), 1.0));
            }
        });
        QCOMPARE(outcome.status(), Status::Optimal);
        QCOMPARE(*outcome.solution, *walk(puzzle, latest).solution);
    }
};

CARACOLE_SUITE(CaptureSlidersTest)

} // namespace caracole::capture

#include "sliders_test.moc"
