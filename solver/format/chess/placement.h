#pragma once

#include "solver/format/loose/layout/layout.h"

#include <string_view>

/// The first field of FEN, which places the pieces.
namespace caracole {

/// Whether a word has some characters, and only those of ranks and the slashes between them.
bool isAllRanks(std::string_view word);
/// How many squares a well-formed rank has, up to one more than a board can.
int widthOfRank(std::string_view rank);

/// Removes and returns the next word, without the quotes and punctuation around it. It may be
/// empty.
std::string_view takeBareWord(std::string_view& text);

/// The first one in the text, even if it is damaged, or empty.
std::string_view placementIn(std::string_view text);
/// What follows the other fields, given what follows a placement.
std::string_view afterFenFields(std::string_view text);

/// Throws `InputError` if it is malformed.
loose::Rows ranksOf(const Line& line, std::string_view placement);

} // namespace caracole
