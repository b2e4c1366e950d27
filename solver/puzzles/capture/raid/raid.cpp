#include "solver/puzzles/capture/raid/raid.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace caracole::capture {

Raid::Raid(const SearchStart& position, SearchContext& context)
    : position_(position), context_(context), rules_(Rules::of(position.puzzle)),
      mailbox_(position.board, rules_.men.on(position.board)),
      ground_(mailbox_.cellCount(), wall, context.memory()),
      watchers_(mailbox_.cellCount(), context.memory()),
      isHeld_(mailbox_.cellCount(), context.memory()) {
    const Board& board = position.board;
    for (int row = 0; row < board.rows(); ++row) {
        context.poll(1 + board.columns() / 4);
        for (Square square{row, 0}; square.column < board.columns(); ++square.column) {
            if (board.exists(square) && !rules_.men.is(board.at(square), Role::Obstacle)) {
                ground_[mailbox_.cell(square)] = bare;
            } else if (board.exists(square) && rules_.men[board.at(square)].fights()) {
                whitePawns_.push_back(mailbox_.cell(square));
            }
        }
    }
    placeMovers();
    placePrey();
    if (rules_.closed) {
        home_ = mailbox_.cell(position.played.first.value());
    }
    if (rules_.aim == Aim::Check) {
        king_ = mailbox_.cell(rules_.men.blackKingsOn(position.puzzle.board).front());
    }
    startKey_ = standing_;
    startKey_.resize(standing_.size() + packer_->wordCount());
    packer_->pack(movers_, std::span(startKey_).subspan(standing_.size()));
    key_ = startKey_;
}

void Raid::placeMovers() {
    for (const Man* man : rules_.men.on(position_.board)) {
        if (man->role != Role::Mover) {
            continue;
        }
        for (const Square square : position_.board.find(man->symbol)) {
            kinds_.push_back(kindCount());
            isHeld_[movers_.emplace_back(mailbox_.cell(square))] = 1;
        }
        gaits_.push_back(mailbox_.gaitOf(*man));
        context_.poll(position_.board.area() / 16);
    }
    packer_.emplace(mailbox_, kinds_);
}

void Raid::placePrey() {
    for (const Square square : position_.board.find(rules_.men.symbols(Role::Prey))) {
        prey_.push_back({mailbox_.cell(square), &rules_.men[position_.board.at(square)]});
    }
    const auto others =
        std::ranges::stable_partition(prey_, [&](Prey one) { return rules_.isTarget(*one.man); });
    targetCount_ = static_cast<int>(others.begin() - prey_.begin());
    for (const auto& [cell, man] : prey_) {
        ground_[cell] = static_cast<std::int16_t>(zoneGaits_.size());
        const auto [entry, isNew] = gaitsOfPrey_.try_emplace(man->symbol);
        if (isNew && rules_.safe) {
            entry->second = mailbox_.gaitOf(*man);
        }
        zoneGaits_.push_back(&entry->second);
    }
    standing_.resize(prey_.size() / 64 + 1);
    for (int prey = 0; prey < std::ssize(prey_); ++prey) {
        toggle(prey);
    }
}

std::span<const int> Raid::moversOf(int kind) const {
    const auto range = std::ranges::equal_range(kinds_, kind);
    return movers().subspan(range.begin() - kinds_.begin(), range.size());
}

std::uint64_t Raid::targetSet() const {
    return targetCount_ >= 64 ? standing_[0]
                              : standing_[0] & ((std::uint64_t{1} << targetCount_) - 1);
}

bool Raid::isSafe() const {
    const auto isAttacked = [&](int cell) { return isGuarded(cell); };
    return std::ranges::none_of(movers_, isAttacked) &&
           std::ranges::none_of(whitePawns_, isAttacked);
}

bool Raid::savesAll(int mover, int to) {
    const int taken = preyAt(to);
    const int from = movers_[mover];
    move(mover, to);
    const bool isSaved = isSafe();
    move(mover, from);
    if (taken != noPrey) {
        toggle(taken);
    }
    return isSaved;
}

// Every move can be turned round, so it looks outwards from the king.
bool Raid::givesCheckAfter(int mover, int to) const {
    const auto isClear = [&](int cell) {
        return cell != to && showsKing(cell) && (!hasMover(cell) || cell == movers_[mover]);
    };
    bool isCheck = false;
    for (int kind = 0; kind < kindCount(); ++kind) {
        forEachReach(gait(kind), *king_, isClear, [&](int cell) {
            const bool isBystander = hasMover(cell) && cell != movers_[mover] &&
                                     std::ranges::count(moversOf(kind), cell) > 0;
            isCheck = isCheck || isBystander || (cell == to && kind == kindOf(mover));
        });
    }
    return isCheck;
}

void Raid::move(int mover, int to) {
    if (const int taken = preyAt(to); taken != noPrey) {
        toggle(taken);
    }
    isHeld_[std::exchange(movers_[mover], to)] = 0;
    isHeld_[to] = 1;
}

void Raid::toggle(int prey) {
    standing_[prey / 64] ^= std::uint64_t{1} << (prey % 64);
    const int change = stands(prey) ? 1 : -1;
    targetsLeft_ += prey < targetCount_ ? change : 0;
    int size = 0;
    forEachInZone(prey, [&](int cell) {
        watchers_[cell] = static_cast<std::int16_t>(watchers_[cell] + change);
        ++size;
    });
    context_.poll(size / 8);
}

void Raid::load(StateKey key) {
    for (int word = 0; word < std::ssize(standing_); ++word) {
        for (std::uint64_t changed = standing_[word] ^ key[word]; changed != 0;
             changed &= changed - 1) {
            toggle(64 * word + std::countr_zero(changed));
        }
    }
    std::ranges::for_each(movers_, [&](int cell) { isHeld_[cell] = 0; });
    packer_->unpack(key.subspan(standing_.size()), movers_);
    std::ranges::for_each(movers_, [&](int cell) { isHeld_[cell] = 1; });
}

StateKey Raid::keyAfter(int mover, int to) {
    std::ranges::copy(standing_, key_.begin());
    if (const int taken = preyAt(to); taken != noPrey) {
        key_[taken / 64] ^= std::uint64_t{1} << (taken % 64);
    }
    packer_->packAfter(movers_, mover, to, std::span(key_).subspan(standing_.size()));
    return key_;
}

} // namespace caracole::capture
