#pragma once

#include "solver/engines/frontier/encoding.h"

#include <array>
#include <cstdint>
#include <vector>

namespace caracole::frontier {

/// What a route does at one node: the links to later nodes that it takes, counted from the node's
/// first.
struct Choice {
    static constexpr std::uint8_t noLink = 0xff;

    std::uint8_t first = noLink;
    std::uint8_t second = noLink;

    bool isEmpty() const { return first == noLink; }
    friend auto operator<=>(const Choice&, const Choice&) = default;
};

std::vector<Move> movesOf(Choice choice, int node, const Web& web, const Encoding& encoding);

/// One way on from a frontier.
struct Step {
    static constexpr int finished = -1;

    int parent = 0;
    /// The number of the next frontier, or `finished` for a whole route.
    int child = 0;
    /// The nodes left out so far, or by the whole route.
    int loss = 0;
    Choice choice{};
};

/// Steps, and for each that is not finished the frontier that it leads to.
struct Batch {
    std::vector<Step> steps;
    std::vector<std::uint64_t> frontiers;
};

/// A loss for each number of the route's ends that a frontier has behind it or fixed.
using Losses = std::array<int, 3>;

/// The most nodes that a wanted route leaves out.
struct Allowance {
    int inAll = 0;
    /// Of the nodes up to the one being swept.
    Losses soFar{};
};

/// The rules of the programme: how frontiers change as one node is swept.
class Stage {
public:
    Stage(const Web& web, const Encoding& encoding, int node, Allowance allowance);

    static std::vector<std::uint64_t> firstFrontier(const Web& web, const Encoding& encoding);

    /// Adds every step from a frontier that could be part of a wanted route.
    void expand(const std::uint64_t* frontier, int parent, int loss, Batch& batch);

private:
    /// A link that one of the node's own rules out.
    struct Victim {
        std::uint8_t from;
        Encoding::Way way;
    };
    struct Exit {
        Encoding::Way way;
        std::vector<Victim> victims{};
        /// The other ways of the node that it leads to.
        std::vector<Encoding::Way> onward{};
        /// For each exit, whether the two may be taken together.
        std::vector<char> goesWith{};
    };
    enum class Fate { Open, Whole, Broken };

    void attempt(Step step, bool endsHere, Batch& batch);
    Fate take(std::uint8_t exit);
    /// The far end of the strand that a new link at this node extends.
    std::uint8_t extend(std::uint8_t at);
    Fate pair(std::uint8_t one, std::uint8_t other);
    /// False if the nodes nearby that have run out of ways make too many ends, or too great a loss.
    bool hasFuture(int loss) const;
    void finish(Step step, Batch& batch) const;

    const Web& web_;
    const Encoding& encoding_;
    int node_;
    Allowance allowance_;
    std::uint8_t place_;
    int mostTerminals_;
    std::vector<Exit> exits_;
    std::vector<Encoding::Waiting> nearby_;
    const std::uint64_t* parent_ = nullptr;
    /// The frontier in the making, at the end of the batch.
    std::uint8_t* cells_ = nullptr;
};

} // namespace caracole::frontier
