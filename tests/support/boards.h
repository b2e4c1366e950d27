#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/random.h"

#include <QByteArray>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace caracole::testing {

/// The usual men's symbols.
constexpr char walker = 'k';
constexpr char pawn = 'P';
constexpr char blocker = 'p';
constexpr char white = 'W';
constexpr char black = 'B';

using OptionValues = std::vector<std::pair<std::string, std::string>>;

/// Rows from the top, separated by "/": "BBB/.../.../WWW".
Board boardOf(std::string_view rows);
std::string rowsText(const Board& board);

/// Throws on an option or value that the type does not have.
Puzzle makePuzzle(std::string type, Board board, const OptionValues& settings = {});

/// The same with the letters of FEN.
Puzzle chessPuzzle(std::string type, std::string_view rows, const OptionValues& settings = {});

/// Each square is a hole with the given chance.
Board holedBoard(Random& random, int rows, int columns, int holePercent);

/// Puts up to `count` of a letter on random empty squares, and returns how many had room.
int scatter(Random& random, Board& board, char content, int count);

/// The same capture or swap with a roster that gives each man the symbol of another type's.
Puzzle withOtherSymbols(Puzzle puzzle);

/// A loop puzzle that has solutions at once, and no proof in any time that a test will wait.
Puzzle tooHardToProve();

/// Up to `moves` random legal moves, after a random first square where the puzzle leaves it free.
Solution randomBeginning(Random& random, const Puzzle& puzzle, int moves);

/// The puzzle on one line, for a failure message.
QByteArray describe(const Puzzle& puzzle, const Solution& played = {});

} // namespace caracole::testing
