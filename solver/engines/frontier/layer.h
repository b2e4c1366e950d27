#pragma once

#include "solver/engines/frontier/stage.h"

#include <functional>

namespace caracole::frontier {

/// All the frontiers that a sweep can have at one moment, each with the least loss that leads to
/// it. Two partial routes with the same frontier can be finished in the same ways.
class Layer {
public:
    /// Gets some steps of a sweep, each with the loss that its child had before it. That is
    /// `unseen` for the step that makes the child. Steps that lose more are left out.
    using Listener = std::function<void(std::span<const Step>, std::span<const int> lossesBefore)>;
    static constexpr int unseen = std::numeric_limits<int>::max();

    /// It stands before the first node.
    Layer(const Web& web, const Encoding& encoding, SearchContext& context);

    int size() const { return static_cast<int>(present_.losses.size()); }
    int loss(int index) const { return present_.losses[index]; }
    std::span<const std::uint8_t> cells(int index) const {
        return {reinterpret_cast<const std::uint8_t*>(&present_.frontiers[index * words_]),
                words_ * sizeof(std::uint64_t)};
    }
    /// The memory that one frontier takes at most, while it is swept.
    std::size_t bytesEach() const;

    /// The nodes must come in their order.
    void sweep(int node, Allowance allowance, const Listener& listener);
    /// Keeps these frontiers, given in rising order, and numbers them afresh.
    void keep(std::span<const int> indices);

private:
    struct Store {
        std::pmr::vector<std::uint64_t> frontiers;
        std::pmr::vector<int> losses;
    };
    /// Part of the hash stands beside the index, so a probe seldom has to fetch a frontier.
    struct Slot {
        std::uint32_t hash = 0;
        int index = -1;
    };

    void merge(const Listener& listener);
    int& lossOf(const std::uint64_t* frontier, std::uint32_t hash, int& index);
    void resizeTable(std::size_t entries);

    const Web& web_;
    const Encoding& encoding_;
    SearchContext& context_;
    std::size_t words_;
    Store present_;
    Store next_;
    std::pmr::vector<Slot> slots_;
    Batch batch_;
    std::vector<std::uint32_t> hashes_;
    std::vector<int> lossesBefore_;
};

} // namespace caracole::frontier
