// A widening beam search over states (last pawn taken, pawns left), one layer for each capture.
//
// The moves between two captures change nothing, so a state's successors are the pawns that a
// breadth-first search reaches, each at its true distance. A state is pruned only when its moves
// and a lower bound on the rest cannot beat the best route. A better route must therefore pass
// through a state that was dropped for lack of room, and the least estimate among those is a bound.

#include "solver/puzzles/capture/slider_search.h"

#include "solver/engines/key_table.h"
#include "solver/puzzles/capture/subset_table.h"

#include <algorithm>
#include <limits>
#include <optional>

namespace caracole::capture {
namespace {

constexpr int mostPawnsForEstimates = 20;

class Beam {
public:
    Beam(const Field& field, const Legs& legs, Walker& walker, SearchContext& context)
        : field_(&field), walker_(&walker), context_(&context), flood_(field, context),
          words_(field.pawnCount() / 64 + 2), keys_(words_, context), nextKeys_(words_, context),
          layer_(context.memory()), next_(context.memory()), trail_(context.memory()) {
        if (field.pawnCount() <= mostPawnsForEstimates) {
            table_.emplace(field, legs, context);
        }
    }

    /// Returns a bound on the routes that it has left unexplored.
    int sweep(std::size_t width) {
        int bound = std::numeric_limits<int>::max();
        begin();
        for (int left = field_->pawnCount(); left > 0 && !layer_.empty(); --left) {
            next_.clear();
            nextKeys_.clear();
            for (const State& state : layer_) {
                expand(state, left);
            }
            if (next_.size() > width) {
                std::ranges::nth_element(next_, next_.begin() + width, {}, [](const State& state) {
                    return std::pair(state.estimate, state.key);
                });
                bound = std::min(bound, next_[width].estimate);
                next_.resize(width);
            }
            advance();
        }
        for (const State& state : layer_) {
            if (context_->wouldImprove(state.estimate)) {
                walker_->takeInOrder(orderOf(state));
            }
        }
        return bound;
    }

private:
    struct State {
        int key;
        int stop;
        int moves;
        int estimate;
        int trail;
    };
    struct Capture {
        int pawn;
        int previous;
    };

    static bool has(KeyTable::Key key, int pawn) { return (key[pawn / 64] >> pawn % 64 & 1) != 0; }

    void begin() {
        key_.assign(words_, 0);
        for (int pawn = 0; pawn < field_->pawnCount(); ++pawn) {
            key_[pawn / 64] |= std::uint64_t{1} << pawn % 64;
        }
        keys_.clear();
        trail_.clear();
        layer_.assign(1, {keys_.insert(key_).id, field_->start(), field_->total(0), 0, -1});
    }

    void expand(const State& state, int left) {
        const KeyTable::Key key = keys_.key(state.key);
        const auto stands = [&](int pawn) { return has(key, pawn); };
        flood_.spread(field_->cellOf(state.stop), stands, [&](int cell, int moves) {
            if (!context_->wouldImprove(state.moves + moves + left - 1)) {
                return Flood::Next::Finish;
            }
            const int pawn = field_->pawnAt(cell);
            if (pawn == Field::noPawn || !stands(pawn)) {
                return Flood::Next::MoveOn;
            }
            key_.assign(key.begin(), key.end());
            key_[pawn / 64] ^= std::uint64_t{1} << pawn % 64;
            key_.back() = pawn;
            const int rest = table_ ? table_->movesLeft(pawn, key_[0]) : left - 1;
            add({0, pawn, state.moves + moves, state.moves + moves + rest, state.trail});
            return Flood::Next::Halt;
        });
    }

    void add(State state) {
        if (!context_->wouldImprove(state.estimate)) {
            return;
        }
        const KeyTable::Entry entry = nextKeys_.insert(key_);
        state.key = entry.id;
        if (entry.isNew) {
            next_.push_back(state);
        } else if (state.moves < next_[entry.id].moves) {
            next_[entry.id] = state;
        }
    }

    void advance() {
        std::swap(layer_, next_);
        std::swap(keys_, nextKeys_);
        for (State& state : layer_) {
            trail_.push_back({state.stop, state.trail});
            state.trail = static_cast<int>(trail_.size()) - 1;
        }
    }

    std::vector<int> orderOf(const State& state) const {
        std::vector<int> order;
        for (int step = state.trail; step >= 0; step = trail_[step].previous) {
            order.push_back(trail_[step].pawn);
        }
        std::ranges::reverse(order);
        return order;
    }

    const Field* field_;
    Walker* walker_;
    SearchContext* context_;
    Flood flood_;
    std::optional<SubsetTable> table_;
    int words_;
    std::vector<std::uint64_t> key_;
    KeyTable keys_;
    KeyTable nextKeys_;
    std::pmr::vector<State> layer_;
    std::pmr::vector<State> next_;
    std::pmr::vector<Capture> trail_;
};

} // namespace

void searchCaptureOrders(const Field& field, const Legs& legs, Walker& walker,
                         SearchContext& context) {
    Beam beam(field, legs, walker, context);
    for (std::size_t width = 16; !context.isSettled(); width *= 4) {
        const int bound = beam.sweep(width);
        context.proveBound(std::min(bound, context.best().value_or(bound)),
                           phrase("Capture", "A search through every order of taking the pawns "
                                             "found no shorter route."));
    }
}

} // namespace caracole::capture
