#include "app/graph/untangling/drawing.h"

#include <algorithm>
#include <limits>

namespace caracole::untangling {
namespace {

constexpr int mostEdgesToPolish = 130;
/// Where crossings cannot all be avoided, a few more are better than a cramped drawing.
constexpr double tolerableCrossing = 0.3;
constexpr double forbiddenCrossing = 1000;

Drawing shaken(Drawing drawing, double reach, Random& random) {
    const auto shift = [&] { return reach * random.between(-1000, 1000) / 1000; };
    for (QPointF& point : drawing) {
        point.rx() += shift();
        point.ry() += shift();
    }
    return drawing;
}

bool isGrid(const Network& network, const Drawing& onBoard) {
    return std::all_of(network.edges().begin(), network.edges().end(), [&](GraphEdge edge) {
        return (onBoard[edge.first] - onBoard[edge.second]).manhattanLength() == 1;
    });
}

/// Keeps the cheapest of the drawings that it is offered.
struct Contest {
    void enter(Drawing drawing) {
        const double cost = polish(network, drawing, crossingCost, random);
        // Near ties go to the earlier one, so that rounding does not decide.
        if (cost < bestCost * 0.999) {
            bestCost = cost;
            best = std::move(drawing);
        }
    }

    const Network& network;
    Random& random;
    double crossingCost;
    Drawing best{};
    double bestCost = std::numeric_limits<double>::max();
};

Drawing untangled(const Network& network, const Drawing& onBoard) {
    Random random(1);
    const int edgeCount = static_cast<int>(network.edges().size());

    // The shake lets a symmetric board leave a balanced tangle.
    Drawing fromBoard = shaken(onBoard, 0.05, random);
    relaxStress(network, fromBoard);
    if (edgeCount > mostEdgesToPolish) {
        separateNodes(network, fromBoard);
        // A maze of single steps has no crossing on the board, and must not gain one.
        const bool isSpoilt =
            isGrid(network, onBoard) && crossingCount(network.edges(), fromBoard) > 0;
        return isSpoilt ? onBoard : fromBoard;
    }

    const int attempts = std::clamp(160 / edgeCount, 2, 8);
    const std::vector<Drawing> planar = planarDrawings(network, attempts, random);
    Contest contest{network, random, planar.empty() ? tolerableCrossing : forbiddenCrossing};
    contest.enter(fromBoard);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Drawing drawing = attempt < std::ssize(planar) && attempt % 2 == 0
                              ? planar[attempt]
                              : shaken(Drawing(network.size()), 3, random);
        relaxStress(network, drawing);
        contest.enter(std::move(drawing));
    }
    for (const Drawing& drawing : planar) {
        contest.enter(drawing);
    }
    return contest.best;
}

} // namespace

Drawing bestDrawing(const Network& network, const Drawing& onBoard) {
    if (std::optional<Drawing> comb = combDrawing(network)) {
        return std::move(*comb);
    }
    Drawing drawing = untangled(network, onBoard);
    setUpright(network, drawing);
    return drawing;
}

} // namespace caracole::untangling
