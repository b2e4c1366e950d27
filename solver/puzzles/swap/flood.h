#pragma once

#include "solver/puzzles/swap/task.h"

#include <queue>

namespace caracole::swapping {

/// The nodes that a breadth-first search has reached, and the way back from each. Starting again
/// costs only as much as the last search did, however large the board.
class Flood {
public:
    explicit Flood(const Task& task)
        : task_(task), previous_(task.graph().size(), MoveGraph::noNode, task.memory()),
          reached_(task.memory()) {}

    static constexpr auto anywhere = [](int /*node*/) { return true; };
    static constexpr auto nowhere = [](int /*node*/) { return false; };

    void restart(int source) {
        for (const int node : reached_) {
            previous_[node] = MoveGraph::noNode;
        }
        reached_.clear();
        add(source, source);
    }

    void add(int node, int previous) {
        previous_[node] = previous;
        reached_.push_back(node);
    }

    bool has(int node) const { return previous_[node] != MoveGraph::noNode; }
    /// The source first, then the others by their distance from it.
    const std::pmr::vector<int>& reached() const { return reached_; }

    /// Spreads along the graph over nodes that are `isOpen`, up to the nearest that `isWanted`.
    template <typename IsOpen, typename IsWanted>
    std::optional<int> find(int source, IsOpen isOpen, IsWanted isWanted) {
        restart(source);
        for (std::size_t next = 0; next < reached_.size();) {
            task_.context().poll();
            const int from = reached_[next++];
            if (isWanted(from)) {
                return from;
            }
            for (const int to : task_.graph().neighbours(from)) {
                if (!has(to) && isOpen(to)) {
                    add(to, from);
                }
            }
        }
        return std::nullopt;
    }

    template <typename IsOpen> void fill(int source, IsOpen isOpen) {
        find(source, isOpen, nowhere);
    }

    /// Whether two nodes are so far apart that `headFor` should be used rather than `find`.
    static bool areFarApart(const Task& task, int one, int other) {
        constexpr int farGap = 32;
        return task.squaredGap(one, other) > farGap * farGap;
    }

    /// Like `find` for one node, but always goes on from where it has come nearest as the crow
    /// flies. The way may not be the shortest, yet on a huge open board it is found at once.
    template <typename IsOpen> bool headFor(int source, int aim, IsOpen isOpen) {
        using Lead = std::pair<int, int>; // the gap to the aim, negated, and a node
        std::priority_queue leads{std::less(),
                                  std::pmr::vector<Lead>(1, {0, source}, task_.memory())};
        for (restart(source); !leads.empty() && !has(aim);) {
            task_.context().poll(4);
            const int from = leads.top().second;
            leads.pop();
            for (const int to : task_.graph().neighbours(from)) {
                if (!has(to) && isOpen(to)) {
                    add(to, from);
                    leads.emplace(-task_.squaredGap(to, aim), to);
                }
            }
        }
        return has(aim);
    }

    /// The steps from a node that was reached back to the source.
    Steps wayBack(int node) const {
        Steps steps(task_.memory());
        for (; previous_[node] != node; node = previous_[node]) {
            steps.push_back({node, previous_[node]});
        }
        return steps;
    }

private:
    const Task& task_;
    std::pmr::vector<int> previous_;
    std::pmr::vector<int> reached_;
};

} // namespace caracole::swapping
