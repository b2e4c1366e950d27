#include "solver/puzzles/description.h"

#include <algorithm>

namespace caracole {

const Brush* Description::brush(char letter) const {
    const auto found = std::find_if(brushes.begin(), brushes.end(),
                                    [&](const Brush& brush) { return brush.letter == letter; });
    return found == brushes.end() ? nullptr : &*found;
}

const Option* Description::option(std::string_view key) const {
    const auto found = std::find_if(options.begin(), options.end(),
                                    [&](const Option& option) { return option.key == key; });
    return found == options.end() ? nullptr : &*found;
}

bool Description::allows(char letter) const {
    return letter == letter::empty || letter == letter::hole || brush(letter) != nullptr;
}

} // namespace caracole
