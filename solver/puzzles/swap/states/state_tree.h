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

/// Turns states into keys, and back.
class StatePacker {
public:
    explicit StatePacker(const Task& task);

    int wordsPerKey() const { return static_cast<int>(words_.size()); }
    /// Valid until the next call.
    KeyTable::Key pack(const State& state);
    void unpack(KeyTable::Key words, State& state) const;

private:
    const Task& task_;
    int bitsPerNode_;
    std::vector<std::uint64_t> words_;
};

/// The states that a search has seen, packed and numbered, each with the one it was reached from.
class StateTree {
public:
    static constexpr int noParent = -1;

    explicit StateTree(const Task& task);

    /// A new state gets the parent; a known one keeps its own.
    KeyTable::Entry insert(const State& state, int parent);
    std::optional<int> find(const State& state) { return keys_.find(packer_.pack(state)); }
    void setParent(int id, int parent) { parents_[id] = parent; }
    void unpack(int id, State& state) const { packer_.unpack(keys_.key(id), state); }

    /// The steps from the root to a state.
    Steps pathTo(int id) const;

private:
    const Task& task_;
    StatePacker packer_;
    KeyTable keys_;
    std::pmr::deque<int> parents_;
};

} // namespace caracole::swapping
