#include "solver/format/loose/meaning/symbols.h"

#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole::loose {
namespace {

Symbol newSymbol(Cell text, Place place, bool isFen) {
    constexpr std::string_view men = "KQRBNPkqrbnp";
    constexpr std::string_view glyphs = "♔♕♖♗♘♙♚♛♜♝♞♟";
    constexpr std::size_t glyphBytes = 3;
    Symbol symbol{text, place};
    if (text.size() == 1 && men.find(text[0]) != std::string_view::npos) {
        symbol.man = text[0];
        symbol.isSurelyChess = isFen;
    } else if (text.size() == glyphBytes && glyphs.find(text) != std::string_view::npos) {
        symbol.man = men[glyphs.find(text) / glyphBytes];
        symbol.isSurelyChess = true;
    } else if (text.size() == 2 && isAmong(text.substr(0, 1), "w b W B")) {
        const std::size_t kind = men.find(ascii::toLower(text[1]));
        if (kind != std::string_view::npos) {
            symbol.man = men[ascii::toLower(text[0]) == 'w' ? kind - men.size() / 2 : kind];
        }
    }
    return symbol;
}

Symbol& findOrAdd(Symbols& symbols, const Row& row, Cell cell, bool isFen) {
    constexpr std::size_t mostSymbols = 40;
    if (const auto known = std::ranges::find(symbols, cell, &Symbol::text);
        known != symbols.end()) {
        return *known;
    }
    if (symbols.size() == mostSymbols) {
        throw InputError(row.placeOf(cell),
                         phrase("Import", "This is no board: it has over %1 different symbols.")
                             .arg(mostSymbols));
    }
    return symbols.emplace_back(newSymbol(cell, row.placeOf(cell), isFen));
}

} // namespace

Symbols symbolsOf(const Layout& layout, bool isFen) {
    Symbols symbols;
    for (std::size_t row = 0; row < layout.start().size(); ++row) {
        for (std::size_t column = 0; column < layout.start()[row].cells.size(); ++column) {
            const Cell cell = layout.start()[row].cells[column];
            const Cell inGoal = !layout.hasGoal() ? cell : layout.grids[1][row].cells[column];
            if (!isMissing(cell)) {
                Symbol& symbol = findOrAdd(symbols, layout.start()[row], cell, isFen);
                ++((row + column) % 2 == 0 ? symbol.onLight : symbol.onDark);
                symbol.moves = symbol.moves || cell != inGoal;
            }
            if (layout.hasGoal() && !isMissing(inGoal)) {
                findOrAdd(symbols, layout.grids[1][row], inGoal, isFen).moves |= cell != inGoal;
            }
        }
    }
    return symbols;
}

bool hasLetter(const Symbols& symbols, std::string_view anyOf) {
    return std::ranges::any_of(symbols, [&](const Symbol& symbol) {
        return anyOf.find(symbol.letter) != std::string_view::npos;
    });
}

} // namespace caracole::loose
