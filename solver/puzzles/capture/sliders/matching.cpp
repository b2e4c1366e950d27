// A flow of least weight. Each stop is a giver and a taker, and a link's halves lead from the giver
// of each end to the taker of the other. The potentials keep the reduced weight of a chosen half at
// most 0 and that of any other at least 0, which makes the choice the lightest once no node has a
// surplus. A change leaves a surplus or two, and Dijkstra's search sends each to a shortage.

#include "solver/puzzles/capture/sliders/matching.h"

#include "solver/search/context.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>

namespace caracole::capture {

Matching::Matching(std::span<const Link> links, std::span<const int> wants, SearchContext& context)
    : context_(&context), firstArc_(wants.size() + 1), arcs_(2 * links.size(), context.memory()),
      wants_(wants.begin(), wants.end()), potentials_(2 * wants.size()), changes_(context.memory()),
      visits_(2 * wants.size()) {
    context.poll(std::ssize(links));
    for (const Link& link : links) {
        ++firstArc_[link.from];
        ++firstArc_[link.to];
    }
    std::partial_sum(firstArc_.begin(), firstArc_.end(), firstArc_.begin());
    for (const Link& link : links) {
        const int forth = --firstArc_[link.from];
        const int back = --firstArc_[link.to];
        arcs_[forth] = {link.to, back, link.weight};
        arcs_[back] = {link.from, forth, link.weight};
    }
    for (const int count : wants) {
        surpluses_.insert(surpluses_.end(), {count, -count});
    }
    for (Arc& arc : arcs_) {
        if (arc.weight < 0) {
            flip(arc);
        }
    }
}

void Matching::lower(int stop) {
    add(wants_[stop], -1);
    add(surpluses_[giver(stop)], -1);
    add(surpluses_[taker(stop)], 1);
    for (int index = firstArc_[stop]; isGone(stop) && index < firstArc_[stop + 1]; ++index) {
        for (const int half : {index, arcs_[index].twin}) {
            if (arcs_[half].isChosen != 0) {
                flip(arcs_[half]);
            }
        }
    }
}

bool Matching::mend(Weight limit) {
    context_->poll(1 + std::ssize(surpluses_) / 16);
    Weight room = limit - dualWeight();
    for (int node = 0; node < std::ssize(surpluses_); ++node) {
        while (surpluses_[node] > 0) {
            const int shortage = findShortage(node, room);
            if (shortage < 0) {
                return false;
            }
            room -= visits_[shortage].distance;
            send(node, shortage);
        }
    }
    return weight_ <= limit;
}

void Matching::undoTo(std::size_t mark) {
    for (; changes_.size() > mark; changes_.pop_back()) {
        *changes_.back().first = changes_.back().second;
    }
}

void Matching::add(std::int64_t& value, std::int64_t amount) {
    changes_.emplace_back(&value, value);
    value += amount;
}

void Matching::flip(Arc& arc) {
    const int change = arc.isChosen != 0 ? -1 : 1;
    add(arc.isChosen, change);
    add(weight_, change * arc.weight);
    add(surpluses_[giver(arcs_[arc.twin].to)], -change);
    add(surpluses_[taker(arc.to)], change);
}

/// What the weight comes to if every surplus finds a path of reduced weight 0.
Matching::Weight Matching::dualWeight() const {
    return weight_ -
           std::inner_product(surpluses_.begin(), surpluses_.end(), potentials_.begin(), Weight{0});
}

/// Returns the nearest node with a shortage, or -1 if none is within `farthest`.
int Matching::findShortage(int source, Weight farthest) {
    visits_[source] = {.search = ++searches_};
    settled_.assign(1, source);
    further_.clear();
    for (std::size_t head = 0; head < settled_.size() || settleNearest(); ++head) {
        const int node = settled_[head];
        if (surpluses_[node] < 0) {
            return node;
        }
        if (const int shortage = relaxFrom(node, farthest); shortage >= 0) {
            return shortage;
        }
    }
    return -1;
}

bool Matching::settleNearest() {
    while (!further_.empty()) {
        std::ranges::pop_heap(further_, std::greater());
        const auto [distance, node] = further_.back();
        further_.pop_back();
        if (distance == visits_[node].distance) {
            settled_.push_back(node);
            return true;
        }
    }
    return false;
}

/// A path leaves a giver by choosing a half, and a taker by giving one up. Most such steps are
/// free, and pass by the heap. Returns a shortage that one of those leads to, or -1.
int Matching::relaxFrom(int node, Weight farthest) {
    const int stop = node / 2;
    const bool isGiver = node == giver(stop);
    const Weight here = visits_[node].distance;
    context_->poll(1 + (firstArc_[stop + 1] - firstArc_[stop]) / 8);
    for (int index = firstArc_[stop]; index < firstArc_[stop + 1]; ++index) {
        const Arc& arc = arcs_[index];
        const int half = isGiver ? index : arc.twin;
        if ((arcs_[half].isChosen != 0) == isGiver || isGone(arc.to)) {
            continue;
        }
        const int next = isGiver ? taker(arc.to) : giver(arc.to);
        const Weight distance =
            here + (isGiver ? arc.weight : -arc.weight) + potentials_[node] - potentials_[next];
        if (distance > farthest ||
            (visits_[next].search == searches_ && visits_[next].distance <= distance)) {
            continue;
        }
        visits_[next] = {searches_, distance, half, node};
        if (distance > here) {
            further_.emplace_back(distance, next);
            std::ranges::push_heap(further_, std::greater());
        } else if (surpluses_[next] < 0) {
            return next;
        } else {
            settled_.push_back(next);
        }
    }
    return -1;
}

/// Along the path just found.
void Matching::send(int source, int shortage) {
    const Weight length = visits_[shortage].distance;
    for (const int node : settled_) {
        if (visits_[node].distance < length) {
            add(potentials_[node], visits_[node].distance - length);
        }
    }
    for (int node = shortage; node != source; node = visits_[node].previous) {
        flip(arcs_[visits_[node].arc]);
    }
}

} // namespace caracole::capture
