#include "solver/engines/visiting_space.h"

#include "solver/engines/route_graph.h"

#include <algorithm>
#include <array>

namespace caracole {
namespace {

// A key is the route's ends and then a bit for each square that it can still use. Squares that are
// cut off are left out, so that more routes share a state. How many squares the route has yet to
// visit is then no longer implied, and is part of the key.
//
// A closed route begins on the given first square, or else on its lowest node. Where moves go both
// ways, its second node is lower than its last.
class VisitingSpace final : public StateSpace {
public:
    VisitingSpace(const SearchStart& start, const RouteRules& rules, SearchContext& context)
        : context_(context), graph_(start.board, rules, context), size_(graph_.moves().size()),
          first_(start.played.first), last_(rules.last) {}

    std::vector<std::uint64_t> start() const override {
        std::vector<std::uint64_t> key(2 + size_ / 64);
        key[0] = Ends().packed();
        return key;
    }

    void expand(StateKey state, int left, StepStack& steps) override {
        const Ends ends = Ends::of(state[0]);
        if (ends.head == none) {
            begin(left, steps);
            return;
        }
        unpack(ends, state);
        if (!graph_.mayGoOn(front_, left) ||
            (last_ && !front_.isFree[graph_.moves().node(*last_)])) {
            return;
        }
        for (const int next : graph_.exits(ends.head)) {
            if (front_.isFree[next] && suitsTheEnd(next, left)) {
                goOn(ends, next, left - 1, steps);
            }
        }
    }

private:
    static constexpr int none = 0xffff;

    /// `first` is kept only for a closed route, and `second` only where it fixes the direction.
    struct Ends {
        int head = none;
        int first = none;
        int second = none;
        int left = 0;

        static Ends of(std::uint64_t word) {
            const auto field = [&](int index) {
                return static_cast<int>(word >> 16 * index & none);
            };
            return {field(3), field(2), field(1), field(0)};
        }
        std::uint64_t packed() const {
            std::uint64_t word = 0;
            for (const int field : {head, first, second, left}) {
                word = word << 16 | field;
            }
            return word;
        }
    };

    Square square(int node) const { return graph_.moves().square(node); }

    bool suitsTheEnd(int node, int left) const {
        return !last_ || (square(node) == *last_) == (left == 1);
    }

    void begin(int left, StepStack& steps) {
        front_.isFree.assign(size_, 1);
        for (int node = 0; node < size_; ++node) {
            if ((first_ && square(node) != *first_) || !suitsTheEnd(node, left)) {
                continue;
            }
            pack({node, graph_.mustClose() ? node : none, none, left - 1});
            steps.push(key_, Move{square(node), square(node)});
            front_.isFree[node] = graph_.mustClose() ? 0 : 1;
        }
    }

    void goOn(Ends ends, int next, int left, StepStack& steps) {
        const Move move{square(ends.head), square(next)};
        if (ends.head == ends.first && !graph_.isDirected()) {
            ends.second = next;
        }
        ends.head = next;
        ends.left = left;
        pack(ends);
        if (left > 0 || !graph_.mustClose()) {
            steps.push(key_, move);
        } else if (front_.canClose[next]) {
            steps.push(key_, std::array{move, Move{move.to, square(ends.first)}});
        }
    }

    void pack(const Ends& ends) {
        key_.assign(2 + size_ / 64, 0);
        key_[0] = ends.packed();
        for (int node = 0; node < size_; ++node) {
            const std::uint64_t isFree = front_.isFree[node] && node != ends.head;
            key_[1 + node / 64] |= isFree << (node % 64);
        }
        context_.poll(1 + size_ / 16);
    }

    void unpack(const Ends& ends, StateKey key) {
        front_.head = ends.head;
        for (int node = 0; node < size_; ++node) {
            front_.isFree[node] = static_cast<char>(key[1 + node / 64] >> (node % 64) & 1);
        }
        front_.canClose.assign(size_, 0);
        if (graph_.mustClose()) {
            for (const int last : graph_.entries(ends.first)) {
                front_.canClose[last] =
                    static_cast<char>(ends.second == none || last > ends.second);
            }
        }
    }

    SearchContext& context_;
    RouteGraph graph_;
    int size_;
    std::optional<Square> first_;
    std::optional<Square> last_;
    RouteGraph::Front front_;
    std::vector<std::uint64_t> key_;
};

} // namespace

std::unique_ptr<StateSpace> visitingSpace(const SearchStart& start, const RouteRules& rules,
                                          SearchContext& context) {
    constexpr int mostSquares = 0xfff0;
    if (start.board.area() > mostSquares) {
        return nullptr;
    }
    return std::make_unique<VisitingSpace>(start, rules, context);
}

} // namespace caracole
