#include "solver/format/notation.h"

#include <utility>

namespace caracole {
namespace {

/// Calls `visit(line, word)` until it returns false.
template <typename Visit> void forEachWord(const Entry& section, Visit visit) {
    SectionReader lines(section);
    while (const std::optional<Line> line = lines.next()) {
        for (std::string_view rest = line->text; !rest.empty();) {
            if (!visit(*line, takeWord(rest))) {
                return;
            }
        }
    }
}

std::optional<Move> parseMove(std::string_view word, int rows) {
    const std::size_t dash = word.find('-');
    if (dash == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<Square> from = parseSquare(word.substr(0, dash), rows);
    const std::optional<Square> to = parseSquare(word.substr(dash + 1), rows);
    return from && to ? std::optional(Move{*from, *to}) : std::nullopt;
}

} // namespace

std::string moveText(const Board& board, Move move) {
    return board.name(move.from) + "-" + board.name(move.to);
}

std::string writeSolution(const Board& board, const Solution& solution, Notation notation) {
    constexpr std::size_t width = 80;
    WordWrapper words(width);
    const bool isRoute = notation != Notation::Moves && solution.first;
    if (isRoute) {
        words.add(board.name(*solution.first));
    }
    for (const Move move : solution.moves) {
        words.add(isRoute ? board.name(move.to) : moveText(board, move));
    }
    return std::move(words).lines();
}

Notation notationOf(const Entry& section) {
    bool hasDash = false;
    forEachWord(section, [&](const Line& /*line*/, std::string_view word) {
        hasDash = word.find('-') != std::string_view::npos;
        return false;
    });
    return hasDash ? Notation::Moves : Notation::Route;
}

Solution readSolution(const Entry& section, const Board& board, Notation notation) {
    Solution solution;
    // Growing into the room would take twice the memory.
    solution.moves.reserve((section.value.text.size() + section.following.size()) /
                           std::string_view("a1 ").size());
    forEachWord(section, [&](const Line& line, std::string_view word) {
        if (notation == Notation::Moves) {
            const std::optional<Move> move = parseMove(word, board.rows());
            if (!move) {
                throw InputError(line.placeOf(word),
                                 phrase("Format", "Expected a move such as b1-c3, not \"%1\".")
                                     .arg(excerpt(word)));
            }
            solution.moves.push_back(*move);
        } else if (const std::optional<Square> square = parseSquare(word, board.rows())) {
            solution.extendTo(*square);
        } else {
            throw InputError(
                line.placeOf(word),
                phrase("Format", "Expected a square such as b1, not \"%1\".").arg(excerpt(word)));
        }
        return true;
    });
    return solution;
}

InputError locateFoul(const Entry& section, const Solution& solution, const Foul& foul) {
    int wordsBefore = foul.step - (solution.first ? 0 : 1);
    Place place = section.place;
    forEachWord(section, [&](const Line& line, std::string_view word) {
        if (wordsBefore == 0) {
            place = line.placeOf(word);
        }
        return wordsBefore-- > 0;
    });
    return {place,
            foul.step == 0
                ? phrase("Format", "The stored solution cannot begin there. %1").arg(foul.why)
                : phrase("Format", "Move %1 of the stored solution is illegal. %2")
                      .arg(foul.step)
                      .arg(foul.why)};
}

std::vector<std::string> movesByPiece(const Board& board, const Solution& solution) {
    std::vector<std::string> groups;
    std::optional<Square> reached = solution.first;
    if (reached) {
        groups.push_back(board.name(*reached));
    }
    for (const Move move : solution.moves) {
        if (move.from != reached) {
            groups.push_back(board.name(move.from));
        }
        groups.back() += '-' + board.name(move.to);
        reached = move.to;
    }
    return groups;
}

} // namespace caracole
