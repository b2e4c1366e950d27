#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/meaning/symbols.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <map>

namespace caracole::loose {
namespace {

constexpr char starLetter = '*';

bool isStarMark(const Symbol& symbol) {
    return isAmong(symbol.text, "* ★ ☆ ⭐");
}

/// A star is one only where something else stands for the empty squares.
bool hasOtherEmptyMark(const Symbols& symbols) {
    return std::ranges::any_of(symbols, [](const Symbol& symbol) {
        return !isStarMark(symbol) && (symbol.text.empty() || isEmptyMark(symbol.text));
    });
}

} // namespace

bool couldBeChess(const Symbols& symbols) {
    const auto belongs = [](const Symbol& symbol) {
        return symbol.man != 0 || symbol.text.empty() || isEmptyMark(symbol.text) ||
               isHoleMark(symbol.text) || isStarMark(symbol);
    };
    const auto isNoJudgeLetter = [](const Symbol& symbol) {
        return symbol.isSurelyChess || symbol.isMan("QRBNqrbn");
    };
    return std::ranges::all_of(symbols, belongs) && std::ranges::any_of(symbols, isNoJudgeLetter);
}

std::vector<Genre> genresOfChessmen(const Symbols& symbols, bool hasGoal) {
    if (hasGoal) {
        return {Genre::Exchange};
    }
    struct Sides {
        int white = 0;
        int black = 0;
    };
    Sides all;
    std::map<char, Sides> kinds;
    for (const Symbol& symbol : symbols) {
        const char man = symbol.letter != 0 ? symbol.letter : symbol.man;
        if (man == starLetter || (man == 0 && isStarMark(symbol) && hasOtherEmptyMark(symbols))) {
            return {Genre::Hunt};
        }
        if (ascii::isLetter(man)) {
            const auto side = ascii::isUpper(man) ? &Sides::white : &Sides::black;
            all.*side += symbol.count();
            kinds[ascii::toLower(man)].*side += symbol.count();
        }
    }
    if (all.white + all.black > 1 && std::min(all.white, all.black) == 0) {
        return {Genre::Clearing};
    }
    const auto canChangePlaces = [](const auto& kind) {
        return kind.first != 'p' && kind.second.white == kind.second.black;
    };
    if (kinds.empty() || !std::ranges::all_of(kinds, canChangePlaces)) {
        return {Genre::Hunt};
    }
    return kinds.size() == 1 ? std::vector{Genre::Exchange}
                             : std::vector{Genre::Exchange, Genre::Hunt};
}

void assignChessmen(Symbols& symbols, Genre genre, Interpretation& how) {
    const bool hasStars = genre == Genre::Hunt && hasOtherEmptyMark(symbols);
    for (Symbol& symbol : symbols) {
        if (symbol.letter != 0) {
            continue;
        }
        if (symbol.man != 0) {
            symbol.letter = symbol.man;
        } else if (isStarMark(symbol) && hasStars) {
            symbol.letter = starLetter;
        }
    }
    assignSquares(symbols, how);
}

} // namespace caracole::loose
