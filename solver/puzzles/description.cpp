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

std::string Description::letters() const {
    std::string all = {letter::empty, letter::hole};
    for (const Brush& brush : brushes) {
        all += brush.letter;
    }
    return all;
}

} // namespace caracole
