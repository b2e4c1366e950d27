#include "solver/puzzles/swap/move_counts/projection.h"

#include <algorithm>
#include <bit>

namespace caracole::swapping {
namespace {

constexpr int outside = -1;
constexpr int unnumbered = -1;
constexpr int mostClasses = 7;

} // namespace

Projection::Projection(const Task& task, const Arcs& arcs)
    : task_(task), arcs_(arcs), places_(task.graph().size(), outside, task.memory()),
      labels_(1 << patternBits, task.memory()), changes_(task.memory()) {}

template <typename Visit> void Projection::forEachArc(Visit visit) const {
    for (const int node : nodes_) {
        task_.context().poll(1 + std::ssize(arcs_.at(node)) / 16);
        for (const int arc : arcs_.at(node)) {
            if (arcs_[arc].from == node || places_[arcs_[arc].from] == outside) {
                visit(arc);
            }
        }
    }
}

bool Projection::focusOn(std::span<const int> nodes, std::span<const double> counts) {
    for (const int node : nodes_) {
        places_[node] = outside;
    }
    nodes_.assign(nodes.begin(), nodes.end());
    const int size = static_cast<int>(nodes.size());
    for (int place = 0; place < size; ++place) {
        places_[nodes[place]] = place;
    }
    const int classCount = classifyKinds(counts);
    bitsPerSquare_ = std::bit_width(static_cast<unsigned>(classCount));
    if (classCount < 2 || bitsPerSquare_ * size > patternBits) {
        return false;
    }
    start_ = 0;
    goal_ = 0;
    for (int place = 0; place < size; ++place) {
        start_ |= patternOf(arcs_.startOn(nodes[place]), place);
        goal_ |= patternOf(arcs_.goalOn(nodes[place]), place);
    }
    moves_.clear();
    usage_.clear();
    moveNumbers_.assign((classCount + 1) * (size + 1) * (size + 1), unnumbered);
    forEachArc([&](int arc) {
        if (counts[arc] > tolerance) {
            const int move = moveOf(arcs_[arc]);
            usage_.resize(moves_.size());
            usage_[move] += counts[arc];
        }
    });
    return true;
}

/// Numbers the classes from 1, and returns how many there are.
int Projection::classifyKinds(std::span<const double> counts) {
    classes_.assign(task_.kindCount(), 0);
    int classCount = 0;
    const auto addClass = [&] { return classCount = std::min(classCount + 1, mostClasses); };
    forEachArc([&](int arc) {
        if (counts[arc] > tolerance && classes_[arcs_[arc].kind] == 0) {
            classes_[arcs_[arc].kind] = addClass();
        }
    });
    if (std::ranges::count(classes_, 0) > 0) {
        std::ranges::replace(classes_, 0, addClass());
    }
    return classCount;
}

Projection::Pattern Projection::patternOf(int kind, int place) const {
    return kind == noKind || place == outside ? 0 : classes_[kind] << (place * bitsPerSquare_);
}

/// The number of the arc's projected move, which is added if it is new.
int Projection::moveOf(const Arc& arc) {
    const int from = places_[arc.from];
    const int to = places_[arc.to];
    const int ends = static_cast<int>(nodes_.size()) + 1;
    int& number = moveNumbers_[(classes_[arc.kind] * ends + from + 1) * ends + to + 1];
    if (number == unnumbered) {
        const auto maskOf = [&](int place) {
            return place == outside ? 0 : ((1 << bitsPerSquare_) - 1) << (place * bitsPerSquare_);
        };
        number = static_cast<int>(moves_.size());
        moves_.push_back(
            {maskOf(from) | maskOf(to), patternOf(arc.kind, from), patternOf(arc.kind, to)});
    }
    return number;
}

std::optional<std::vector<int>> Projection::lightestPlan(std::span<const int> weights) {
    measure(weights);
    if (labels_[goal_].distance == unit) {
        return std::nullopt;
    }
    std::vector<int> plan(usage_.size());
    for (Pattern pattern = goal_; pattern != start_;) {
        const int move = labels_[pattern].lastMove;
        ++plan[move];
        pattern ^= moves_[move].before ^ moves_[move].after;
    }
    return plan;
}

void Projection::measure(std::span<const int> weights) {
    undoChanges(0);
    for (std::size_t move = 0; move < weights.size(); ++move) {
        moves_[move].weight = weights[move];
    }
    relabel(start_, {.distance = 0});
    spread(0, 1);
}

void Projection::relabel(Pattern pattern, Label label) {
    changes_.push_back({pattern, label.distance, labels_[pattern]});
    labels_[pattern] = label;
}

/// Tries a range of moves from the pattern of one change.
void Projection::relax(Change from, int firstMove, int endMove) {
    const int goalDistance = labels_[goal_].distance;
    if (from.distance != labels_[from.pattern].distance || from.distance >= goalDistance) {
        return;
    }
    // The hottest loop of the cuts. A branch on whether a move applies would be mispredicted.
    for (int move = firstMove; move < endMove; ++move) {
        const PatternMove& rule = moves_[move];
        const int applies = (from.pattern & rule.mask) == rule.before ? 1 : 0;
        const Pattern next = from.pattern ^ (rule.before ^ rule.after) * applies;
        const int distance = from.distance + rule.weight;
        if (distance < std::min(labels_[next].distance, goalDistance)) {
            relabel(next, {distance, move});
        }
    }
}

/// Passes on each change from the given one, but gives up once the goal is nearer than `floor`.
void Projection::spread(std::size_t firstChange, int floor) {
    for (std::size_t next = firstChange; next < changes_.size() && labels_[goal_].distance >= floor;
         ++next) {
        task_.context().poll(1 + std::ssize(moves_) / 16);
        relax(changes_[next], 0, static_cast<int>(moves_.size()));
    }
}

void Projection::undoChanges(std::size_t kept) {
    for (; changes_.size() > kept; changes_.pop_back()) {
        labels_[changes_.back().pattern] = changes_.back().old;
    }
}

/// Lowers a move's weight, unless that makes some plan lighter than the lightest so far.
bool Projection::tryWeight(int move, int weight) {
    const int lightest = labels_[goal_].distance;
    const std::size_t known = changes_.size();
    moves_[move].weight = weight;
    task_.context().poll(1 + std::ssize(changes_) / 16);
    for (std::size_t change = 0; change < known; ++change) {
        relax(changes_[change], move, move + 1);
    }
    spread(known, lightest);
    if (labels_[goal_].distance == lightest) {
        return true;
    }
    undoChanges(known);
    moves_[move].weight = unit;
    return false;
}

// The most that each move adds to the distance from the start, capped at the goal's. Along any plan
// these gains sum to the goal's distance or more, whatever the distances are, so the cut is valid
// even if they were found badly.
std::vector<int> Projection::leastWeights() const {
    const int lightest = labels_[goal_].distance;
    std::vector<int> weights(moves_.size());
    for (const Change& change : changes_) {
        task_.context().poll(1 + std::ssize(moves_) / 16);
        for (std::size_t move = 0; move < moves_.size(); ++move) {
            const PatternMove& rule = moves_[move];
            if ((change.pattern & rule.mask) == rule.before) {
                const Pattern next = change.pattern ^ rule.before ^ rule.after;
                const int gain =
                    std::min(labels_[next].distance, lightest) - labels_[change.pattern].distance;
                weights[move] = std::max(weights[move], gain);
            }
        }
    }
    return weights;
}

lp::Row Projection::cut(std::span<const int> weights, std::span<const double> reducedCosts) {
    measure(weights);
    const int lightest = labels_[goal_].distance;
    std::vector<std::pair<double, int>> unused;
    forEachArc([&](int arc) {
        if (const int move = moveOf(arcs_[arc]); move >= std::ssize(usage_)) {
            unused.emplace_back(reducedCosts[arc], move);
        }
    });
    std::ranges::sort(unused);
    std::vector<bool> isTried(moves_.size());
    for (const auto& [reducedCost, move] : unused) {
        if (!isTried[move] && !tryWeight(move, 0)) {
            tryWeight(move, lightest / 2);
        }
        isTried[move] = true;
    }

    const std::vector<int> least = leastWeights();
    lp::Row row{.lower = lightest > 0 ? 1.0 : 0.0};
    forEachArc([&](int arc) {
        if (const int weight = least[moveOf(arcs_[arc])]; weight > 0) {
            row.terms.push_back({arc, static_cast<double>(weight) / lightest});
        }
    });
    return row;
}

} // namespace caracole::swapping
