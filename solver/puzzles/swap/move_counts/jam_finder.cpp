#include "solver/puzzles/swap/move_counts/jam_finder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace caracole::swapping {
namespace {

constexpr std::array groupSizes{7, 12, 20};

} // namespace

JamFinder::JamFinder(const Task& task, const Arcs& arcs)
    : task_(task), arcs_(arcs), sites_(task.memory()), foundClear_(task.memory()) {}

std::vector<Jam> JamFinder::findJams(std::span<const double> counts, std::int64_t workPerTest) {
    constexpr std::size_t mostClear = 1 << 18;
    if (foundClear_.size() > mostClear) {
        foundClear_.clear();
    }
    survey(counts);
    std::vector<int> seeds(sites_.size());
    std::iota(seeds.begin(), seeds.end(), 0);
    random_.shuffle(seeds);
    std::vector<Jam> jams;
    for (const int seed : seeds) {
        if (sites_[seed].isCovered || std::ranges::none_of(sites_[seed].links, &Link::isMixed)) {
            continue;
        }
        std::optional<Jam> jam = jamAround(seed, counts, workPerTest);
        if (jam && std::ranges::count(jams, *jam) == 0) {
            for (const int node : *jam) {
                sites_[node].isCovered = true;
            }
            jams.push_back(std::move(*jam));
        }
    }
    return jams;
}

void JamFinder::survey(std::span<const double> counts) {
    task_.context().poll(arcs_.size() / 4);
    sites_.assign(task_.graph().size(), Site());
    for (int node = 0; node < task_.graph().size(); ++node) {
        Site& site = sites_[node];
        site.fingerprint = scramble(node + 1);
        arcs_.forEachMade(node, counts, [&](int arc, int other) {
            const int kind = arcs_[arc].kind;
            auto link = std::ranges::find(site.links, other, &Link::node);
            if (link == site.links.end()) {
                link = site.links.insert(link, {.node = other, .kind = kind});
            }
            link->count += counts[arc];
            link->isMixed = link->isMixed || link->kind != kind;
            site.count += counts[arc];
            site.fingerprint = scramble(scramble(site.fingerprint + arc) + roundedUp(counts[arc]));
        });
    }
}

std::optional<Jam> JamFinder::jamAround(int seed, std::span<const double> counts,
                                        std::int64_t workPerTest) {
    const std::vector<int> group = grow(seed);
    for (const int size : groupSizes) {
        const auto nodes = std::span(group).first(std::min<std::size_t>(size, group.size()));
        // With twice the work, a group is worth another test.
        std::uint64_t fingerprint = std::bit_width(static_cast<std::uint64_t>(workPerTest));
        for (const int node : nodes) {
            fingerprint += sites_[node].fingerprint;
        }
        if (foundClear_.contains(fingerprint)) {
            continue;
        }
        const Stock stock = stockAround(nodes, arcs_, counts);
        if (isJammed(task_, stock, workPerTest)) {
            return findJam(task_, stock, workPerTest);
        }
        foundClear_.insert(fingerprint);
    }
    return std::nullopt;
}

/// In the order of joining. Next is the node with the largest part of its moves to the group.
std::vector<int> JamFinder::grow(int seed) {
    constexpr double pullOfMixedLink = 0.5;
    std::vector<int> group;
    std::vector<int> border{seed};
    while (!border.empty() && std::ssize(group) < groupSizes.back()) {
        task_.context().poll(2 + std::ssize(border) / 8);
        const auto next =
            std::ranges::max_element(border, {}, [&](int node) { return sites_[node].pull; });
        group.push_back(*next);
        border.erase(next);
        sites_[group.back()].isInGroup = true;
        for (const Link& link : sites_[group.back()].links) {
            Site& site = sites_[link.node];
            if (!site.isInGroup && site.pull == 0) {
                border.push_back(link.node);
            }
            site.pull += link.count / site.count + (link.isMixed ? pullOfMixedLink : 0);
        }
    }
    border.insert(border.end(), group.begin(), group.end());
    for (const int node : border) {
        sites_[node].pull = 0;
        sites_[node].isInGroup = false;
    }
    return group;
}

} // namespace caracole::swapping
