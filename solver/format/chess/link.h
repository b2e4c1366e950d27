#pragma once

#include <string>
#include <string_view>

namespace caracole {

/// The text with each link replaced by the parts of it that could be FEN, decoded: the end of its
/// path, the values of its query, and its fragment. The moves of a field such as "moves="
/// follow them. A link needs no scheme.
std::string withLinksOpened(std::string_view text);

} // namespace caracole
