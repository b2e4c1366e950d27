#pragma once

#include "solver/engines/key_table.h"
#include "solver/puzzles/swap/task.h"

#include <deque>

namespace caracole::swapping {

/// A placement, ascending within each kind so that like pieces are interchangeable, and a turn.
struct State {
    Placement placement;
    int mover = noKind;

    /// Becomes the state that follows when a piece of `before` goes to a node.
    void follow(const Task& task, const State& before, int piece, int to);
};

/// The states that a search has seen, packed and numbered, each with the one it was reached from.
class StateTree {
public:
    static constexpr int noParent = -1;

    explicit StateTree(const Task& task);

    /// A new state gets the parent; a known one keeps its own.
    KeyTable::Entry insert(const State& state, int parent);
    std::optional<int> find(const State& state) { return keys_.find(pack(state)); }
    void setParent(int id, int parent) { parents_[id] = parent; }
    void unpack(int id, State& state) const;

    /// The steps from the root to a state.
    Steps pathTo(int id) const;

private:
    KeyTable::Key pack(const State& state);

    const Task& task_;
    int bitsPerNode_;
    std::vector<std::uint64_t> words_;
    KeyTable keys_;
    std::pmr::deque<int> parents_;
};

} // namespace caracole::swapping
