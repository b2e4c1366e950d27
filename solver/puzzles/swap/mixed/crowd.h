#pragma once

#include "solver/engines/mailbox.h"
#include "solver/puzzles/swap/rules.h"
#include "solver/search/state_space.h"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace caracole::swapping {

/// A swap with any men and any goal, as its searches see it: a position that can be changed.
class Crowd {
public:
    struct Kind {
        const Man* man;
        Gait gait;
        /// Its men are numbered from here.
        int first;
        int count;
        /// There may be fewer than it has men.
        std::vector<int> goals;
    };

    Crowd(const SearchStart& position, SearchContext& context);

    const SearchStart& position() const { return position_; }
    const Rules& rules() const { return rules_; }
    const Mailbox& mailbox() const { return mailbox_; }
    SearchContext& context() const { return context_; }
    /// With turns no piece moves twice running, so there plays are moves and this is false.
    bool countsPlays() const { return rules_.countsPlays && !rules_.firstTurn; }

    /// The kinds that move. Twins stand side by side.
    const std::vector<Kind>& kinds() const { return kinds_; }
    int kindOf(int man) const { return kindOf_[man]; }
    std::span<const int> cells() const { return cells_; }
    std::span<const int> cellsOf(const Kind& kind) const {
        return cells().subspan(kind.first, kind.count);
    }

    /// The cells that are not holes and hold no pawn, in order.
    std::span<const int> floor() const { return floor_; }
    bool isFloor(int cell) const { return contents_[cell] >= vacant; }
    bool isVacant(int cell) const { return contents_[cell] == vacant; }
    /// For a cell of the floor that is not vacant.
    int manOn(int cell) const { return contents_[cell]; }

    bool isToMove(int man) const { return !turn_ || kinds_[kindOf(man)].man->side == turn_; }
    /// An attack by any man on one of the other colour, as a move.
    std::optional<Move> findAttack() const;
    /// Whether the rules allow the position that a move leads to.
    bool allows(int man, int to);
    /// It does not pass the turn, and may leave a kind's men out of order.
    void move(int man, int to) {
        contents_[std::exchange(cells_[man], to)] = vacant;
        contents_[to] = static_cast<std::int16_t>(man);
    }
    /// Takes a cell for each man.
    void arrange(std::span<const int> cells);

    const std::vector<std::uint64_t>& startKey() const { return startKey_; }
    void load(StateKey key);
    /// For a position that was loaded. It is valid until the next call.
    StateKey keyAfter(int man, int to);

private:
    static constexpr std::int16_t vacant = -1;
    static constexpr std::int16_t outside = -2;
    static constexpr std::int16_t whitePawn = -3;
    static constexpr std::int16_t blackPawn = -4;

    void addKind(const Man& man, const Board& goal);
    bool isOf(int cell, Side side) const;

    const SearchStart& position_;
    SearchContext& context_;
    Rules rules_;
    Mailbox mailbox_;
    /// For each cell: the number of its man, or one of the constants above.
    std::pmr::vector<std::int16_t> contents_;
    std::pmr::vector<int> floor_;
    std::vector<Kind> kinds_;
    std::vector<int> kindOf_;
    std::vector<int> cells_;
    /// The pawns' kinds, whose `goals` are where they stand.
    std::vector<Kind> pawns_;
    std::optional<Side> turn_;

    std::optional<CellPacker> packer_;
    std::vector<std::uint64_t> startKey_;
    std::vector<std::uint64_t> key_;
};

} // namespace caracole::swapping
