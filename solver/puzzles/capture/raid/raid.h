#pragma once

#include "solver/engines/mailbox.h"
#include "solver/puzzles/capture/rules.h"
#include "solver/search/state_space.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace caracole::capture {

/// A capture under any rules, as its searches see it: a position that can be changed.
///
/// Under `safe`, each guard watches a zone that is fixed until it falls. A black man that ends its
/// line is protected by it, and so cannot be taken before it. A white man cannot shield another,
/// since it would be attacked itself.
class Raid {
public:
    static constexpr int noPrey = -1;

    struct Prey {
        int cell;
        const Man* man;
    };

    Raid(const SearchStart& position, SearchContext& context);

    const SearchStart& position() const { return position_; }
    const Rules& rules() const { return rules_; }
    const Mailbox& mailbox() const { return mailbox_; }
    SearchContext& context() const { return context_; }

    /// The movers are numbered kind by kind.
    int kindCount() const { return static_cast<int>(gaits_.size()); }
    const Gait& gait(int kind) const { return gaits_[kind]; }
    std::span<const int> movers() const { return movers_; }
    int kindOf(int mover) const { return kinds_[mover]; }
    std::span<const int> moversOf(int kind) const;

    /// The targets, which the aim is to take, come first.
    const std::vector<Prey>& prey() const { return prey_; }
    int targetCount() const { return targetCount_; }
    int targetsLeft() const { return targetsLeft_; }
    bool stands(int prey) const { return ((standing_[prey / 64] >> (prey % 64)) & 1) != 0; }
    /// Which of the first 64 targets stand.
    std::uint64_t targetSet() const;
    /// Where the one mover must end, and where the king to check stands.
    std::optional<int> home() const { return home_; }
    std::optional<int> king() const { return king_; }
    // Compared as plain numbers, since valgrind objects to GCC's code for an empty optional.
    bool isHome(int cell) const { return cell == home_.value_or(-1); }
    bool isKing(int cell) const { return cell == king_.value_or(-1); }
    bool hasLostKing() const { return king_ && preyAt(*king_) == noPrey; }
    /// Whether the rules forbid attacks, and there is a man to make one.
    bool hasGuards() const {
        return std::ranges::any_of(zoneGaits_, [](const Gait* gait) { return !gait->empty(); });
    }

    /// Not a hole, a blocker or a white pawn.
    bool isOpen(int cell) const { return ground_[cell] != wall; }
    int preyAt(int cell) const {
        return ground_[cell] >= 0 && stands(ground_[cell]) ? ground_[cell] : noPrey;
    }
    bool hasTarget(int cell) const { return preyAt(cell) != noPrey && preyAt(cell) < targetCount_; }
    /// Open, with no prey on it. A mover may be.
    bool isBare(int cell) const { return isOpen(cell) && preyAt(cell) == noPrey; }
    bool hasMover(int cell) const { return isHeld_[cell] != 0; }
    bool isGuarded(int cell) const { return watchers_[cell] != 0; }
    /// Whether a white line of attack goes on over it, were no mover there.
    bool showsKing(int cell) const {
        return isBare(cell) || (isOpen(cell) && prey_[ground_[cell]].man->isStar());
    }

    /// Empty for a star, or where attacks do not matter.
    template <typename Visit> void forEachInZone(int guard, const Visit& visit) const {
        const auto isSeenThrough = [&](int cell) {
            return ground_[cell] == bare || (isOpen(cell) && prey_[ground_[cell]].man->isStar());
        };
        forEachReach(*zoneGaits_[guard], prey_[guard].cell, isSeenThrough, visit);
    }

    /// Calls `visit(mover, to)` for each legal move.
    template <typename Visit> void forEachMove(const Visit& visit) {
        const auto isClear = [&](int cell) { return isBare(cell) && !hasMover(cell); };
        const bool wasSafe = isSafe();
        for (int mover = 0; mover < std::ssize(movers_); ++mover) {
            forEachReach(gait(kindOf(mover)), movers_[mover], isClear, [&](int to) {
                if (isOpen(to) && !hasMover(to) && !isGuarded(to) &&
                    (!rules_.chain || preyAt(to) != noPrey) && (wasSafe || savesAll(mover, to))) {
                    visit(mover, to);
                }
            });
        }
    }

    /// Only the start can be unsafe.
    bool isSafe() const;
    bool givesCheckAfter(int mover, int to) const;

    /// It may leave a kind's movers out of order.
    void move(int mover, int to);
    void toggle(int prey);

    const std::vector<std::uint64_t>& startKey() const { return startKey_; }
    void load(StateKey key);
    /// For a position that was loaded. It is valid until the next call.
    StateKey keyAfter(int mover, int to);

private:
    static constexpr std::int16_t wall = -2;
    static constexpr std::int16_t bare = -1;

    void placeMovers();
    void placePrey();
    bool savesAll(int mover, int to);

    const SearchStart& position_;
    SearchContext& context_;
    Rules rules_;
    Mailbox mailbox_;
    /// For each cell: `wall`, `bare`, or the number of the prey that stood there at the start.
    std::pmr::vector<std::int16_t> ground_;
    std::pmr::vector<std::int16_t> watchers_;
    std::pmr::vector<std::uint8_t> isHeld_;

    std::vector<Gait> gaits_;
    std::vector<int> kinds_;
    std::vector<int> movers_;
    std::vector<int> whitePawns_;
    std::optional<CellPacker> packer_;

    std::vector<Prey> prey_;
    std::map<char, Gait> gaitsOfPrey_;
    std::vector<const Gait*> zoneGaits_;
    std::vector<std::uint64_t> standing_;
    int targetCount_ = 0;
    int targetsLeft_ = 0;
    std::optional<int> home_;
    std::optional<int> king_;

    std::vector<std::uint64_t> startKey_;
    std::vector<std::uint64_t> key_;
};

} // namespace caracole::capture
