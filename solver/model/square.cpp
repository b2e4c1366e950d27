#include "solver/model/square.h"

#include "solver/model/ascii.h"

namespace caracole {
namespace {

constexpr int alphabetSize = 26;
constexpr std::size_t longestColumnName = 4;
constexpr int largestRank = 999'999;

} // namespace

std::string columnName(int column) {
    std::string name;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / alphabetSize) {
        name.insert(name.begin(), static_cast<char>('a' + (rest - 1) % alphabetSize));
    }
    return name;
}

std::string squareName(Square square, int boardRows) {
    return columnName(square.column) + std::to_string(boardRows - square.row);
}

std::optional<Square> parseSquare(std::string_view name, int boardRows) {
    std::size_t letters = 0;
    int column = 0;
    while (letters < name.size() && letters < longestColumnName && ascii::isLetter(name[letters])) {
        column = column * alphabetSize + (ascii::toLower(name[letters]) - 'a' + 1);
        ++letters;
    }
    const std::optional<int> rank = ascii::parseCount(name.substr(letters));
    if (letters == 0 || !rank || *rank > largestRank) {
        return std::nullopt;
    }
    return Square{boardRows - *rank, column - 1};
}

} // namespace caracole
