#pragma once

#include "solver/model/route_rules.h"
#include "solver/search/context.h"

#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

/// Routes that visit no square twice, by a dynamic programme over the squares in rows.
namespace caracole::frontier {

/// A route, and the rules by which it may be drawn again.
struct Task {
    const Board& board;
    /// Their clues play no part.
    const RouteRules& rules;
    /// The squares with which every route begins.
    std::vector<Square> beginning;

    /// Puts moves that make up one route, in any order and direction, in the order of the route.
    /// A closed one does not repeat its first square.
    std::vector<Square> threaded(std::span<const Move> moves) const;
    /// Whether a move is one of these, or clashes with one.
    bool isBarredBy(std::span<const Move> settled, Move move) const;
};

/// The squares on which a sweep draws, with what is drawn already. Nodes are swept in their order.
struct Web {
    /// Where the route ends, in place of a node.
    static constexpr int terminal = -1;

    /// A move that the route may make, either way. `from` is the lower node.
    struct Link {
        int from;
        int to;
    };
    /// A part of the route that is settled, by the nodes from which it goes on.
    struct Strand {
        int one;
        int other;
    };

    const RouteRules* rules;
    std::pmr::vector<Square> squares;
    /// In the order of their lower nodes.
    std::pmr::vector<Link> links;
    std::vector<Strand> strands{};
    /// A node that a closed route must visit.
    std::optional<int> required{};
    /// Whether its rows are the board's columns.
    bool isInColumns = false;

    int size() const { return static_cast<int>(squares.size()); }
    Move moveOf(Link link) const { return {squares[link.from], squares[link.to]}; }
    /// The same web, to be swept from its other end.
    Web reversed() const;
};

/// A settled strand on the board. An unset square is an end of the route.
struct SettledStrand {
    std::optional<Square> one;
    std::optional<Square> other;
};

/// Links the squares, which it puts in rows along their shorter side. `isRuledOut` tells the
/// moves that are drawn already, or clash with those. Squares that no link joins to a strand are
/// left out.
Web makeWeb(const Task& task, std::span<const Square> squares,
            std::span<const SettledStrand> strands, const std::function<bool(Move)>& isRuledOut,
            SearchContext& context);

/// All that follows the task's beginning.
Web wholeWeb(const Task& task, SearchContext& context);

} // namespace caracole::frontier
