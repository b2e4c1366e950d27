#include "solver/puzzles/tour/terrain.h"

#include <algorithm>
#include <numeric>

namespace caracole::tour {

// Every leaper alternates between two sets of squares. Measured in units of the common divisor of
// its distances, it changes either its colour or, with both distances odd, its row's parity. A
// compound does so if all its parts change colour.
Vector<std::uint8_t> sidesOf(const MoveGraph& moves, const Piece& piece, SearchContext& context) {
    Vector<std::uint8_t> sides(context.memory());
    if (piece.kind() != Piece::Kind::Leaper && !piece.changesColour()) {
        return sides;
    }
    const Offset leap = piece.kind() == Piece::Kind::Leaper ? piece.leap() : Offset{0, 1};
    const int unit = std::gcd(leap.rows, leap.columns);
    const bool changesColour = (leap.rows + leap.columns) / unit % 2 != 0;
    sides.reserve(moves.size());
    for (int node = 0; node < moves.size(); ++node) {
        const Square square = moves.square(node);
        context.poll();
        sides.push_back((square.row / unit + (changesColour ? square.column / unit : 0)) % 2);
    }
    return sides;
}

Terrain::Terrain(const SearchStart& position, SearchContext& context)
    : board_(position.puzzle.board), rules_(routeRulesOf(position.puzzle)), context_(context),
      squares_(context.memory()), beginning_(context.memory()), graph_(connect(position.played)) {}

Graph Terrain::connect(const Solution& played) {
    const MoveGraph moves(board_, rules_.piece, context_);
    Vector<Edge> edges(context_.memory());
    edges.reserve(moves.size() * rules_.piece.steps().size() / 2);

    Vector<bool> isPassed(moves.size(), false, context_.memory());
    if (played.first) {
        beginning_.push_back(moves.node(*played.first));
    }
    if (rules_.last && played.first) {
        last_ = moves.node(*rules_.last);
    } else if (rules_.last) {
        beginning_.push_back(moves.node(*rules_.last));
        isBackwards_ = true;
    }
    for (const Move move : played.moves) {
        context_.poll();
        edges.push_back({moves.node(move.from), moves.node(move.to)});
        beginning_.push_back(moves.node(move.to));
        isPassed[moves.node(move.from)] = !rules_.mustClose || move.from != played.first;
    }
    const auto isFirstMove = [&](int one, int other) {
        return beginning_.size() > 1 &&
               std::minmax(one, other) == std::minmax(beginning_[0], beginning_[1]);
    };

    squares_.reserve(moves.size());
    for (int node = 0; node < moves.size(); ++node) {
        context_.poll();
        squares_.push_back(moves.square(node));
        for (const int next : moves.neighbours(node)) {
            if (node < next && !isPassed[node] && !isPassed[next] && !isFirstMove(node, next)) {
                edges.push_back({node, next});
            }
        }
    }
    return {moves.size(), std::move(edges), sidesOf(moves, rules_.piece, context_), context_};
}

void Terrain::offer(std::span<const int> route) const {
    const int length = static_cast<int>(route.size());
    if (length == 0 || !context_.wouldImprove(length)) {
        return;
    }
    int start = isBackwards_ ? length - 1 : 0;
    int stride = isBackwards_ ? length - 1 : 1;
    if (rules_.mustClose && first() != none) {
        start = static_cast<int>(std::ranges::find(route, first()) - route.begin());
        if (beginning_.size() > 1 && route[(start + 1) % length] != beginning_[1]) {
            stride = length - 1;
        }
    }
    Solution solution;
    solution.moves.reserve(length);
    for (int count = rules_.mustClose ? length + 1 : length, at = start; count > 0; --count) {
        context_.poll();
        solution.extendTo(squares_[route[at]]);
        at = (at + stride) % length;
    }
    context_.offer(std::move(solution));
}

} // namespace caracole::tour
