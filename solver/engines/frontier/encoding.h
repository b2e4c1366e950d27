#pragma once

#include "solver/engines/frontier/web.h"

#include <cstdint>
#include <vector>

namespace caracole::frontier {

/// A frontier is all that the swept nodes mean for the rest: a few counts, then a byte for each
/// node that a link from them can reach, then a bit for each link that theirs can rule out. A
/// node's byte holds one of these, or, for a loose end, the place of the byte of its strand's other
/// end.
namespace cell {
constexpr std::uint8_t untouched = 0;
constexpr std::uint8_t full = 1;
/// A loose end whose strand holds an end of the route.
constexpr std::uint8_t terminal = 2;
} // namespace cell

/// The places of the counts.
namespace place {
/// Stands for any node that is not on the frontier yet, so it is always untouched.
constexpr std::uint8_t beyond = 0;
constexpr std::uint8_t terminals = 1;
constexpr std::uint8_t looseEnds = 2;
constexpr std::uint8_t firstNode = 3;
} // namespace place

/// Where a web's nodes and links lie in a frontier. A place is used again once it is free.
class Encoding {
public:
    /// A link as one of its nodes sees it.
    struct Way {
        /// The place of its other node.
        std::uint8_t to = place::beyond;
        /// Its bit, by its byte and mask. With no mask, nothing has ruled it out.
        std::uint8_t byte = 0;
        std::uint8_t mask = 0;

        bool isOpenIn(const std::uint8_t* frontier) const {
            return (frontier[byte] & mask) == 0 && frontier[to] != cell::full;
        }
    };
    /// A node on the frontier, with its links to nodes that are not swept yet.
    struct Waiting {
        std::uint8_t place;
        std::vector<Way> ways;
    };

    Encoding(const Web& web, SearchContext& context);

    /// Whether a frontier is small enough to address. If not, nothing else may be asked.
    bool fits() const { return fits_; }
    int words() const { return words_; }
    std::uint8_t placeOf(int node) const { return places_[node]; }
    /// Just after one node is swept: another's place, or `place::beyond`.
    std::uint8_t placeAfter(int swept, int node) const {
        return nodeArrivals_[node] <= swept ? places_[node] : place::beyond;
    }
    int endOfPlaces() const { return firstBitByte_; }
    /// A node's links to later nodes run from its first to the next node's.
    int firstLink(int node) const { return firstLinks_[node]; }
    Way wayAlong(int link) const;
    /// The links from later nodes that clash with this one.
    std::span<const int> clashesOf(int link) const {
        return std::span(clashes_).subspan(firstClashes_[link],
                                           firstClashes_[link + 1] - firstClashes_[link]);
    }
    /// The part of the frontier, just after a node is swept, that its links can have changed.
    std::vector<Waiting> waitingNear(int node) const;

private:
    void findClashes();
    void placeNodes();
    void placeLinks();

    const Web& web_;
    SearchContext& context_;
    bool fits_ = true;
    int words_ = 0;
    /// The most by which a link's nodes differ.
    int span_ = 0;
    int reach_;
    int firstBitByte_ = place::firstNode;
    std::pmr::vector<int> firstLinks_;
    std::pmr::vector<int> firstClashes_;
    std::pmr::vector<int> clashes_;
    /// For each node and each link, the node whose sweeping brings it onto the frontier.
    std::pmr::vector<int> nodeArrivals_;
    std::pmr::vector<int> linkArrivals_;
    std::pmr::vector<std::uint8_t> places_;
    std::pmr::vector<int> bits_;
};

} // namespace caracole::frontier
