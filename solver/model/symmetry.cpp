#include "solver/model/symmetry.h"

#include <algorithm>

namespace caracole {

Message nameOf(Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::LeftRight:
        return phrase("Symmetry", "Left to right");
    case Symmetry::TopBottom:
        return phrase("Symmetry", "Top to bottom");
    case Symmetry::HalfTurn:
        return phrase("Symmetry", "Half turn");
    case Symmetry::QuarterTurn:
        return phrase("Symmetry", "Quarter turn");
    case Symmetry::None:
        break;
    }
    return phrase("Symmetry", "No symmetry");
}

std::vector<Square> imagesOf(Square square, const Board& board, Symmetry symmetry) {
    const Square last{board.rows() - 1, board.columns() - 1};
    const Square opposite{last.row - square.row, last.column - square.column};
    std::vector<Square> images;
    const auto add = [&](Square image) {
        if (board.contains(image) && std::ranges::count(images, image) == 0) {
            images.push_back(image);
        }
    };
    add(square);
    if (symmetry == Symmetry::LeftRight) {
        add({square.row, opposite.column});
    } else if (symmetry == Symmetry::TopBottom) {
        add({opposite.row, square.column});
    } else if (symmetry == Symmetry::QuarterTurn && (last.row + last.column) % 2 == 0) {
        const auto turned = [&](Square from) {
            return Square{from.column + (last.row - last.column) / 2,
                          (last.row + last.column) / 2 - from.row};
        };
        add(turned(square));
        add(opposite);
        add(turned(opposite));
    } else if (symmetry != Symmetry::None) {
        add(opposite);
    }
    return images;
}

char twinOf(char cell, const Men& men, const Board& board) {
    const Man* man = men.find(cell);
    if (man == nullptr || !man->fights() || man->side == Side::Neutral) {
        return cell;
    }
    const auto twin = std::ranges::find_if(men.rows(), [&](const Man& other) {
        return other.side == opponentOf(man->side) && other.fights() &&
               other.piece() == man->piece() && board.findFirst(other.symbol);
    });
    return twin != men.rows().end() ? twin->symbol : cell;
}

} // namespace caracole
