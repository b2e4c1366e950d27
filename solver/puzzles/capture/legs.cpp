// Breadth-first search from 64 stops at once, one bit each. A cell is handled once for each
// distinct distance at which the stops reach it, and stops that lie close together have few.

#include "solver/puzzles/capture/legs.h"

#include "solver/puzzles/capture/flood.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace caracole::capture {
namespace {

class Waves {
public:
    static constexpr int width = 64;

    Waves(const Field& field, Legs& legs, SearchContext& context)
        : field_(&field), legs_(&legs), context_(&context), radii_(field.stopCount()),
          cells_(field.cellCount(), context.memory()), front_(context.memory()),
          touched_(field.position().board.area() + 1, context.memory()) {}

    /// Measures from the stops `first` to `end` - 1: from a pawn to the `nearest` of those with
    /// lower numbers, and from the start and the finish to every pawn.
    void measureFrom(int first, int end, int nearest) {
        first_ = first;
        spreading_ = ~Sources{0} >> (width - (end - first));
        for (int cell = 0; cell < field_->cellCount(); ++cell) {
            cells_[cell].unseen = field_->isOpen(cell) ? spreading_ : 0;
        }
        context_->poll(field_->cellCount() / 8);
        const int pawns = field_->pawnCount();
        for (int stop = first; stop < end; ++stop) {
            wanted_[stop - first] = stop < pawns ? std::min(nearest, stop) + 1 : pawns;
            send(Sources{1} << (stop - first), field_->cellOf(stop));
        }
        for (int moves = 0; touchedCount_ > 0; ++moves) {
            arrive(moves);
            field_->piece().slides() ? slide() : leap();
        }
    }

    /// Every leg from this stop that is no longer has been measured.
    int radius(int stop) const { return radii_[stop]; }

private:
    using Sources = std::uint64_t;

    struct Cell {
        Sources unseen = 0;
        Sources arriving = 0;
    };
    struct Crest {
        int cell;
        Sources sources;
    };

    /// Has no branch, since this is the hot spot and no branch here could be predicted.
    void send(Sources sources, int cell) {
        const Sources before = cells_[cell].arriving;
        cells_[cell].arriving = before | sources;
        touched_[touchedCount_] = cell;
        touchedCount_ += static_cast<std::size_t>(before == 0) & (sources != 0 ? 1 : 0);
    }

    void leap() {
        for (const auto [from, sources] : front_) {
            context_->poll();
            const Sources leaping = sources & spreading_;
            for (const int step : field_->steps()) {
                send(leaping & cells_[from + step].unseen, from + step);
            }
        }
    }

    void slide() {
        for (const auto [from, sources] : front_) {
            context_->poll(2);
            for (const int step : field_->steps()) {
                Sources sliding = sources & spreading_;
                for (int cell = from + step; (sliding &= cells_[cell].unseen) != 0; cell += step) {
                    send(sliding, cell);
                }
            }
        }
    }

    /// Makes the cells just reached the new front.
    void arrive(int moves) {
        front_.resize(std::exchange(touchedCount_, 0));
        for (std::size_t index = 0; index < front_.size(); ++index) {
            const int cell = touched_[index];
            const Sources sources = std::exchange(cells_[cell].arriving, 0);
            cells_[cell].unseen &= ~sources;
            front_[index] = {cell, sources};
            if (const int pawn = field_->pawnAt(cell); pawn != Field::noPawn) {
                record(sources, pawn, moves);
            }
        }
    }

    void record(Sources sources, int pawn, int moves) {
        for (; sources != 0; sources &= sources - 1) {
            const int source = std::countr_zero(sources);
            legs_->set(first_ + source, pawn, moves);
            if (pawn <= first_ + source && --wanted_[source] == 0) {
                spreading_ ^= Sources{1} << source;
                radii_[first_ + source] = moves;
            }
        }
    }

    const Field* field_;
    Legs* legs_;
    SearchContext* context_;
    std::vector<int> radii_;
    int first_ = 0;
    /// The sources that have pawns left to reach, and how many each has.
    Sources spreading_ = 0;
    std::array<int, width> wanted_{};
    std::pmr::vector<Cell> cells_;
    std::pmr::vector<Crest> front_;
    std::pmr::vector<int> touched_;
    std::size_t touchedCount_ = 0;
};

/// How far one move of a leaper or king can go.
class LongestStep {
public:
    explicit LongestStep(const Piece& piece) {
        for (const Offset step : piece.steps()) {
            straight_ = std::max(straight_, step.rows);
            taxicab_ = std::max(taxicab_, step.rows + step.columns);
        }
    }

    int leastMoves(Offset way) const {
        const int rows = std::abs(way.rows);
        const int columns = std::abs(way.columns);
        return std::max((std::max(rows, columns) + straight_ - 1) / straight_,
                        (rows + columns + taxicab_ - 1) / taxicab_);
    }

private:
    int straight_ = 1;
    int taxicab_ = 1;
};

void boundUnmeasuredLegs(const Field& field, const Waves& waves, Legs& legs,
                         SearchContext& context) {
    const int parityBit = field.piece().changesColour() ? 1 : 0;
    const std::span<const int> fromStart = legs.row(field.start());
    const LongestStep stride(field.piece());
    std::vector<Square> squares;
    for (int from = 0; from < field.pawnCount(); ++from) {
        context.poll(1 + from / 4);
        squares.push_back(field.squareOf(from));
        for (int to = 0; to < from; ++to) {
            if (legs(from, to) == 0) {
                const int least = std::max({waves.radius(from) + 1, waves.radius(to) + 1,
                                            stride.leastMoves(squares[from] - squares[to])});
                legs.set(from, to, least + ((least + fromStart[from] + fromStart[to]) & parityBit));
            }
        }
    }
}

} // namespace

Legs measureLegs(const Field& field, SearchContext& context, int nearest) {
    Legs legs(field.stopCount(), context);
    Waves waves(field, legs, context);
    const int end = field.isClosed() ? field.stopCount() : field.start() + 1;
    for (int first = 0; first < end; first += Waves::width) {
        waves.measureFrom(first, std::min(first + Waves::width, end), nearest);
    }
    if (nearest < field.pawnCount()) {
        boundUnmeasuredLegs(field, waves, legs, context);
    }
    return legs;
}

void blockFirstLegs(const Field& field, Legs& legs, SearchContext& context) {
    Flood flood(field, context);
    flood.fill(field.cellOf(field.start()), [](int /*pawn*/) { return true; });
    for (int pawn = 0; pawn < field.pawnCount(); ++pawn) {
        legs.set(field.start(), pawn, flood.movesTo(field.cellOf(pawn)));
    }
}

} // namespace caracole::capture
