#include "solver/puzzles/swap/move_counts/projection.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace caracole::swapping {
namespace {

constexpr int outside = -1;
constexpr int mostClasses = 7;
/// A large projection is explored only in part, which can weaken its cut but not spoil it.
constexpr std::size_t mostChanges = 4000;
constexpr int slotBits = 13;
static_assert(mostChanges < (1 << slotBits) / 2);

} // namespace

Projection::Projection(const Task& task, const Arcs& arcs)
    : task_(task), arcs_(arcs), places_(task.graph().size(), outside, task.memory()),
      labels_(1 << slotBits, task.memory()), changes_(task.memory()) {}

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
    if (classCount < 2 || bitsPerSquare_ * size > std::numeric_limits<Pattern>::digits) {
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
    return kind == noKind || place == outside
               ? 0
               : static_cast<Pattern>(classes_[kind]) << (place * bitsPerSquare_);
}

/// The bits of a pattern that are set where an enemy would attack a piece of this kind on the node.
/// Under `safe` there are two classes, so each has a bit of its own.
Projection::Pattern Projection::threatsTo(int kind, int node) const {
    Pattern threats = 0;
    for (const int attacker : task_.graph().neighbours(node)) {
        threats |= patternOf(1 - kind, places_[attacker]);
    }
    return threats;
}

bool Projection::isAttackedAtStart(int kind, int node) const {
    return arcs_.startOn(node) == kind &&
           std::ranges::any_of(task_.graph().neighbours(node),
                               [&](int attacker) { return arcs_.startOn(attacker) == 1 - kind; });
}

Projection::PatternMove Projection::ruleOf(const Arc& arc) const {
    const auto maskOf = [&](int place) {
        return place == outside ? 0
                                : ((Pattern{1} << bitsPerSquare_) - 1) << (place * bitsPerSquare_);
    };
    const int from = places_[arc.from];
    const int to = places_[arc.to];
    PatternMove rule{maskOf(from) | maskOf(to), patternOf(arc.kind, from), patternOf(arc.kind, to)};
    if (task_.mustStaySafe()) {
        rule.mask |= threatsTo(arc.kind, arc.to);
        // A piece is not attacked before its move either, except at the start.
        rule.mask |= isAttackedAtStart(arc.kind, arc.from) ? 0 : threatsTo(arc.kind, arc.from);
    }
    return rule;
}

/// The number of the arc's projected move, which is added if it is new.
int Projection::moveOf(const Arc& arc) {
    const int ends = static_cast<int>(nodes_.size()) + 1;
    int* number = &moveNumbers_[(classes_[arc.kind] * ends + places_[arc.from] + 1) * ends +
                                places_[arc.to] + 1];
    if (*number != unnumbered && !task_.mustStaySafe()) {
        return *number;
    }
    const PatternMove rule = ruleOf(arc);
    while (*number != unnumbered && moves_[*number].mask != rule.mask) {
        number = &moves_[*number].variant;
    }
    if (*number != unnumbered) {
        return *number;
    }
    const int added = static_cast<int>(moves_.size());
    *number = added;
    moves_.push_back(rule);
    applying_.resize(moves_.size());
    return added;
}

std::optional<std::vector<int>> Projection::lightestPlan(std::span<const int> weights) {
    measure(weights);
    if (distanceOf(goal_) == unit) {
        return std::nullopt;
    }
    std::vector<int> plan(usage_.size());
    for (Pattern pattern = goal_; pattern != start_;) {
        const int move = labels_[slotOf(pattern)].lastMove;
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
    relabel(slotOf(start_), {.pattern = start_, .distance = 0});
    spread(0, 1);
}

/// Where the pattern's label is, or would be.
int Projection::slotOf(Pattern pattern) const {
    constexpr Pattern goldenRatio = 0x9e3779b97f4a7c15;
    auto slot = static_cast<int>(pattern * goldenRatio >> (64 - slotBits));
    while (labels_[slot].distance != unit && labels_[slot].pattern != pattern) {
        slot = (slot + 1) & ((1 << slotBits) - 1);
    }
    return slot;
}

void Projection::relabel(int slot, Label label) {
    changes_.push_back({slot, label.distance, labels_[slot]});
    labels_[slot] = label;
}

/// Tries a range of moves from the pattern of one change.
void Projection::relax(Change from, int firstMove, int endMove) {
    const Label label = labels_[from.slot];
    const int goalDistance = distanceOf(goal_);
    if (from.distance != label.distance || from.distance >= goalDistance) {
        return;
    }
    // The hottest loop of the cuts. A branch on whether a move applies would be mispredicted.
    int count = 0;
    for (int move = firstMove; move < endMove; ++move) {
        const PatternMove& rule = moves_[move];
        applying_[count] = move;
        count += static_cast<int>((label.pattern & rule.mask) == rule.before) &
                 static_cast<int>(from.distance + rule.weight < goalDistance);
    }
    for (const int move : std::span(applying_).first(count)) {
        const PatternMove& rule = moves_[move];
        const Pattern next = label.pattern ^ rule.before ^ rule.after;
        const int slot = slotOf(next);
        const int distance = from.distance + rule.weight;
        if (distance < labels_[slot].distance && changes_.size() < mostChanges) {
            relabel(slot, {next, distance, move});
        }
    }
}

/// Passes on each change from the given one. Returns false if it gave up, because the goal is
/// nearer than `floor` or the changes are too many.
bool Projection::spread(std::size_t firstChange, int floor) {
    for (std::size_t next = firstChange; distanceOf(goal_) >= floor; ++next) {
        if (next == changes_.size() || changes_.size() >= mostChanges) {
            return changes_.size() < mostChanges;
        }
        task_.context().poll(1 + std::ssize(moves_) / 16);
        relax(changes_[next], 0, static_cast<int>(moves_.size()));
    }
    return false;
}

void Projection::undoChanges(std::size_t kept) {
    for (; changes_.size() > kept; changes_.pop_back()) {
        labels_[changes_.back().slot] = changes_.back().old;
    }
}

/// Lowers a move's weight, unless that makes some plan lighter than the lightest so far.
bool Projection::tryWeight(int move, int weight) {
    const int lightest = distanceOf(goal_);
    const std::size_t known = changes_.size();
    moves_[move].weight = weight;
    task_.context().poll(1 + std::ssize(changes_) / 16);
    for (std::size_t change = 0; change < known; ++change) {
        relax(changes_[change], move, move + 1);
    }
    if (spread(known, lightest)) {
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
    const int lightest = distanceOf(goal_);
    std::vector<int> weights(moves_.size());
    for (const Change& change : changes_) {
        const Label& label = labels_[change.slot];
        if (label.distance != change.distance || label.distance >= lightest) {
            continue;
        }
        task_.context().poll(2 + std::ssize(moves_) / 16);
        for (std::size_t move = 0; move < moves_.size(); ++move) {
            const PatternMove& rule = moves_[move];
            if ((label.pattern & rule.mask) == rule.before) {
                const Pattern next = label.pattern ^ rule.before ^ rule.after;
                const int gain = std::min(distanceOf(next), lightest) - label.distance;
                weights[move] = std::max(weights[move], gain);
            }
        }
    }
    return weights;
}

lp::Row Projection::cut(std::span<const int> weights, std::span<const double> reducedCosts) {
    measure(weights);
    const int lightest = distanceOf(goal_);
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
