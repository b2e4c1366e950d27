#include "solver/engines/frontier/web.h"

#include "solver/engines/disjoint_sets.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>
#include <utility>

namespace caracole::frontier {
namespace {

constexpr int absent = -1;

/// Numbers some squares, in a grid no larger than their bounding box.
class NodeGrid {
public:
    NodeGrid(std::span<const Square> squares, SearchContext& context) : nodes_(context.memory()) {
        if (squares.empty()) {
            return;
        }
        const auto [top, bottom] = std::ranges::minmax(squares, {}, &Square::row);
        const auto [left, right] = std::ranges::minmax(squares, {}, &Square::column);
        corner_ = {top.row, left.column};
        size_ = Square{bottom.row + 1, right.column + 1} - corner_;
        nodes_.assign(std::size_t{1} * size_.rows * size_.columns, absent);
        for (int node = 0; node < std::ssize(squares); ++node) {
            const Offset at = squares[node] - corner_;
            nodes_[at.rows * size_.columns + at.columns] = node;
        }
    }

    bool isWide() const { return size_.columns > size_.rows; }
    int operator[](Square square) const {
        const Offset at = square - corner_;
        const bool isInside =
            at.rows >= 0 && at.rows < size_.rows && at.columns >= 0 && at.columns < size_.columns;
        return isInside ? nodes_[at.rows * size_.columns + at.columns] : absent;
    }

private:
    Square corner_;
    Offset size_;
    std::pmr::vector<int> nodes_;
};

/// Gives a web's nodes the numbers of their places in `order`, and drops those that it lacks.
Web renumbered(const Web& web, std::span<const int> order) {
    std::pmr::memory_resource* memory = web.squares.get_allocator().resource();
    Web result{web.rules, std::pmr::vector<Square>(memory), std::pmr::vector<Web::Link>(memory)};
    std::pmr::vector<int> numbers(web.size(), absent, memory);
    for (const int node : order) {
        numbers[node] = result.size();
        result.squares.push_back(web.squares[node]);
    }
    for (const auto [from, to] : web.links) {
        if (numbers[from] != absent) {
            const auto [lower, upper] = std::minmax(numbers[from], numbers[to]);
            result.links.push_back({lower, upper});
        }
    }
    std::ranges::sort(result.links, {},
                      [](Web::Link link) { return std::pair(link.from, link.to); });
    const auto numberOf = [&](int end) { return end == Web::terminal ? end : numbers[end]; };
    for (const auto [one, other] : web.strands) {
        result.strands.push_back({numberOf(one), numberOf(other)});
    }
    result.isInColumns = web.isInColumns;
    if (web.required) {
        result.required = numbers[*web.required];
    }
    return result;
}

// A route lies within one connected part. Sweeping them one after another keeps the frontier narrow
// where they are interleaved, as a camel's two colours are.
std::pmr::vector<int> sweepingOrder(const Web& web, SearchContext& context) {
    DisjointSets parts(web.size(), context.memory());
    for (const auto [from, to] : web.links) {
        parts.unite(from, to);
    }
    std::optional<int> anchor = web.required;
    for (const auto [one, other] : web.strands) {
        for (const int end : {one, other}) {
            if (end != Web::terminal) {
                parts.unite(end, anchor.emplace(anchor.value_or(end)));
            }
        }
    }
    std::pmr::vector<std::tuple<int, Square, int>> ranks(context.memory());
    for (int node = 0; node < web.size(); ++node) {
        context.poll(4);
        if (const Square at = web.squares[node];
            !anchor || parts.find(node) == parts.find(*anchor)) {
            ranks.emplace_back(parts.find(node), web.isInColumns ? Square{at.column, at.row} : at,
                               node);
        }
    }
    std::ranges::sort(ranks);
    std::pmr::vector<int> order(context.memory());
    for (const auto& [part, place, node] : ranks) {
        order.push_back(node);
    }
    return order;
}

} // namespace

std::vector<Square> Task::threaded(std::span<const Move> moves) const {
    std::vector<std::array<int, 2>> neighbours(board.area(), {absent, absent});
    const auto add = [&](Square from, Square to) {
        std::array<int, 2>& both = neighbours[board.index(from)];
        both[both[0] == absent ? 0 : 1] = board.index(to);
    };
    for (const Move move : moves) {
        add(move.from, move.to);
        add(move.to, move.from);
    }
    const auto mayBegin = [&](int index) {
        return neighbours[index][0] != absent && board.square(index) != rules.last &&
               (rules.mustClose || neighbours[index][1] == absent);
    };
    int at = beginning.empty() ? 0 : board.index(beginning.front());
    while (beginning.empty() && !mayBegin(at)) {
        ++at;
    }
    // A closed route can set off either way, unless its second square has been played.
    int before = rules.mustClose ? std::ranges::max(neighbours[at]) : absent;
    if (beginning.size() > 1 && before == board.index(beginning[1])) {
        before = std::ranges::min(neighbours[at]);
    }
    std::vector<Square> route(moves.size() + (rules.mustClose ? 0 : 1));
    for (Square& square : route) {
        square = board.square(at);
        before = std::exchange(at, neighbours[at][neighbours[at][0] == before ? 1 : 0]);
    }
    return route;
}

bool Task::isBarredBy(std::span<const Move> settled, Move move) const {
    return std::ranges::any_of(settled, [&](Move old) {
        return old == move || old == Move{move.to, move.from} || rules.clash(old, move);
    });
}

Web Web::reversed() const {
    std::pmr::vector<int> order(size(), squares.get_allocator());
    std::iota(order.rbegin(), order.rend(), 0);
    return renumbered(*this, order);
}

Web makeWeb(const Task& task, std::span<const Square> squares,
            std::span<const SettledStrand> strands, const std::function<bool(Move)>& isRuledOut,
            SearchContext& context) {
    const NodeGrid nodes(squares, context);
    Web web{&task.rules,
            {squares.begin(), squares.end(), context.memory()},
            std::pmr::vector<Web::Link>(context.memory())};
    const std::vector<Offset> steps = task.rules.piece.steps();
    for (int from = 0; from < web.size(); ++from) {
        context.poll(2 * std::ssize(steps));
        for (const Offset step : steps) {
            if (const int to = nodes[squares[from] + step];
                to > from && !isRuledOut({squares[from], squares[to]})) {
                web.links.push_back({from, to});
            }
        }
    }
    const auto nodeOf = [&](std::optional<Square> end) {
        return end ? nodes[*end] : Web::terminal;
    };
    for (const auto& [one, other] : strands) {
        web.strands.push_back({nodeOf(one), nodeOf(other)});
    }
    if (task.rules.mustClose && task.beginning.size() == 1) {
        const int first = nodes[task.beginning.front()];
        web.required = first == absent ? std::nullopt : std::optional(first);
    }
    web.isInColumns = nodes.isWide();
    return renumbered(web, sweepingOrder(web, context));
}

Web wholeWeb(const Task& task, SearchContext& context) {
    const Solution played = Solution::along(task.beginning);
    Board open = task.board;
    for (const Move move : played.moves) {
        if (!task.rules.mustClose || move.from != played.first) {
            open.set(move.from, letter::hole);
        }
    }
    std::pmr::vector<Square> squares(context.memory());
    for (int index = 0; index < open.area(); ++index) {
        if (open.exists(open.square(index))) {
            squares.push_back(open.square(index));
        }
    }
    std::vector<SettledStrand> strands;
    if (task.beginning.size() > (task.rules.mustClose ? 1 : 0)) {
        strands.push_back(
            {task.beginning.back(), task.rules.mustClose ? played.first : std::nullopt});
    }
    if (task.rules.last) {
        strands.push_back({task.rules.last, std::nullopt});
    }
    DrawnLine line(task.board, task.rules.piece);
    std::ranges::for_each(played.moves, [&](Move move) { line.add(move); });
    const std::vector<Move> outermost =
        played.moves.empty() ? played.moves
                             : std::vector{played.moves.front(), played.moves.back()};
    const auto isRuledOut = [&](Move move) {
        return task.isBarredBy(outermost, move) || (task.rules.isUncrossed && line.metBy(move));
    };
    return makeWeb(task, squares, strands, isRuledOut, context);
}

} // namespace caracole::frontier
