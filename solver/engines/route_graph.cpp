#include "solver/engines/route_graph.h"

#include <algorithm>
#include <numeric>

namespace caracole {

// Moves along rows and along columns alternate, and so do the colours. So in one of its two
// directions a loop that must turn leaves every dark square along a row, and every light one along
// a column.
RouteGraph::RouteGraph(const Board& board, const RouteRules& rules, SearchContext& context)
    : context_(context), moves_(board, rules.piece, context), isDirected_(rules.mustTurn),
      mustClose_(rules.mustClose), exits_(moves_.size()), entries_(moves_.size()) {
    for (int from = 0; from < moves_.size(); ++from) {
        for (const int to : moves_.neighbours(from)) {
            const bool isAlongRow = moves_.square(from).row == moves_.square(to).row;
            if (!isDirected_ || board.isDark(moves_.square(from)) == isAlongRow) {
                exits_[from].push_back(to);
                entries_[to].push_back(from);
            }
        }
    }
    findClasses();
}

// Levels rise by one along each move of a spanning forest. What the other moves miss that by has a
// greatest common divisor, and up to multiples of it they all rise by one.
void RouteGraph::findClasses() {
    std::vector<std::optional<int>> levels(moves_.size());
    std::vector<int> open;
    const auto settle = [&](int node, int level) {
        if (levels[node]) {
            classCount_ = std::gcd(classCount_, level - *levels[node]);
        } else {
            levels[node] = level;
            open.push_back(node);
        }
    };
    for (int root = 0; root < moves_.size(); ++root) {
        settle(root, levels[root].value_or(0));
        while (!open.empty()) {
            const int node = open.back();
            open.pop_back();
            for (const int next : exits_[node]) {
                settle(next, *levels[node] + 1);
            }
            for (const int previous : entries_[node]) {
                settle(previous, *levels[node] - 1);
            }
        }
    }
    classCount_ = std::max(classCount_, 1);
    for (const std::optional<int> level : levels) {
        classes_.push_back((*level % classCount_ + classCount_) % classCount_);
    }
}

bool RouteGraph::mayGoOn(Front& front, int left) {
    keepReachable(front);
    if (std::ssize(reached_) < left) {
        return false;
    }
    if (mustClose_) {
        dropDeadEnds(front);
    }
    supply_.assign(classCount_, 0);
    const int lastClass = (classes_[front.head] + left) % classCount_;
    bool hasEnd = false;
    for (const int node : reached_) {
        if (mustClose_) {
            supply_[classes_[node]] += front.isFree[node];
            hasEnd = hasEnd || (front.isFree[node] && front.canClose[node]);
        } else if (isPassable(front, node)) {
            ++supply_[classes_[node]];
        } else if (!hasEnd && classes_[node] == lastClass) {
            ++supply_[lastClass];
            hasEnd = true;
        }
    }
    for (int ahead = 1; ahead <= classCount_; ++ahead) {
        const int needed = (left - ahead + classCount_) / classCount_;
        if (supply_[(classes_[front.head] + ahead) % classCount_] < needed) {
            return false;
        }
    }
    return hasEnd || !mustClose_;
}

void RouteGraph::keepReachable(Front& front) {
    isReached_.assign(moves_.size(), 0);
    reached_.clear();
    const auto leave = [&](int node) {
        for (const int next : exits_[node]) {
            if (front.isFree[next] && !isReached_[next]) {
                isReached_[next] = 1;
                reached_.push_back(next);
            }
        }
    };
    leave(front.head);
    for (std::size_t next = 0; next < reached_.size();) {
        leave(reached_[next++]);
    }
    front.isFree.swap(isReached_);
    context_.poll(4 + std::ssize(reached_) / 2);
}

/// Whether the route could enter the node, and leave it for another.
bool RouteGraph::isPassable(const Front& front, int node) const {
    int waysIn = 0;
    int wayIn = 0;
    for (const int previous : entries_[node]) {
        if (front.isFree[previous] || previous == front.head) {
            wayIn = previous;
            if (++waysIn == 2) {
                break;
            }
        }
    }
    return waysIn > 0 && (front.canClose[node] || std::ranges::any_of(exits_[node], [&](int next) {
                              return front.isFree[next] && (waysIn > 1 || next != wayIn);
                          }));
}

void RouteGraph::dropDeadEnds(Front& front) {
    doubtful_ = reached_;
    while (!doubtful_.empty()) {
        const int node = doubtful_.back();
        doubtful_.pop_back();
        if (front.isFree[node] && !isPassable(front, node)) {
            front.isFree[node] = 0;
            const std::span<const int> neighbours = moves_.neighbours(node);
            doubtful_.insert(doubtful_.end(), neighbours.begin(), neighbours.end());
        }
    }
}

} // namespace caracole
