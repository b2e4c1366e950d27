#include "solver/puzzles/capture/flood.h"
#include "solver/puzzles/capture/search.h"
#include "solver/puzzles/capture/subset_table.h"

#include <algorithm>
#include <array>
#include <bit>

namespace caracole::capture {
namespace {

constexpr int mostPawnsInASet = 63;
constexpr int mostPawnsToTabulate = 20;

class CaptureSpace final : public StateSpace {
public:
    CaptureSpace(const SearchStart& start, SearchContext& context)
        : context_(context), field_(start, context), legs_(measureLegs(field_, context)),
          distances_(context.memory()) {
        measureDistances();
        if (field_.pawnCount() <= mostPawnsToTabulate) {
            table_.emplace(field_, legs_, context);
        }
    }

    std::vector<std::uint64_t> start() const override {
        return {static_cast<std::uint64_t>(field_.cellOf(field_.start())), everyPawn(field_)};
    }

    void expand(StateKey state, int left, StepStack& steps) override {
        const int from = static_cast<int>(state[0]);
        const PawnSet pawns = state[1];
        for (const int step : field_.steps()) {
            for (int to = from + step; field_.isOpen(to); to += step) {
                const int pawn = field_.pawnAt(to);
                const PawnSet rest = pawn == Field::noPawn ? pawns : pawns & ~(PawnSet{1} << pawn);
                if (fewestMoves(to, rest) < left) {
                    steps.push(std::array{static_cast<std::uint64_t>(to), rest},
                               Move{field_.square(from), field_.square(to)});
                }
                if (!field_.piece().slides() || rest != pawns) {
                    break;
                }
            }
        }
    }

private:
    /// A slider passes through pawns here, as it does for the legs.
    void measureDistances() {
        Flood flood(field_, context_);
        for (int stop = 0; stop <= field_.start(); ++stop) {
            auto& moves = distances_.emplace_back(field_.cellCount(), 0);
            flood.fill(field_.cellOf(stop), [](int /*pawn*/) { return false; });
            for (const int cell : flood.reached()) {
                moves[cell] = flood.movesTo(cell);
            }
        }
    }

    /// A lower bound, which is 0 only when the puzzle is solved.
    int fewestMoves(int cell, PawnSet pawns) const {
        context_.poll(1 + field_.pawnCount() / 8);
        if (pawns == 0) {
            return field_.isClosed() ? distances_[field_.start()][cell] : 0;
        }
        const int afterFirst = table_ ? 0 : spanningTree(pawns);
        int fewest = std::numeric_limits<int>::max();
        for (PawnSet untried = pawns; untried != 0; untried &= untried - 1) {
            const int next = std::countr_zero(untried);
            const int rest =
                table_ ? table_->movesLeft(next, pawns ^ (PawnSet{1} << next)) : afterFirst;
            fewest = std::min(fewest, distances_[next][cell] + rest);
        }
        return fewest;
    }

    /// The shortest legs that join these pawns, by Prim's algorithm, and one more to the finish.
    int spanningTree(PawnSet pawns) const {
        std::array<int, mostPawnsInASet> gaps{};
        gaps.fill(std::numeric_limits<int>::max());
        int total = 0;
        int lastLeg = std::numeric_limits<int>::max();
        int joined = std::countr_zero(pawns);
        gaps[joined] = 0;
        while (pawns != 0) {
            context_.poll(1 + std::popcount(pawns) / 8);
            total += gaps[joined];
            lastLeg = std::min(lastLeg, legs_(joined, field_.finish()));
            pawns ^= PawnSet{1} << joined;
            int nearest = std::countr_zero(pawns);
            for (PawnSet untried = pawns; untried != 0; untried &= untried - 1) {
                const int other = std::countr_zero(untried);
                gaps[other] = std::min(gaps[other], legs_(joined, other));
                nearest = gaps[other] < gaps[nearest] ? other : nearest;
            }
            joined = nearest;
        }
        return total + lastLeg;
    }

    SearchContext& context_;
    Field field_;
    Legs legs_;
    /// From each pawn, and then the start, to every cell.
    std::pmr::vector<std::pmr::vector<int>> distances_;
    std::optional<SubsetTable> table_;
};

} // namespace

std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context) {
    if (Rules::of(start.puzzle).targetCount(start.board) > mostPawnsInASet) {
        return nullptr;
    }
    return std::make_unique<CaptureSpace>(start, context);
}

} // namespace caracole::capture
