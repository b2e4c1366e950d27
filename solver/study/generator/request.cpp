#include "solver/study/generator/request.h"

#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole::generator {
namespace {

std::optional<Message> whyOutOfRange(const Request& request) {
    struct Range {
        Message label;
        int value;
        int least;
        int most;
    };
    constexpr int mostSquares = largestSide * largestSide;
    std::vector<Range> ranges = {
        {phrase("Generator", "Rows"), request.rows, 1, largestSide},
        {phrase("Generator", "Columns"), request.columns, 1, largestSide},
        {phrase("Generator", "Holes"), request.holes.value_or(0), 0, mostSquares},
        {phrase("Generator", "Length"), request.length.value_or(1), 1, mostSquares},
        {phrase("Generator", "Puzzles"), request.count, 1, mostPuzzles},
    };
    for (const Ingredient& one : typeOf(request.rules).description().recipe.ingredients) {
        ranges.push_back({one.label, request.amountOf(one), one.least, one.most});
    }
    for (const Range& range : ranges) {
        if (range.value < range.least || range.value > range.most) {
            return phrase("Generator", "%1: the generator takes %2 to %3, not %4.")
                .arg(range.label)
                .arg(range.least)
                .arg(range.most)
                .arg(range.value);
        }
    }
    return std::nullopt;
}

} // namespace

Request Request::usual(const PuzzleType& type) {
    const Recipe& recipe = type.description().recipe;
    Request request{{.type = type.description().id}, recipe.rows, recipe.columns};
    for (const Ingredient& ingredient : recipe.ingredients) {
        request.amounts[ingredient.key] = ingredient.usual;
    }
    if (!recipe.choosesHoles) {
        request.holes = 0;
    }
    return request;
}

int Request::amountOf(const Ingredient& ingredient) const {
    const auto entry = amounts.find(ingredient.key);
    return entry == amounts.end() ? ingredient.usual : entry->second;
}

std::string Request::pieces() const {
    const Recipe& recipe = typeOf(rules).description().recipe;
    std::string letters = recipe.staples;
    for (const Ingredient& ingredient : recipe.ingredients) {
        for (int placed = 0; placed < amountOf(ingredient); ++placed) {
            letters += ingredient.symbols;
        }
    }
    return letters;
}

Puzzle Request::sample() const {
    Puzzle puzzle{.type = rules.type, .board = Board(rows, columns), .options = rules.options};
    const std::string letters = pieces() + std::string(holes.value_or(0), letter::hole);
    for (int index = 0; index < std::min<int>(puzzle.board.area(), std::ssize(letters)); ++index) {
        puzzle.board.set(puzzle.board.square(index), letters[index]);
    }
    return puzzle;
}

std::optional<Message> whyInvalid(const Request& request) {
    if (auto why = whyOutOfRange(request)) {
        return why;
    }
    const int squares = request.rows * request.columns;
    if (const auto needed = std::ssize(request.pieces()) + request.holes.value_or(0);
        needed > squares) {
        return phrase("Generator", "The pieces and holes need %1 squares, but the board has %2.")
            .arg(needed)
            .arg(squares);
    }
    const std::vector<Message> problems = typeOf(request.rules).problems(request.sample());
    return problems.empty() ? std::nullopt : std::optional(problems.front());
}

} // namespace caracole::generator
