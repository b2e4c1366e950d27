#include "solver/engines/circuit/cost_matrix.h"
#include "solver/puzzles/capture/rules.h"
#include "solver/puzzles/capture/sliders/bottlenecks.h"
#include "solver/puzzles/capture/sliders/matching.h"
#include "solver/search/random.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace caracole::capture {
namespace {

/// The least weight of halves, by trying every set for each stop from `stop` on to give to.
/// A stop that has no link to another has the weight 0 there.
std::optional<int> lightestHalves(const circuit::CostMatrix& weights, std::span<const int> gives,
                                  const std::vector<int>& takes, int stop = 0) {
    if (stop == weights.size()) {
        return 0;
    }
    std::optional<int> least;
    for (unsigned set = 0; set < 1U << weights.size(); ++set) {
        std::vector<int> left = takes;
        bool fits = std::popcount(set) == gives[stop];
        int weight = 0;
        for (int to = 0; fits && to < weights.size(); ++to) {
            if ((set >> to & 1) != 0) {
                fits = weights(stop, to) != 0 && --left[to] >= 0;
                weight += weights(stop, to);
            }
        }
        if (const auto rest =
                fits ? lightestHalves(weights, gives, left, stop + 1) : std::nullopt) {
            least = std::min(least.value_or(weight + *rest), weight + *rest);
        }
    }
    return least;
}

/// Lowers stops at random and takes some of that back. Returns how many weights were wrong.
int wrongMatchings(Random& random, SearchContext& context) {
    constexpr int stopCount = 5;
    circuit::CostMatrix weights(stopCount, context);
    std::vector<Matching::Link> links;
    for (int to = 0; to < stopCount; ++to) {
        for (int from = 0; from < to; ++from) {
            weights.set(from, to, random.between(-2, 6));
            if (weights(from, to) != 0) {
                links.push_back({from, to, weights(from, to)});
            }
        }
    }
    std::vector<int> wants(stopCount, 2);
    Matching matching(links, wants, context);
    std::optional<int> least = lightestHalves(weights, wants, wants);
    if (matching.mend(1000) != least.has_value()) {
        return 1;
    }
    int wrong = 0;
    for (int round = 0; least && round < 6; ++round) {
        const std::size_t mark = matching.mark();
        std::vector<int> fewer = wants;
        for (const int stop : {random.below(stopCount), random.below(stopCount)}) {
            if (fewer[stop] > 0) {
                --fewer[stop];
                matching.lower(stop);
            }
        }
        const std::optional<int> lightest = lightestHalves(weights, fewer, fewer);
        const int limit = lightest.value_or(1000) + random.between(-1, 1);
        const bool fits = matching.mend(limit);
        wrong +=
            fits != (lightest && *lightest <= limit) || (fits && matching.weight() != lightest);
        if (fits && random.percent(50)) {
            wants = fewer;
        } else {
            matching.undoTo(mark);
        }
    }
    return wrong;
}

/// On a complete graph with random weights: whether the bottlenecks leave a path
/// from the first stop to the last, with a limit `margin` above the lightest.
bool leavesAPath(Random& random, int margin, SearchContext& context) {
    constexpr int stopCount = 7;
    circuit::CostMatrix weights(stopCount, context);
    std::vector<Matching::Link> links;
    for (int to = 0; to < stopCount; ++to) {
        for (int from = 0; from < to; ++from) {
            weights.set(from, to, random.between(-2, 20));
            links.push_back({from, to, weights(from, to)});
        }
    }
    std::array<int, stopCount> path{};
    std::iota(path.begin(), path.end(), 0);
    int lightest = 1000;
    do {
        int weight = 0;
        for (int place = 1; place < stopCount; ++place) {
            weight += weights(path[place - 1], path[place]);
        }
        lightest = std::min(lightest, weight);
    } while (std::next_permutation(path.begin() + 1, path.end() - 1));

    std::vector<int> wants(stopCount, 2);
    wants.front() = wants.back() = 1;
    Matching matching(links, wants, context);
    matching.mend(1000);
    const Matching::Weight slack = 2 * (lightest + margin) - matching.weight();
    return !Bottlenecks(stopCount, context)
                .forbidPath(matching, slack, 0, stopCount - 1, stopCount);
}

} // namespace

/// The two bounds on the rest of a slider's route. They know weights, and no board.
class MatchingTest : public QObject {
    Q_OBJECT

    const std::unique_ptr<Game> anyGame_ =
        newGame(testing::makePuzzle("capture", testing::boardOf("k")));
    SearchContext context_{*anyGame_, Objective::Fewest, {.seconds = 1e6}};

private slots:
    void agreesWithBruteForce() {
        Random random(4);
        for (int trial = 0; trial < testing::caseCount(200); ++trial) {
            QCOMPARE(wrongMatchings(random, context_), 0);
        }
    }

    void bottlenecksSpareTheLightestPath() {
        Random random(5);
        int ruledOut = 0;
        for (int trial = 0; trial < testing::caseCount(500); ++trial) {
            QVERIFY(leavesAPath(random, 0, context_));
            ruledOut += leavesAPath(random, -1, context_) ? 0 : 1;
        }
        QVERIFY(ruledOut > 0);
    }
};

CARACOLE_SUITE(MatchingTest)

} // namespace caracole::capture

#include "matching_test.moc"
