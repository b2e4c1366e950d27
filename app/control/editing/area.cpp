#include "app/control/editing/area.h"

#include <algorithm>

namespace caracole {
namespace {

/// How many lines are added before a side of this length, and how many after it.
std::pair<int, int> growthOf(int length, int before, int after, bool isEven) {
    const int room = Board::largestSide - length;
    if (isEven) {
        const int each = std::clamp(std::max(before, after), 0, room / 2);
        return {each, each};
    }
    before = std::clamp(before, 0, room);
    return {before, std::clamp(after, 0, room - before)};
}

} // namespace

QRect solidBoundsOf(const Board& board) {
    QRect bounds;
    for (int row = 0; row < board.rows(); ++row) {
        const std::string_view letters = board.row(row);
        if (const auto first = letters.find_first_not_of(letter::hole);
            first != std::string::npos) {
            bounds |= spanOf({row, static_cast<int>(first)},
                             {row, static_cast<int>(letters.find_last_not_of(letter::hole))});
        }
    }
    return bounds;
}

QRegion areaOf(std::vector<Square> squares) {
    std::ranges::sort(squares);
    std::vector<QRect> runs;
    for (const Square square : squares) {
        if (!runs.empty() && runs.back().top() == square.row &&
            runs.back().right() + 1 >= square.column) {
            runs.back().setRight(square.column);
        } else {
            runs.push_back(spanOf(square, square));
        }
    }
    QRegion area;
    area.setRects(runs.data(), static_cast<int>(runs.size()));
    return area;
}

std::vector<Square> squaresIn(const QRegion& area) {
    std::vector<Square> squares;
    for (const QRect& part : area) {
        for (int row = part.top(); row <= part.bottom(); ++row) {
            for (int column = part.left(); column <= part.right(); ++column) {
                squares.push_back({row, column});
            }
        }
    }
    return squares;
}

QRect frameAround(const Board& board, const QRect& wanted, Symmetry symmetry) {
    const QRect now = frameOf(board);
    const QRect all = now | wanted;
    QMargins more(-all.left(), -all.top(), all.right() - now.right(), all.bottom() - now.bottom());
    if (symmetry == Symmetry::QuarterTurn) {
        more = QMargins() + std::max({more.left(), more.top(), more.right(), more.bottom()});
    }
    const bool isSymmetric = symmetry != Symmetry::None;
    const auto [left, right] = growthOf(board.columns(), more.left(), more.right(),
                                        isSymmetric && symmetry != Symmetry::TopBottom);
    const auto [top, bottom] = growthOf(board.rows(), more.top(), more.bottom(),
                                        isSymmetric && symmetry != Symmetry::LeftRight);
    return now + QMargins(left, top, right, bottom);
}

Message boardIsFullGrown() {
    return phrase("Editor", "A board can have at most %1 rows and as many columns.")
        .arg(Board::largestSide);
}

char surroundingsOf(const Board& board) {
    return board.findFirst(letter::hole) ? letter::hole : letter::empty;
}

} // namespace caracole
