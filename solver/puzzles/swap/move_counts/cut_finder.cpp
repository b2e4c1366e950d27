#include "solver/puzzles/swap/move_counts/cut_finder.h"

#include "solver/puzzles/swap/move_counts/plan_packing.h"
#include "solver/search/random.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

/// Groups of five cost more time than their cuts save.
constexpr int largestGroup = 4;
constexpr std::size_t mostGroups = 3000;
constexpr std::size_t mostRemembered = 1 << 18;

} // namespace

CutFinder::CutFinder(const Task& task, const Arcs& arcs)
    : task_(task), arcs_(arcs), projection_(task, arcs), links_(task.graph().size(), task.memory()),
      fingerprints_(task.graph().size(), task.memory()), foundSound_(task.memory()) {}

std::vector<lp::Row> CutFinder::findCuts(const Point& point) {
    if (foundSound_.size() > mostRemembered) {
        foundSound_.clear();
    }
    linkNodes(point);
    std::pmr::vector<Group> groups(task_.memory());
    for (int node = 0; node < task_.graph().size(); ++node) {
        if (!links_[node].empty()) {
            groups.emplace_back(1, node);
        }
    }
    std::vector<lp::Row> cuts;
    for (int size = 2; size <= largestGroup && cuts.empty(); ++size) {
        groups = enlarged(groups);
        std::erase_if(groups, [&](const Group& group) {
            const std::uint64_t fingerprint = fingerprintOf(group);
            if (foundSound_.contains(fingerprint)) {
                return false;
            }
            std::optional<lp::Row> cut = cutOn(group, point);
            if (cut) {
                cuts.push_back(std::move(*cut));
            } else {
                foundSound_.insert(fingerprint);
            }
            return cut.has_value();
        });
    }
    return cuts;
}

std::optional<lp::Row> CutFinder::cutOn(std::span<const int> nodes, const Point& point) {
    if (!projection_.focusOn(nodes, point.counts)) {
        return std::nullopt;
    }
    const auto weights = findViolatedWeights(projection_, task_.context());
    if (!weights) {
        return std::nullopt;
    }
    lp::Row cut = projection_.cut(*weights, point.reducedCosts);
    double weight = 0;
    for (const lp::Term term : cut.terms) {
        weight += term.coefficient * point.counts[term.index];
    }
    constexpr double leastViolation = 0.01;
    return weight < cut.lower - leastViolation ? std::optional(std::move(cut)) : std::nullopt;
}

void CutFinder::linkNodes(const Point& point) {
    task_.context().poll(arcs_.size() / 8);
    for (int node = 0; node < task_.graph().size(); ++node) {
        links_[node].clear();
        fingerprints_[node] = scramble(node + 1);
        for (const int arc : arcs_.at(node)) {
            if (point.counts[arc] <= tolerance) {
                continue;
            }
            const int other = arcs_[arc].from == node ? arcs_[arc].to : arcs_[arc].from;
            if (std::ranges::count(links_[node], other) == 0) {
                links_[node].push_back(other);
            }
            const std::uint64_t hundredths = std::lround(point.counts[arc] * 100);
            fingerprints_[node] = scramble(scramble(fingerprints_[node] + arc) + hundredths);
        }
    }
}

/// Each group with one linked node more.
std::pmr::vector<CutFinder::Group>
CutFinder::enlarged(const std::pmr::vector<Group>& groups) const {
    std::pmr::vector<Group> larger(task_.memory());
    std::pmr::unordered_set<std::uint64_t> seen(task_.memory());
    for (const Group& group : groups) {
        const std::uint64_t fingerprint = fingerprintOf(group);
        for (const int member : group) {
            for (const int node : links_[member]) {
                task_.context().poll(2);
                if (larger.size() < mostGroups && std::ranges::count(group, node) == 0 &&
                    seen.insert(fingerprint + fingerprints_[node]).second) {
                    Group& next = larger.emplace_back(group.size() + 1, node);
                    std::ranges::copy(group, next.begin());
                }
            }
        }
    }
    return larger;
}

std::uint64_t CutFinder::fingerprintOf(const Group& group) const {
    std::uint64_t sum = 0;
    for (const int node : group) {
        sum += fingerprints_[node];
    }
    return sum;
}

} // namespace caracole::swapping
