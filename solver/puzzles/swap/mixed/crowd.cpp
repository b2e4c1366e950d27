#include "solver/puzzles/swap/mixed/crowd.h"

#include <algorithm>

namespace caracole::swapping {

Crowd::Crowd(const SearchStart& position, SearchContext& context)
    : position_(position), context_(context), rules_(Rules::of(position.puzzle)),
      mailbox_(position.board, rules_.men.on(position.board)),
      contents_(mailbox_.cellCount(), outside, context.memory()), floor_(context.memory()) {
    const Board& board = position.board;
    for (int row = 0; row < board.rows(); ++row) {
        context.poll(1 + board.columns() / 4);
        for (Square square{row, 0}; square.column < board.columns(); ++square.column) {
            if (board.exists(square) && !rules_.men.is(board.at(square), Role::Obstacle)) {
                contents_[floor_.emplace_back(mailbox_.cell(square))] = vacant;
            }
        }
    }
    std::vector<const Man*> men = rules_.men.on(board);
    std::ranges::stable_sort(men, {}, [](const Man* man) { return man->piece().name(); });
    const Board goal = goalOf(position.puzzle);
    for (const Man* man : men) {
        addKind(*man, goal);
    }
    if (rules_.firstTurn) {
        const bool isOpeners = position.played.moves.size() % 2 == 0;
        turn_ = isOpeners ? *rules_.firstTurn : opponentOf(*rules_.firstTurn);
    }
    packer_.emplace(mailbox_, kindOf_);
    startKey_.resize(packer_->wordCount());
    packer_->pack(cells_, startKey_);
    if (turn_) {
        startKey_.push_back(static_cast<std::uint64_t>(*turn_));
    }
    key_ = startKey_;
}

void Crowd::addKind(const Man& man, const Board& goal) {
    context_.poll(goal.area() / 8);
    const auto cellsIn = [&](const Board& board) {
        std::vector<int> cells;
        for (const Square square : board.find(man.symbol)) {
            cells.push_back(mailbox_.cell(square));
        }
        return cells;
    };
    const std::vector<int> cells = cellsIn(position_.board);
    if (man.role != Role::Mover) {
        for (const int cell : cells) {
            contents_[cell] = man.side == Side::White ? whitePawn : blackPawn;
        }
        pawns_.push_back({&man, mailbox_.gaitOf(man), 0, 0, cells});
        return;
    }
    kinds_.push_back({&man, mailbox_.gaitOf(man), static_cast<int>(cells_.size()),
                      static_cast<int>(cells.size()), cellsIn(goal)});
    for (const int cell : cells) {
        contents_[cell] = static_cast<std::int16_t>(cells_.size());
        cells_.push_back(cell);
        kindOf_.push_back(static_cast<int>(kinds_.size()) - 1);
    }
}

bool Crowd::isOf(int cell, Side side) const {
    if (contents_[cell] >= 0) {
        return kinds_[kindOf(manOn(cell))].man->side == side;
    }
    return contents_[cell] == (side == Side::White ? whitePawn : blackPawn);
}

std::optional<Move> Crowd::findAttack() const {
    std::optional<Move> attack;
    const auto lookFrom = [&](const Kind& kind, std::span<const int> cells) {
        for (auto from = cells.begin(); from != cells.end() && !attack; ++from) {
            context_.poll();
            forEachReach(
                kind.gait, *from, [&](int cell) { return isVacant(cell); },
                [&](int cell) {
                    if (isOf(cell, opponentOf(kind.man->side))) {
                        attack = mailbox_.move(*from, cell);
                    }
                });
        }
    };
    std::ranges::for_each(kinds_, [&](const Kind& kind) { lookFrom(kind, cellsOf(kind)); });
    std::ranges::for_each(pawns_, [&](const Kind& kind) { lookFrom(kind, kind.goals); });
    return attack;
}

bool Crowd::allows(int man, int to) {
    if (!rules_.safe) {
        return true;
    }
    const int from = cells_[man];
    move(man, to);
    const bool isSafe = !findAttack();
    move(man, from);
    return isSafe;
}

void Crowd::arrange(std::span<const int> cells) {
    std::ranges::for_each(cells_, [&](int cell) { contents_[cell] = vacant; });
    for (int man = 0; man < std::ssize(cells_); ++man) {
        cells_[man] = cells[man];
        contents_[cells[man]] = static_cast<std::int16_t>(man);
    }
}

void Crowd::load(StateKey key) {
    std::ranges::for_each(cells_, [&](int cell) { contents_[cell] = vacant; });
    packer_->unpack(key.first(packer_->wordCount()), cells_);
    for (int man = 0; man < std::ssize(cells_); ++man) {
        contents_[cells_[man]] = static_cast<std::int16_t>(man);
    }
    if (turn_) {
        turn_ = static_cast<Side>(key.back());
    }
}

StateKey Crowd::keyAfter(int man, int to) {
    packer_->packAfter(cells_, man, to, std::span(key_).first(packer_->wordCount()));
    if (turn_) {
        key_.back() = static_cast<std::uint64_t>(opponentOf(*turn_));
    }
    return key_;
}

} // namespace caracole::swapping
