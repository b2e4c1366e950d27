#pragma once

#include "solver/format/lines.h"
#include "solver/format/reading.h"

#include <string_view>
#include <vector>

/// FEN for boards of any size: alone, one a line, in a sentence or in a link.
namespace caracole {

bool looksLikeFen(std::string_view text);

/// These throw `InputError` if a position is malformed.
std::vector<Reading> readFen(std::string_view text, const Hints& hints);
Reading readFenTag(const Line& value, const Hints& hints, Interpretation& how);

/// A few bytes can stand for a large board, so a file's size is no limit on its positions.
class PositionCount {
public:
    /// Throws `InputError` if there are as many as a file can have.
    void requireRoom(const Line& next) const;
    void add(const Reading& reading);

private:
    int positions_ = 0;
    int squares_ = 0;
};

} // namespace caracole
