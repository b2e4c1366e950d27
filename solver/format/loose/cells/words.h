#pragma once

#include <optional>
#include <string_view>

/// What a word or a character looks like, whatever stands around it.
namespace caracole::loose {

/// `choices` are separated by single spaces.
bool isAmong(std::string_view word, std::string_view choices);
/// Ignores case, and any punctuation around the word.
bool isWordAmong(std::string_view word, std::string_view choices);
int characterCount(std::string_view text);

/// Whether it has a word of a human language, as opposed to a packed row such as "BoB".
bool hasProse(std::string_view text);
bool isArrow(std::string_view word);
/// Prose or an arrow.
bool isWording(std::string_view word);

/// Whether it could be one square: a character, a number, or a code such as "wN".
bool fitsOneSquare(std::string_view word);
/// A whole number, which may end in ".", ":" or ")" as a label does.
std::optional<int> labelNumber(std::string_view word);

bool isCapital(std::string_view symbol);
/// A number above 0.
bool isStep(std::string_view symbol);

bool isDot(std::string_view symbol);
/// A dot, or another of the symbols that people write for an empty square.
bool isEmptyMark(std::string_view symbol);
bool isHoleMark(std::string_view symbol);
/// Among step numbers no sign is a piece, so more of them can stand for an open square or a hole.
bool isUnnumberedMark(std::string_view symbol);
bool isCrossedOut(std::string_view symbol);
/// A blank, or any sign for an open square or a hole.
bool isGround(std::string_view symbol);

bool isBar(std::string_view character);
bool isStroke(std::string_view character);
/// A corner or a crossing of box lines.
bool isJunction(std::string_view character);

} // namespace caracole::loose
