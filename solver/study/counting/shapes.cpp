#include "solver/engines/key_table.h"
#include "solver/study/counting/count.h"

#include <algorithm>
#include <cstring>

namespace caracole {
namespace {

/// For each square of the board, the index of the one that it is taken to.
using Symmetry = std::vector<std::uint16_t>;

/// The turns and mirrorings that leave the board's squares as they are, wherever those lie on it.
std::vector<Symmetry> symmetriesOf(const Board& board) {
    std::vector<Square> squares;
    for (int index = 0; index < board.area(); ++index) {
        if (board.exists(board.square(index))) {
            squares.push_back(board.square(index));
        }
    }
    const auto [left, right] = std::ranges::minmax(squares, {}, &Square::column);
    const Square corner{squares.front().row, left.column};
    const Offset size = Square{squares.back().row, right.column} - corner;
    std::vector<Symmetry> symmetries;
    for (int kind = 0; kind < 8; ++kind) {
        Symmetry symmetry(board.area());
        const auto lands = [&](Square square) {
            Offset at = square - corner;
            at = {(kind & 1) != 0 ? size.rows - at.rows : at.rows,
                  (kind & 2) != 0 ? size.columns - at.columns : at.columns};
            const Square image = corner + ((kind & 4) != 0 ? Offset{at.columns, at.rows} : at);
            symmetry[board.index(square)] = static_cast<std::uint16_t>(board.index(image));
            return board.exists(image);
        };
        if (std::ranges::all_of(squares, lands)) {
            symmetries.push_back(std::move(symmetry));
        }
    }
    return symmetries;
}

/// The same squares from whichever end, or for a closed route whichever square, it is walked.
void standardise(std::vector<std::uint16_t>& route, bool isClosed) {
    if (isClosed) {
        std::ranges::rotate(route, std::ranges::min_element(route));
    }
    const auto rest = std::span(route).subspan(isClosed ? 1 : 0);
    if (rest.back() < rest.front()) {
        std::ranges::reverse(rest);
    }
}

} // namespace

std::optional<int> countShapes(const Board& board, const SolutionSet& routes, int length,
                               SearchContext& context) {
    constexpr int mostSquaresToList = 8'000'000;
    const int workEach = length + board.area() / 8;
    if (routes.size() * workEach > mostSquaresToList) {
        return std::nullopt;
    }
    const std::vector<Symmetry> symmetries = symmetriesOf(board);
    std::vector<std::uint64_t> key((length + 3) / 4);
    KeyTable shapes(static_cast<int>(key.size()), context);
    std::vector<std::uint16_t> image(length);
    for (int index = 0; index < routes.size(); ++index) {
        context.poll(2 * workEach);
        const std::vector<Square> route = routes.at(index).route();
        std::vector<std::uint16_t> least;
        for (const Symmetry& symmetry : symmetries) {
            for (int step = 0; step < length; ++step) {
                image[step] = symmetry[board.index(route[step])];
            }
            standardise(image, std::ssize(route) > length);
            if (least.empty() || image < least) {
                least = image;
            }
        }
        std::memcpy(key.data(), least.data(), least.size() * sizeof(std::uint16_t));
        shapes.insert(key);
    }
    return shapes.size();
}

} // namespace caracole
