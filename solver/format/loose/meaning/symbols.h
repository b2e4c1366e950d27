#pragma once

#include "solver/format/genre.h"
#include "solver/format/loose/layout/layout.h"

#include <string>
#include <vector>

namespace caracole::loose {

/// One of the different things that a grid's cells hold.
struct Symbol {
    Cell text;
    Place place{};
    /// On the start's light squares, and on its dark ones.
    int onLight = 0;
    int onDark = 0;
    /// Whether the goal has it on other squares.
    bool moves = false;
    /// Its letter in FEN, if it can be a chessman.
    char man = 0;
    /// Whether it can be nothing but that chessman, as a glyph or a letter of FEN.
    bool isSurelyChess = false;
    /// What it stands for, once that is settled.
    char letter = 0;

    int count() const { return onLight + onDark; }
    bool isMan(std::string_view men) const { return men.find(man) != std::string_view::npos; }
};

using Symbols = std::vector<Symbol>;

/// In the order of reading. Throws `InputError` if there are too many for a board.
Symbols symbolsOf(const Layout& layout, bool isFen);

/// The one genre that the symbols call for, or `Other`.
Genre evidentGenre(const Symbols& symbols, bool hasGoal);

/// Gives every symbol a letter of this genre, and raises a doubt where it had to guess.
void assignLetters(Symbols& symbols, Genre genre, Interpretation& how);
/// The same for the symbols that are no men, once the chessmen have their letters.
void assignSquares(Symbols& symbols, Interpretation& how);

/// How the pieces move, if their symbols tell.
std::optional<Piece> pieceShown(const Symbols& symbols);

/// These give letters to the pieces that they recognise, and return false if they had to guess.
bool assignCaptureMen(Symbols& symbols, Interpretation& how);
bool assignFirstSquare(Symbols& symbols, Interpretation& how);
void assignSwapMen(Symbols& symbols);

/// Whether there is nothing but chessmen, empty squares and holes, and not just the judge's
/// letters.
bool couldBeChess(const Symbols& symbols);
/// The genres that these chessmen suggest, the likeliest first.
std::vector<Genre> genresOfChessmen(const Symbols& symbols, bool hasGoal);
/// Gives each chessman its letter in FEN. A `*` may be a star.
void assignChessmen(Symbols& symbols, Genre genre, Interpretation& how);

bool hasLetter(const Symbols& symbols, std::string_view anyOf);

} // namespace caracole::loose
