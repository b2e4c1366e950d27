#include "solver/format/meaning/symbols.h"

#include "solver/format/cells/words.h"
#include "solver/format/faults.h"
#include "solver/format/meaning/meaning.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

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

void applyLegend(Symbols& symbols, const Legend& legend) {
    for (Symbol& symbol : symbols) {
        const auto given = std::ranges::find(legend, symbol.text, &Meaning::symbol);
        symbol.letter = given == legend.end() ? '\0' : given->letter;
    }
}

void checkLetters(const Symbols& symbols, const Description& type) {
    for (const Symbol& symbol : symbols) {
        if (symbol.letter != 0 && type.letters().find(symbol.letter) == std::string::npos) {
            throw InputError(symbol.place,
                             phrase("Import", "The legend gives \"%1\", which is not a square of "
                                              "type \"%2\". Use one of: %3")
                                 .arg(excerpt({&symbol.letter, 1}))
                                 .arg(type.id)
                                 .arg(type.letters()));
        }
    }
}

std::string chooseType(const Symbols& symbols, const Layout& layout, Interpretation& how) {
    if (std::string evident = evidentType(symbols, !layout.goal.empty()); !evident.empty()) {
        return evident;
    }
    how.raise(Doubt::About::Type, layout.placeOf({}),
              phrase("Import", "This board could be more than one type of puzzle."));
    const auto isPiece = [](const Symbol& symbol) {
        return !symbol.text.empty() && !isEmptyMark(symbol.text) && !isHoleMark(symbol.text);
    };
    if (std::ranges::count_if(symbols, isPiece) < 2 && !hasLetter(symbols, "pK")) {
        return "tour";
    }
    const bool hasLonePiece = std::ranges::any_of(
        symbols, [&](const Symbol& symbol) { return isPiece(symbol) && symbol.count() == 1; });
    return hasLonePiece || hasLetter(symbols, "kpK") ? "capture" : "swap";
}

Board boardOf(const Rows& grid, const Symbols& symbols, const Description& type) {
    Board board(static_cast<int>(grid.size()), grid.front().width(), letter::hole);
    int quotaUsed = 0;
    for (int index = 0; index < board.area(); ++index) {
        const Square square = board.square(index);
        const Cell cell = grid[square.row].cells[square.column];
        if (isMissing(cell)) {
            continue;
        }
        const char content = std::ranges::find(symbols, cell, &Symbol::text)->letter;
        board.set(square, content);
        if (type.quota && type.quota->letters.find(content) != std::string::npos &&
            ++quotaUsed > type.quota->most) {
            throw InputError(grid[square.row].placeOf(cell), type.quota->refusal);
        }
    }
    return board;
}

void readGoal(const Rows& grid, const Symbols& symbols, Puzzle& puzzle) {
    const PuzzleType& type = typeOf(puzzle);
    const std::optional<Board> usual = type.goal(puzzle);
    if (!usual) {
        throw InputError(grid.front().placeOf(grid.front().cells.front()),
                         phrase("Import", "A second grid begins here, but a puzzle of type \"%1\" "
                                          "has no goal.")
                             .arg(puzzle.type));
    }
    const Board goal = boardOf(grid, symbols, type.description());
    for (int index = 0; index < goal.area(); ++index) {
        if (const Square at = goal.square(index); goal.exists(at) != puzzle.board.exists(at)) {
            throw InputError(grid[at.row].placeOf(grid[at.row].cells[at.column]),
                             phrase("Format", "The goal must have the same holes as the "
                                              "board, but they differ on %1.")
                                 .arg(goal.name(at)));
        }
    }
    if (goal != usual) {
        puzzle.goal = goal;
    }
}

void setPiece(const Symbols& symbols, Puzzle& puzzle, Place place, Interpretation& how) {
    const std::optional<Piece> piece = pieceShown(symbols);
    const Option* option = typeOf(puzzle).description().option("piece");
    if (!piece || piece == Piece() || option == nullptr) {
        return;
    }
    if (!option->set(puzzle, piece->name())) {
        throw InputError(place,
                         phrase("Import", "A puzzle of type \"%1\" cannot have this piece: %2.")
                             .arg(puzzle.type)
                             .arg(piece->label()));
    }
    how.remarks.push_back(phrase("Import", "The piece that moves: %1.").arg(piece->label()));
}

} // namespace

Symbols symbolsOf(const Layout& layout, bool isFen) {
    Symbols symbols;
    for (std::size_t row = 0; row < layout.start.size(); ++row) {
        for (std::size_t column = 0; column < layout.start[row].cells.size(); ++column) {
            const Cell cell = layout.start[row].cells[column];
            const Cell inGoal = layout.goal.empty() ? cell : layout.goal[row].cells[column];
            if (!isMissing(cell)) {
                Symbol& symbol = findOrAdd(symbols, layout.start[row], cell, isFen);
                ++((row + column) % 2 == 0 ? symbol.onLight : symbol.onDark);
                symbol.moves = symbol.moves || cell != inGoal;
            }
            if (!layout.goal.empty() && !isMissing(inGoal)) {
                findOrAdd(symbols, layout.goal[row], inGoal, isFen).moves |= cell != inGoal;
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

Reading readSymbols(const Layout& layout, const Hints& hints, Interpretation& how) {
    Symbols symbols = symbolsOf(layout, how.source == Interpretation::Source::Fen);
    applyLegend(symbols, hints.legend);
    Reading reading{{.type = hints.type.empty() ? chooseType(symbols, layout, how) : hints.type,
                     .title = layout.title}};
    Puzzle& puzzle = reading.puzzle;
    const Description& type = typeOf(puzzle).description();
    checkLetters(symbols, type);
    assignLetters(symbols, puzzle.type, how);
    for (const Symbol& symbol : symbols) {
        how.legend.push_back({std::string(symbol.text), symbol.letter});
    }
    if (how.doubt) {
        how.doubt->guess = how.legend;
    }
    try {
        puzzle.board = boardOf(layout.start, symbols, type);
        setPiece(symbols, puzzle, layout.placeOf({}), how);
        if (!layout.goal.empty()) {
            readGoal(layout.goal, symbols, puzzle);
            how.remarks.push_back(phrase("Import", "The two grids were read as start and goal."));
        }
    } catch (const InputError& error) {
        if (!how.doubt) {
            throw;
        }
        // The fault may lie with the guess, which the user must get the chance to mend.
        reading.unfinished = error;
        return reading;
    }
    findProblem(reading, [&](Square square) { return layout.placeOf(square); });
    return reading;
}

} // namespace caracole::loose
