#include "solver/format/grid.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/meaning/meaning.h"
#include "solver/format/loose/meaning/symbols.h"
#include "solver/format/reading.h"

#include <algorithm>

namespace caracole::loose {
namespace {

void applyLegend(Symbols& symbols, const Legend& legend, bool isChess) {
    for (Symbol& symbol : symbols) {
        const auto given = std::ranges::find(legend, symbol.text, &Meaning::symbol);
        const char meant = given == legend.end() ? '\0' : given->letter;
        symbol.letter = meant == 'w' ? 'W' : meant == 'b' && !isChess ? 'B' : meant;
    }
}

void checkLetters(const Symbols& symbols, const Puzzle& puzzle) {
    const std::string letters = menOf(puzzle).letters();
    for (const Symbol& symbol : symbols) {
        if (symbol.letter != 0 && letters.find(symbol.letter) == std::string::npos) {
            throw InputError(symbol.place,
                             phrase("Import", "The legend gives \"%1\", which is not a square of "
                                              "type \"%2\". Use one of: %3")
                                 .arg(excerpt({&symbol.letter, 1}))
                                 .arg(puzzle.type)
                                 .arg(letters));
        }
    }
}

void doubtTheType(const Layout& layout, Interpretation& how) {
    how.raise(Doubt::About::Type, layout.placeOf({}),
              phrase("Import", "This board could be more than one type of puzzle."));
}

Genre chooseGenre(const Symbols& symbols, const Layout& layout, const Hints& hints,
                  Interpretation& how) {
    if (how.isChess) {
        const std::vector<Genre> genres = genresOfChessmen(symbols, layout.hasGoal());
        // Whoever allows doubts is shown the type and can change it.
        if (genres.size() > 1 && !hints.allowsDoubt) {
            doubtTheType(layout, how);
        }
        return genres.front();
    }
    if (const Genre evident = evidentGenre(symbols, layout.hasGoal()); evident != Genre::Other) {
        return evident;
    }
    doubtTheType(layout, how);
    const auto isPiece = [](const Symbol& symbol) {
        return !symbol.text.empty() && !isEmptyMark(symbol.text) && !isHoleMark(symbol.text);
    };
    if (std::ranges::count_if(symbols, isPiece) < 2 && !hasLetter(symbols, "pK")) {
        return Genre::Tour;
    }
    const bool hasLonePiece = std::ranges::any_of(
        symbols, [&](const Symbol& symbol) { return isPiece(symbol) && symbol.count() == 1; });
    return hasLonePiece || hasLetter(symbols, "kpK") ? Genre::Hunt : Genre::Exchange;
}

Board boardOf(const Rows& grid, const Symbols& symbols, const Puzzle& puzzle) {
    Board board(static_cast<int>(grid.size()), grid.front().width(), letter::hole);
    Headcount headcount(typeOf(puzzle).description(), menOf(puzzle));
    for (int index = 0; index < board.area(); ++index) {
        const Square square = board.square(index);
        const Cell cell = grid[square.row].cells[square.column];
        if (isMissing(cell)) {
            continue;
        }
        const char content = std::ranges::find(symbols, cell, &Symbol::text)->letter;
        board.set(square, content);
        if (const Quota* passed = headcount.add(content)) {
            throw InputError(grid[square.row].placeOf(cell), passed->refusal);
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
    const Board goal = boardOf(grid, symbols, puzzle);
    requireSameHoles(puzzle.board, goal, [&](Square at) {
        return grid[at.row].placeOf(grid[at.row].cells[at.column]);
    });
    if (goal != usual) {
        puzzle.goal = goal;
    }
}

void setPiece(const Symbols& symbols, Puzzle& puzzle, Place place, Interpretation& how) {
    const std::optional<Piece> piece = pieceShown(symbols);
    const Option* option = typeOf(puzzle).description().option("piece");
    if (how.isChess || !piece || piece == Piece() || option == nullptr) {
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

void assignAll(Symbols& symbols, Puzzle& puzzle, Interpretation& how) {
    const Genre genre = genreOf(puzzle.type);
    puzzle.men.isChess = how.isChess && genre != Genre::Clearing;
    checkLetters(symbols, puzzle);
    (how.isChess ? assignChessmen : assignLetters)(symbols, genre, how);
    checkLetters(symbols, puzzle); // a type of no genre has other men than those guessed
    for (const Symbol& symbol : symbols) {
        how.legend.push_back({std::string(symbol.text), symbol.letter});
    }
    if (how.doubt) {
        how.doubt->guess = how.legend;
        how.doubt->couldBeChess = how.couldBeChess && !how.isChess;
    }
}

} // namespace

bool keepsChessmen(const Hints& hints, Interpretation::Source source) {
    const PuzzleType* type = findType(hints.type);
    if (type != nullptr && !type->description().casting) {
        return false;
    }
    return genreOf(hints.type) == Genre::Clearing || hints.chessmen == Chessmen::Everywhere ||
           (hints.chessmen == Chessmen::InFen && source == Interpretation::Source::Fen);
}

Reading readSymbols(const Layout& layout, const Hints& hints, Interpretation& how) {
    Symbols symbols = symbolsOf(layout, how.source == Interpretation::Source::Fen);
    how.place = layout.placeOf({});

    how.couldBeChess = couldBeChess(symbols);
    how.isChess = keepsChessmen(hints, how.source);
    applyLegend(symbols, hints.legend, how.isChess);
    Reading reading{
        {.type = hints.type.empty()
                     ? typeFor(chooseGenre(symbols, layout, hints, how)).description().id
                     : hints.type,
         .title = layout.title}};
    Puzzle& puzzle = reading.puzzle;
    assignAll(symbols, puzzle, how);
    try {
        puzzle.board = boardOf(layout.start(), symbols, puzzle);
        setPiece(symbols, puzzle, layout.placeOf({}), how);
        if (layout.hasGoal()) {
            readGoal(layout.grids[1], symbols, puzzle);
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
