#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace caracole {

/// The known word that takes the fewest edits to reach, among those that begin alike if any do;
/// the first one on a tie.
std::string nearestWord(std::string_view word, const std::vector<std::string>& known);

} // namespace caracole
