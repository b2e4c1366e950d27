#include "solver/study/generator/request.h"

#include "solver/puzzles/registry.h"
#include "solver/study/generator/boards.h"
#include "solver/study/generator/cases.h"
#include "solver/study/generator/symmetric.h"

#include <algorithm>
#include <iterator>

namespace caracole::generator {
namespace {

/// The letters that stand for the `piece` option, White's first.
constexpr std::string_view chosenPieceLetters = "Xx";

/// A puzzle with the rules and the roster that a request's boards need, and its chessmen's letters.
std::pair<Puzzle, std::string> cast(const Request& request) {
    Puzzle puzzle{.type = request.rules.type, .options = request.rules.options};
    const PuzzleType& type = typeOf(puzzle);
    std::string letters = request.chessmen;
    if (letters.empty() || !type.description().casting) {
        return {std::move(puzzle), ""};
    }
    puzzle.men.isChess = !type.description().casting->isAlwaysChess;
    const Piece piece = chosenPiece(puzzle).value_or(Piece());
    puzzle.options.erase("piece");
    for (const Side side : {Side::White, Side::Black}) {
        const char standIn = chosenPieceLetters[side == Side::White ? 0 : 1];
        const auto chessman = std::ranges::find_if(chessmen(), [&](const Definition& man) {
            return man.side == side && man.piece == piece;
        });
        if (chessman != chessmen().end()) {
            std::ranges::replace(letters, standIn, chessman->symbol);
        } else if (letters.find(standIn) != std::string::npos) {
            puzzle.men.defined.push_back({standIn, side, piece});
        }
    }
    return {std::move(puzzle), std::move(letters)};
}

std::optional<Message> whyNoChessmen(const Request& request) {
    const Description& type = typeOf(request.rules).description();
    if (request.chessmen.empty()) {
        return std::nullopt;
    }
    if (!type.casting) {
        return phrase("Generator", "This type of puzzle cannot have chessmen.");
    }
    std::string letters;
    std::ranges::transform(chessmen(), std::back_inserter(letters), &Definition::symbol);
    letters.append(type.option("piece") != nullptr ? chosenPieceLetters : "");
    if (request.chessmen.find_first_not_of(letters) != std::string::npos) {
        return phrase("Generator", "Name the chessmen with these letters only: %1").arg(letters);
    }
    if (chosenPiece(request.rules) &&
        request.chessmen.find_first_of(chosenPieceLetters) == std::string::npos) {
        return phrase("Generator", "None of the chessmen moves as the chosen piece. Write X for a "
                                   "white one that does, or x for a black one.");
    }
    return std::nullopt;
}

std::optional<Message> whyNoPuzzle(const Puzzle& sample) {
    const PuzzleType& type = typeOf(sample);
    Headcount headcount(type.description(), type.men(sample));
    for (const char cell : sample.board.letters()) {
        if (const Quota* passed = headcount.add(cell)) {
            return passed->refusal;
        }
    }
    const auto whyPointless = type.description().recipe.whyPointless;
    if (auto why = whyPointless != nullptr ? whyPointless(sample) : std::nullopt) {
        return why;
    }
    const std::vector<Message> problems = type.problems(sample);
    return problems.empty() ? std::nullopt : std::optional(problems.front());
}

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

int& numberIn(Request& request, const std::string& key) {
    if (key == "rows" || key == "columns") {
        return key == "rows" ? request.rows : request.columns;
    }
    if (key == "holes" || key == "length") {
        std::optional<int>& number = key == "holes" ? request.holes : request.length;
        return number.emplace(number.value_or(0));
    }
    return request.amounts[key];
}

} // namespace

Request Request::usual(const PuzzleType& type) {
    return usual(Puzzle{.type = type.description().id});
}

Request Request::usual(const Puzzle& rules) {
    const Recipe& recipe = typeOf(rules).description().recipe;
    Request request{rules, recipe.rows, recipe.columns};
    for (const Ingredient& ingredient : recipe.ingredients) {
        request.amounts[ingredient.key] = ingredient.usual;
    }
    if (!recipe.choosesHoles) {
        request.holes = 0;
    }
    for (const Variation* variation : request.variations()) {
        if (!variation->chessmen.empty()) {
            request.chessmen = variation->chessmen;
        }
        for (const auto& [key, amount] : variation->amounts) {
            request.amounts[key] = amount;
        }
    }
    return request;
}

std::vector<const Variation*> Request::variations() const {
    const Description& type = typeOf(rules).description();
    std::vector<const Variation*> holding;
    for (const Variation& variation : type.recipe.variations) {
        if (variation.key.empty() ||
            type.option(variation.key)->valueIn(rules) == variation.value) {
            holding.push_back(&variation);
        }
    }
    return holding;
}

std::optional<Level> Request::levelAfter(int found) const {
    constexpr int levels = 3;
    return rises ? static_cast<Level>(found * levels / count) : level;
}

Request Request::narrowed(const std::function<int(int, int)>& choose) const {
    Request one = *this;
    one.upTo.clear();
    for (const auto& [key, most] : upTo) {
        int& number = numberIn(one, key);
        number = choose(number, most);
    }
    return one;
}

Request Request::lowest() const {
    return narrowed([](int least, int /*most*/) { return least; });
}

Request Request::highest() const {
    return narrowed([](int /*least*/, int most) { return most; });
}

int Request::amountOf(const Ingredient& ingredient) const {
    const auto entry = amounts.find(ingredient.key);
    return entry == amounts.end() ? ingredient.usual : entry->second;
}

bool Request::wantsClues() const {
    return std::ranges::any_of(
        typeOf(rules).description().recipe.ingredients,
        [&](const Ingredient& one) { return one.isClues && amountOf(one) > 0; });
}

std::string Request::pieces() const {
    const Recipe& recipe = typeOf(rules).description().recipe;
    std::string letters = chessmen.empty() ? recipe.staples : cast(*this).second;
    if (isForJudge) {
        letters += typeOf(rules).description().men.symbolsWhere(isOwnKing);
    }
    for (const Ingredient& ingredient : recipe.ingredients) {
        for (int placed = 0; uses(ingredient) && placed < amountOf(ingredient); ++placed) {
            letters += ingredient.symbols;
        }
    }
    return letters;
}

Puzzle Request::puzzleOn(Board board) const {
    Puzzle puzzle = cast(*this).first;
    puzzle.board = std::move(board);
    liftMarks(puzzle);
    if (const auto goalFor = typeOf(rules).description().recipe.goalFor) {
        puzzle.goal = goalFor(puzzle);
    }
    return puzzle;
}

Puzzle Request::sample() const {
    Board board(rows, columns);
    const std::string letters = pieces() + std::string(holes.value_or(0), letter::hole);
    for (int index = 0; index < std::min<int>(board.area(), std::ssize(letters)); ++index) {
        board.set(board.square(index), letters[index]);
    }
    return puzzleOn(std::move(board));
}

std::optional<Message> whyInvalid(const Request& request) {
    if (auto why = whyOutOfRange(request)) {
        return why;
    }
    if (!request.upTo.empty()) {
        return whyInvalid(request.highest());
    }
    if (auto why = request.isForJudge ? whyNotForJudge(request) : whyNoChessmen(request)) {
        return why;
    }
    const int squares = request.rows * request.columns;
    if (request.wantsClues() && squares > mostSquaresForClues) {
        return phrase("Generator",
                      "The generator gives clues on boards of up to %1 squares, not %2.")
            .arg(mostSquaresForClues)
            .arg(squares);
    }
    if (const auto needed = std::ssize(request.pieces()) + request.holes.value_or(0);
        needed > squares) {
        return phrase("Generator", "The pieces and holes need %1 squares, but the board has %2.")
            .arg(needed)
            .arg(squares);
    }
    if (auto why = whyNotSymmetric(request)) {
        return why;
    }
    // A case with nothing to take is a fair test.
    return request.isForJudge ? std::nullopt : whyNoPuzzle(request.sample());
}

} // namespace caracole::generator
