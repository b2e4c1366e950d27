#include "solver/puzzles/swap/states/state_tree.h"

#include <algorithm>
#include <bit>

namespace caracole::swapping {
namespace {

/// Nodes fill the bits below it, and never straddle two words.
constexpr int turnBit = 63;

int wordsFor(int nodes, int bitsPerNode) {
    return 1 + std::max(0, nodes - 1) / (turnBit / bitsPerNode);
}

/// The two placements differ by one step.
Step stepBetween(const Task& task, const Placement& before, const Placement& after) {
    const int kind = task.kindOf(std::ranges::mismatch(before, after).in1 - before.begin());
    Step step;
    std::ranges::set_difference(task.nodesOf(kind, before), task.nodesOf(kind, after), &step.from);
    std::ranges::set_difference(task.nodesOf(kind, after), task.nodesOf(kind, before), &step.to);
    return step;
}

} // namespace

void State::follow(const Task& task, const State& before, int piece, int to) {
    placement = before.placement;
    mover = nextMover(before.mover);
    const int first = task.firstPiece(task.kindOf(piece));
    const int last = task.firstPiece(task.kindOf(piece) + 1) - 1;
    for (; piece > first && placement[piece - 1] > to; --piece) {
        placement[piece] = placement[piece - 1];
    }
    for (; piece < last && placement[piece + 1] < to; ++piece) {
        placement[piece] = placement[piece + 1];
    }
    placement[piece] = to;
}

StatePacker::StatePacker(const Task& task)
    : task_(task), bitsPerNode_(std::bit_width(static_cast<unsigned>(task.graph().size()) | 1)),
      words_(wordsFor(task.pieceCount(), bitsPerNode_)) {}

KeyTable::Key StatePacker::pack(const State& state) {
    task_.context().poll(2 + std::ssize(words_));
    auto node = state.placement.begin();
    for (std::uint64_t& word : words_) {
        std::uint64_t bits = 0;
        for (int shift = 0; shift + bitsPerNode_ <= turnBit && node != state.placement.end();
             shift += bitsPerNode_) {
            bits |= static_cast<std::uint64_t>(*node++) << shift;
        }
        word = bits;
    }
    words_[0] |= static_cast<std::uint64_t>(state.mover == 1) << turnBit;
    return words_;
}

void StatePacker::unpack(KeyTable::Key words, State& state) const {
    const std::uint64_t mask = (std::uint64_t{1} << bitsPerNode_) - 1;
    state.placement.resize(task_.pieceCount());
    auto node = state.placement.begin();
    for (const std::uint64_t word : words) {
        for (int shift = 0; shift + bitsPerNode_ <= turnBit && node != state.placement.end();
             shift += bitsPerNode_) {
            *node++ = static_cast<int>(word >> shift & mask);
        }
    }
    state.mover = task_.hasTurns() ? static_cast<int>(words[0] >> turnBit) : noKind;
    task_.context().poll(std::ssize(words));
}

StateTree::StateTree(const Task& task)
    : task_(task), packer_(task), keys_(packer_.wordsPerKey(), task.context()),
      parents_(task.memory()) {}

KeyTable::Entry StateTree::insert(const State& state, int parent) {
    const KeyTable::Entry entry = keys_.insert(packer_.pack(state));
    if (entry.isNew) {
        parents_.push_back(parent);
    }
    return entry;
}

Steps StateTree::pathTo(int id) const {
    Steps steps(task_.memory());
    State later;
    State earlier;
    for (unpack(id, later); parents_[id] != noParent; std::swap(later, earlier)) {
        id = parents_[id];
        unpack(id, earlier);
        steps.push_back(stepBetween(task_, earlier.placement, later.placement));
    }
    std::ranges::reverse(steps);
    return steps;
}

} // namespace caracole::swapping
