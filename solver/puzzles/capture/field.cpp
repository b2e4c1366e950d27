#include "solver/puzzles/capture/field.h"

#include <algorithm>
#include <array>

namespace caracole::capture {
namespace {

/// A square's place along the Z-order curve, on which near squares are mostly near each other.
std::uint32_t zOrder(Square square) {
    const auto spread = [](std::uint32_t bits) {
        bits = (bits | bits << 8) & 0x00ff00ff;
        bits = (bits | bits << 4) & 0x0f0f0f0f;
        bits = (bits | bits << 2) & 0x33333333;
        return (bits | bits << 1) & 0x55555555;
    };
    return spread(square.row) << 1 | spread(square.column);
}

} // namespace

Field::Field(const SearchStart& position, SearchContext& context)
    : position_(&position), rules_(Rules::of(position.puzzle)), piece_(rules_.piece()),
      mailbox_(position.board, std::array{&rules_.men.firstMover()}),
      contents_(mailbox_.cellCount(), closedCell, context.memory()) {
    for (const Stride stride : mailbox_.gaitOf(rules_.men.firstMover())) {
        steps_.push_back(stride.step);
    }
    std::ranges::sort(steps_);

    const Board& board = position.board;
    for (int row = 0; row < board.rows(); ++row) {
        context.poll(1 + board.columns() / 4);
        for (Square square{row, 0}; square.column < board.columns(); ++square.column) {
            if (const char content = board.at(square);
                content != letter::hole && !rules_.men.is(content, Role::Obstacle)) {
                contents_[mailbox_.cell(square)] = noPawn;
            }
        }
    }

    // Neighbours get close numbers, which lets `measureLegs` share most of its work among them.
    std::vector<Square> pawns = board.find(rules_.targets());
    std::ranges::sort(pawns, {}, zOrder);
    stops_.reserve(pawns.size() + 2);
    for (const Square square : pawns) {
        contents_[mailbox_.cell(square)] = static_cast<std::int16_t>(pawnCount_++);
        stops_.push_back(mailbox_.cell(square));
    }
    stops_.push_back(mailbox_.cell(rules_.men.walkerOn(board).value()));
    const int home = mailbox_.cell(position.played.first.value());
    finish_ = rules_.closed && home == stops_.back() && !piece_.slides() ? start() : start() + 1;
    stops_.push_back(home);
}

} // namespace caracole::capture
