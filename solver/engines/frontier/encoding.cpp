#include "solver/engines/frontier/encoding.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <utility>

namespace caracole::frontier {
namespace {

constexpr int mostBytes = 256;
constexpr int never = std::numeric_limits<int>::max();

/// Gives each item a number that no other has while it stays, from its arrival to its `departure`.
/// Returns how many numbers that takes.
int shareOut(std::span<const int> arrivals, const std::function<int(int item)>& departure,
             const std::function<void(int item, int number)>& give) {
    std::vector<int> items;
    for (int item = 0; item < std::ssize(arrivals); ++item) {
        if (arrivals[item] != never) {
            items.push_back(item);
        }
    }
    std::ranges::stable_sort(items, {}, [&](int item) { return arrivals[item]; });
    using Tenancy = std::pair<int, int>;
    std::priority_queue<Tenancy, std::vector<Tenancy>, std::greater<>> tenancies;
    for (const int item : items) {
        int number = static_cast<int>(tenancies.size());
        if (!tenancies.empty() && tenancies.top().first < arrivals[item]) {
            number = tenancies.top().second;
            tenancies.pop();
        }
        tenancies.emplace(departure(item), number);
        give(item, number);
    }
    return static_cast<int>(tenancies.size());
}

} // namespace

Encoding::Encoding(const Web& web, SearchContext& context)
    : web_(web), context_(context), reach_(web.rules->piece.reach()),
      firstLinks_(web.size() + 1, 0, context.memory()), firstClashes_(1, 0, context.memory()),
      clashes_(context.memory()), nodeArrivals_(web.size(), context.memory()),
      linkArrivals_(web.links.size(), never, context.memory()),
      places_(web.size(), context.memory()), bits_(web.links.size(), 0, context.memory()) {
    for (const auto [from, to] : web.links) {
        ++firstLinks_[from + 1];
        span_ = std::max(span_, to - from);
    }
    std::partial_sum(firstLinks_.begin(), firstLinks_.end(), firstLinks_.begin());
    placeNodes();
    if (fits_) {
        findClashes();
        placeLinks();
    }
}

void Encoding::placeNodes() {
    context_.poll(4 * web_.size());
    std::iota(nodeArrivals_.begin(), nodeArrivals_.end(), 0);
    for (const auto [from, to] : web_.links) {
        nodeArrivals_[to] = std::min(nodeArrivals_[to], from);
    }
    std::vector<int> pinned;
    for (const auto [one, other] : web_.strands) {
        pinned.insert(pinned.end(), {one, other});
    }
    pinned.push_back(web_.required.value_or(Web::terminal));
    std::erase(pinned, Web::terminal);
    for (const int node : pinned) {
        nodeArrivals_[node] = -1;
    }
    firstBitByte_ += shareOut(nodeArrivals_, std::identity(), [&](int node, int number) {
        places_[node] = static_cast<std::uint8_t>(place::firstNode + number);
    });
    fits_ = firstBitByte_ < mostBytes;
}

// Two moves that clash lie within a leap of each other, in rows and in columns.
void Encoding::findClashes() {
    for (int link = 0; link < std::ssize(web_.links); ++link) {
        const int from = web_.links[link].from;
        const Move move = web_.moveOf(web_.links[link]);
        const int end = web_.rules->hasClashes() ? web_.size() : 0;
        for (int node = from + 1; node < end; ++node) {
            context_.poll();
            const Offset gap = web_.squares[node] - move.from;
            if (std::abs(web_.isInColumns ? gap.columns : gap.rows) > reach_) {
                break;
            }
            for (int other = firstLink(node); other < firstLink(node + 1); ++other) {
                if (std::abs(gap.rows) + std::abs(gap.columns) <= 3 * reach_ &&
                    web_.rules->clash(move, web_.moveOf(web_.links[other]))) {
                    clashes_.push_back(other);
                    linkArrivals_[other] = std::min(linkArrivals_[other], from);
                }
            }
        }
        firstClashes_.push_back(static_cast<int>(clashes_.size()));
    }
}

void Encoding::placeLinks() {
    const int bitCount = shareOut(
        linkArrivals_, [&](int link) { return web_.links[link].from; },
        [&](int link, int number) { bits_[link] = number; });
    const int bytes = firstBitByte_ + (bitCount + 7) / 8;
    fits_ = bytes <= mostBytes;
    words_ = (bytes + 7) / 8;
}

Encoding::Way Encoding::wayAlong(int link) const {
    Way way{places_[web_.links[link].to]};
    if (linkArrivals_[link] != never) {
        way.byte = static_cast<std::uint8_t>(firstBitByte_ + bits_[link] / 8);
        way.mask = static_cast<std::uint8_t>(1 << bits_[link] % 8);
    }
    return way;
}

std::vector<Encoding::Waiting> Encoding::waitingNear(int node) const {
    const int end = std::min(web_.size(), node + 1 + span_);
    const auto isNear = [&](int other) {
        const Offset gap = web_.squares[other] - web_.squares[node];
        return other < end && nodeArrivals_[other] <= node &&
               std::max(std::abs(gap.rows), std::abs(gap.columns)) <= 2 * reach_;
    };
    std::vector<std::vector<Way>> ways(end - node - 1);
    for (int link = firstLink(node + 1); link < firstLink(end); ++link) {
        const auto [from, to] = web_.links[link];
        Way way = linkArrivals_[link] <= node ? wayAlong(link) : Way();
        for (const auto& [here, there] : {std::pair(from, to), std::pair(to, from)}) {
            if (isNear(here)) {
                way.to = placeAfter(node, there);
                ways[here - node - 1].push_back(way);
            }
        }
    }
    std::vector<Waiting> waiting;
    for (int other = node + 1; other < end; ++other) {
        if (isNear(other)) {
            waiting.push_back({places_[other], std::move(ways[other - node - 1])});
        }
    }
    return waiting;
}

} // namespace caracole::frontier
