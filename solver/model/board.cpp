#include "solver/model/board.h"

#include <algorithm>
#include <array>

namespace caracole {
namespace {

/// Tests a letter in one step, which matters on a million squares.
class LetterSet {
public:
    explicit LetterSet(std::string_view letters) {
        for (const char member : letters) {
            members_[static_cast<unsigned char>(member)] = true;
        }
    }
    bool operator()(char content) const { return members_[static_cast<unsigned char>(content)]; }

private:
    std::array<bool, 256> members_{};
};

template <typename Destination>
Board copiedInto(Board copy, const Board& original, Destination destination) {
    for (int row = 0; row < original.rows(); ++row) {
        for (int column = 0; column < original.columns(); ++column) {
            const Square from{row, column};
            copy.set(destination(from), original.at(from));
        }
    }
    return copy;
}

} // namespace

Board::Board(int rows, int columns, char fill)
    : rows_(rows), columns_(columns), letters_(area(), fill) {}

Board Board::fromRows(const std::vector<std::string>& rows) {
    Board board(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()));
    board.letters_.clear();
    for (const std::string& row : rows) {
        board.letters_ += row;
    }
    return board;
}

std::string_view Board::row(int row) const {
    return letters().substr(index({row, 0}), columns_);
}

int Board::squareCount() const {
    return area() - static_cast<int>(std::count(letters_.begin(), letters_.end(), letter::hole));
}

int Board::count(std::string_view anyOf) const {
    return static_cast<int>(std::count_if(letters_.begin(), letters_.end(), LetterSet(anyOf)));
}

std::vector<Square> Board::find(std::string_view anyOf) const {
    const LetterSet isWanted(anyOf);
    std::vector<Square> found;
    for (int index = 0; index < area(); ++index) {
        if (isWanted(letters_[index])) {
            found.push_back(square(index));
        }
    }
    return found;
}

std::optional<Square> Board::findFirst(char content) const {
    const std::size_t index = letters_.find(content);
    if (index == std::string::npos) {
        return std::nullopt;
    }
    return square(static_cast<int>(index));
}

Board Board::rotatedClockwise() const {
    return copiedInto(Board(columns_, rows_), *this, [&](Square from) {
        return Square{from.column, rows_ - 1 - from.row};
    });
}

Board Board::mirroredLeftToRight() const {
    return copiedInto(Board(rows_, columns_), *this, [&](Square from) {
        return Square{from.row, columns_ - 1 - from.column};
    });
}

} // namespace caracole
