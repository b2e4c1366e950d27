#include "solver/puzzles/swap/words/kind_needs.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace caracole::swapping::words {

KindNeeds::KindNeeds(const WordBoard& board, int kind, Distances& distances)
    : board_(board), kind_(kind), pieceCount_(std::popcount(board.at(Start)[kind])),
      entries_(board.task().memory()), prospects_(board.task().memory()) {
    if (!board.task().countsPlays()) {
        ways_ = {wayTo(Start, distances), wayTo(Goal, distances)};
    }
    resize(6);
}

KindNeeds::Way KindNeeds::wayTo(End end, Distances& distances) const {
    const Task& task = board_.task();
    const auto targets = task.nodesOf(kind_, end == Start ? task.start() : task.goal());
    Way way{Assignment(targets, distances, task.context()), {}};
    for (const int target : targets) {
        auto& within = way.within.emplace_back();
        const std::span<const int> table = distances.to(target);
        for (int cell = 0; cell < board_.size(); ++cell) {
            if (const int distance = table[board_.node(cell)]; distance < board_.size()) {
                within[distance] |= only(cell);
            }
        }
        std::partial_sum(within.begin(), within.end(), within.begin(), std::bit_or());
    }
    return way;
}

void KindNeeds::resize(int bits) {
    prospects_.clear();
    prospects_.resize(std::max<std::size_t>(1, pieceCount_) << bits);
    entries_.assign(std::size_t{1} << bits, Entry());
    slotBits_ = bits;
    evictions_ = 0;
    board_.task().context().poll(std::ssize(prospects_));
}

std::size_t KindNeeds::slotOf(Cells cells) const {
    return (cells ^ cells >> 29) * 0x9e3779b97f4a7c15 >> (64 - slotBits_);
}

bool KindNeeds::mayGrow() const {
    const std::size_t bytes = 4 * prospects_.size() * sizeof(ByEnd<Prospect>);
    return bytes <= std::min(32 * mebibyte, board_.task().memory()->available() / 8);
}

void KindNeeds::arrange(Cells cells) {
    if (evictions_ > entries_.size() && mayGrow()) {
        resize(slotBits_ + 2);
    }
    current_ = slotOf(cells);
    if (entries_[current_].cells == cells) {
        return;
    }
    evictions_ += std::exchange(entries_[current_].cells, cells) != 0 ? 1 : 0;
    nodes_.clear();
    forEachCell(cells, [&](int cell) { nodes_.push_back(board_.node(cell)); });
    for (const End end : bothEnds) {
        if (ways_.empty()) {
            measurePlays(end);
        } else {
            measureMoves(end);
        }
    }
}

// A piece that steps may take another's target, if that one goes on to a third, and so on to the
// target that has come free. A step gains at most 1, so only chains that cost 0 or 1 matter.
void KindNeeds::measureMoves(End end) {
    auto& [assignment, within] = ways_[end];
    assignment.arrange(nodes_);
    entries_[current_].needs[end] = assignment.cost();
    const int count = static_cast<int>(pieceCount_);
    findChains(assignment);
    for (int piece = 0; piece < count; ++piece) {
        const int freed = assignment.targetOf(nodes_[piece]);
        const int own = assignment.pricedDistance(nodes_[piece], freed);
        const auto near = [&](Targets targets, int gain) {
            Cells cells = 0;
            forEachCell(targets, [&](int target) {
                const int distance = own + assignment.priceOf(target) - gain;
                cells |= distance < 0 ? 0 : within[target][std::min(distance, mostCells)];
            });
            return cells;
        };
        prospects_[current_ * pieceCount_ + piece][end] = {
            near(freeChains_[freed], 1),
            near(freeChains_[freed], 0) | near(cheapChains_[freed] & ~freeChains_[freed], 1)};
    }
    board_.task().context().poll(2 + count * count / 8);
}

void KindNeeds::findChains(const Assignment& assignment) {
    const int count = static_cast<int>(pieceCount_);
    std::fill_n(freeChains_.begin(), count, 0);
    std::fill_n(cheapChains_.begin(), count, 0);
    for (int left = 0; left < count; ++left) {
        const int node = assignment.nodeFor(left);
        const int own = assignment.pricedDistance(node, left);
        for (int taken = 0; taken < count; ++taken) {
            const int cost = assignment.pricedDistance(node, taken) - own;
            freeChains_[taken] |= static_cast<Targets>(cost == 0) << left;
            cheapChains_[taken] |= static_cast<Targets>(cost <= 1) << left;
        }
    }
    // Warshall's closure, without branches, which could not be predicted.
    for (int via = 0; via < count; ++via) {
        const Targets free = freeChains_[via];
        const Targets cheap = cheapChains_[via];
        for (int freed = 0; freed < count; ++freed) {
            const Targets ifFree = 0 - (freeChains_[freed] >> via & 1);
            const Targets ifCheap = 0 - (cheapChains_[freed] >> via & 1);
            freeChains_[freed] |= ifFree & free;
            cheapChains_[freed] |= (ifFree & cheap) | (ifCheap & free);
        }
    }
}

void KindNeeds::measurePlays(End end) {
    const Cells cells = entries_[current_].cells;
    const Cells targets = board_.at(end)[kind_];
    entries_[current_].needs[end] = std::popcount(cells & ~targets);
    std::size_t index = current_ * pieceCount_;
    forEachCell(cells, [&](int cell) {
        prospects_[index++][end] =
            has(targets, cell) ? Prospect{0, targets} : Prospect{targets, allCells};
    });
}

} // namespace caracole::swapping::words
