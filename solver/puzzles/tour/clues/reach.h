#pragma once

#include "solver/engines/move_graph.h"
#include "solver/model/route_rules.h"

#include <map>
#include <optional>

/// Tours with clues. Here a route's squares are its steps, counted from 0.
namespace caracole::tour::clues {

/// The nodes on which some steps must fall.
using Givens = std::map<int, int>;

/// Where the steps between two givens can fall, by distance and colour alone.
class Reach {
public:
    /// A node can take every `stride`-th step from `first` to `last`.
    struct Run {
        int node;
        int first;
        int last;
    };

    Reach(const Board& board, const RouteRules& rules, SearchContext& context);

    const MoveGraph& graph() const { return graph_; }
    const RouteRules& rules() const { return rules_; }
    /// 2 if every move changes sides, and else 1.
    int stride() const { return stride_; }

    /// For a route of this length. A closed one's steps run on past its length, and round again.
    std::pmr::vector<Run> runs(const Givens& givens, int length);
    /// The nodes that the next questions are not to pass. `runs` sets them too.
    void avoid(const Givens& givens);
    bool isWithin(int from, int to, int moves);
    /// Whether a route can take just so many moves between two nodes, as far as their sides tell.
    bool suitsSides(int from, int to, int moves) const;

private:
    /// The nodes within some moves of one, the nearest first.
    struct Flood {
        std::pmr::vector<int> nodes;
        std::pmr::vector<int> distances;
    };

    /// It stops early once it has reached `goal`.
    void flood(int source, int most, Flood& flood, std::optional<int> goal = {});

    const RouteRules& rules_;
    SearchContext& context_;
    MoveGraph graph_;
    std::pmr::vector<std::uint8_t> sides_;
    int stride_;
    std::pmr::vector<bool> isGiven_;
    Flood ahead_;
    Flood behind_;
};

} // namespace caracole::tour::clues
