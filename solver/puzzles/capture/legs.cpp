// Breadth-first search from 64 stops at once, one bit each. A cell is handled once for each
// distinct distance at which the stops reach it, and stops that lie close together have few.

#include "solver/puzzles/capture/legs.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace caracole::capture {
namespace {

class Waves {
public:
    static constexpr int width = 64;

    Waves(const Field& field, Legs& legs, SearchContext& context)
        : field_(&field), legs_(&legs), context_(&context),
          unseen_(field.cellCount(), context.memory()),
          arriving_(field.cellCount(), context.memory()), front_(context.memory()),
          touched_(field.position().board.area() + 1, context.memory()) {}

    /// Measures from the stops `first` to `end` - 1 to every pawn before `end`, and to the finish.
    void measureFrom(int first, int end) {
        first_ = first;
        end_ = end;
        const Sources all = ~Sources{0} >> (width - (end - first));
        for (int cell = 0; cell < field_->cellCount(); ++cell) {
            unseen_[cell] = field_->isOpen(cell) ? all : 0;
        }
        context_->poll(field_->cellCount() / 8);
        const int targets = std::min(end, field_->pawnCount()) + (field_->isClosed() ? 1 : 0);
        missing_ = targets * (end - first);
        for (int stop = first; stop < end; ++stop) {
            send(Sources{1} << (stop - first), field_->cellOf(stop));
        }
        for (int moves = 0; arrive(moves); ++moves) {
            field_->piece().slides() ? slide() : leap();
        }
    }

private:
    using Sources = std::uint64_t;

    struct Crest {
        int cell;
        Sources sources;
    };

    /// Has no branch, since this is the hot spot and no branch here could be predicted.
    void send(Sources sources, int cell) {
        const Sources before = arriving_[cell];
        arriving_[cell] = before | sources;
        touched_[touchedCount_] = cell;
        touchedCount_ += static_cast<std::size_t>(before == 0) & (sources != 0 ? 1 : 0);
    }

    void leap() {
        for (const auto [from, sources] : front_) {
            context_->poll();
            for (const int step : field_->steps()) {
                send(sources & unseen_[from + step], from + step);
            }
        }
    }

    void slide() {
        for (const auto [from, sources] : front_) {
            context_->poll(2);
            for (const int step : field_->steps()) {
                Sources sliding = sources;
                for (int cell = from + step; (sliding &= unseen_[cell]) != 0; cell += step) {
                    send(sliding, cell);
                }
            }
        }
    }

    /// Makes the cells just reached the new front. Returns whether any leg is still unknown.
    bool arrive(int moves) {
        const int home = field_->isClosed() ? field_->cellOf(field_->finish()) : -1;
        front_.resize(std::exchange(touchedCount_, 0));
        for (std::size_t index = 0; index < front_.size(); ++index) {
            const int cell = touched_[index];
            const Sources sources = std::exchange(arriving_[cell], 0);
            unseen_[cell] &= ~sources;
            front_[index] = {cell, sources};
            if (const int pawn = field_->pawnAt(cell); pawn != Field::noPawn && pawn < end_) {
                record(sources, pawn, moves);
            } else if (cell == home) {
                record(sources, field_->finish(), moves);
            }
        }
        return missing_ > 0 && !front_.empty();
    }

    void record(Sources sources, int stop, int moves) {
        for (; sources != 0; sources &= sources - 1) {
            legs_->set(first_ + std::countr_zero(sources), stop, moves);
            --missing_;
        }
    }

    const Field* field_;
    Legs* legs_;
    SearchContext* context_;
    int first_ = 0;
    int end_ = 0;
    int missing_ = 0;
    std::pmr::vector<Sources> unseen_;
    std::pmr::vector<Sources> arriving_;
    std::pmr::vector<Crest> front_;
    std::pmr::vector<int> touched_;
    std::size_t touchedCount_ = 0;
};

} // namespace

Legs measureLegs(const Field& field, SearchContext& context) {
    Legs legs(field.stopCount(), context);
    Waves waves(field, legs, context);
    for (int first = 0; first <= field.start(); first += Waves::width) {
        waves.measureFrom(first, std::min(first + Waves::width, field.start() + 1));
    }
    return legs;
}

} // namespace caracole::capture
