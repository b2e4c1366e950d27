#include "solver/puzzles/capture/subset_table.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace caracole::capture {

SubsetTable::SubsetTable(const Field& field, const Legs& legs, SearchContext& context)
    : legs_(&legs), pawnCount_(field.pawnCount()), all_(everyPawn(field)),
      moves_(context.memory()) {
    const std::size_t width = stride();
    moves_.reserve(width << pawnCount_);
    const std::span<const int> toFinish = legs.row(field.finish()).first(width);
    moves_.assign(toFinish.begin(), toFinish.end());
    for (PawnSet left = 1; left <= all_; ++left) {
        context.poll(1 + pawnCount_ / 4);
        moves_.resize(moves_.size() + width, std::numeric_limits<int>::max());
        const std::span<int> best = std::span(moves_).last(width);
        for (PawnSet untried = left; untried != 0; untried &= untried - 1) {
            const int next = std::countr_zero(untried);
            const int rest = movesVia(next, left);
            const std::span<const int> toNext = legs.row(next);
            for (std::size_t from = 0; from < width; ++from) {
                best[from] = std::min(best[from], toNext[from] + rest);
            }
        }
    }
}

std::vector<int> SubsetTable::bestOrder() const {
    std::vector<int> order;
    int from = pawnCount_;
    for (PawnSet left = all_; left != 0; left ^= PawnSet{1} << from) {
        int next = 0;
        while ((left >> next & 1) == 0 ||
               (*legs_)(from, next) + movesVia(next, left) != movesLeft(from, left)) {
            ++next;
        }
        order.push_back(next);
        from = next;
    }
    return order;
}

} // namespace caracole::capture
