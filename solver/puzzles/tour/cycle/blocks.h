#pragma once

#include "solver/puzzles/tour/cycle/choices.h"

namespace caracole::tour {

/// A graph's blocks: its largest parts that no single node cuts in two. Every cycle lies within one
/// block. Blocks meet only in single nodes, and so form a tree below each root.
///
/// A block is its top, the node nearest the root, and its members. Blocks are numbered from the
/// leaves up, and a node is a member of one block only.
class Blocks {
public:
    Blocks(const Graph& graph, SearchContext& context);
    /// Counts only the open edges, and if asked those that are in.
    Blocks(const Graph& graph, const Choices& choices, bool withFixedEdges, SearchContext& context);

    /// Adds the blocks that can be reached from a root, unless an earlier root has reached it.
    void addFrom(int root);
    /// Takes back the last `addFrom`, which began with this block.
    void forgetFrom(int firstBlock);
    bool hasReached(int node) const { return visits_[node].number > 0; }

    int count() const { return static_cast<int>(tops_.size()); }
    int top(int block) const { return tops_[block]; }
    std::span<const int> members(int block) const {
        return {members_.data() + starts_[block], members_.data() + starts_[block + 1]};
    }
    /// The members and the top.
    int size(int block) const { return starts_[block + 1] - starts_[block] + 1; }
    /// The block of which a node is a member, or `none`.
    int of(int node) const { return visits_[node].block; }
    bool contains(int block, int node) const { return of(node) == block || top(block) == node; }

    /// Sorts each block's members, after the last `addFrom`.
    void sortMembers();
    /// Once sorted: a node's place among a block's members, the top coming after them all.
    int indexIn(int block, int node) const {
        return of(node) == block ? visits_[node].number - 1 : size(block) - 1;
    }
    int nodeAt(int block, int index) const {
        return index == size(block) - 1 ? top(block) : members_[starts_[block] + index];
    }

private:
    struct Visit {
        /// From 1: in the order of discovery, or after sorting within the block.
        int number = 0;
        int block = none;
    };
    struct Frame {
        int node;
        int nextArc;
        /// The lowest number that an edge from this node's subtree leads to.
        int lowest;
    };

    bool counts(int edge) const;
    void enter(int node);
    void leave();

    const Graph& graph_;
    const Choices* choices_ = nullptr;
    bool withFixedEdges_ = true;
    SearchContext& context_;
    int visitCount_ = 0;
    Vector<Visit> visits_;
    Vector<Frame> frames_;
    Vector<int> unassigned_;
    Vector<int> tops_;
    Vector<int> members_;
    Vector<int> starts_;
};

} // namespace caracole::tour
