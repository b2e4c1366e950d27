#include "solver/format/loose/long_symbols.h"

#include "solver/format/loose/cells/words.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <utility>

namespace caracole::loose {
namespace {

/// From U+E000, which is for private use.
std::string standIn(std::size_t index) {
    return {'\xEE', static_cast<char>(0x80 + index / 64 % 64),
            static_cast<char>(0x80 + index % 64)};
}

bool isAlphanumeric(char character) {
    return ascii::isLetter(character) || ascii::isDigit(character);
}

} // namespace

LongSymbols::LongSymbols(std::string_view text, Hints hints)
    : original_(text), hints_(std::move(hints)) {
    for (const Meaning& meaning : hints_.legend) {
        if (!fitsOneSquare(meaning.symbol)) {
            names_.push_back(meaning.symbol);
        }
    }
    std::ranges::stable_sort(names_, std::greater(), &std::string::size);
    for (Meaning& meaning : hints_.legend) {
        if (const auto name = std::ranges::find(names_, meaning.symbol); name != names_.end()) {
            meaning.symbol = standIn(name - names_.begin());
        }
    }
    for (std::size_t at = 0; at < text.size() && !names_.empty();) {
        const auto standsHere = [&](const std::string& name) {
            const std::size_t end = at + name.size();
            return text.substr(at).starts_with(name) &&
                   (at == 0 || !isAlphanumeric(text[at - 1])) &&
                   (end == text.size() || !isAlphanumeric(text[end]));
        };
        if (const auto name = std::ranges::find_if(names_, standsHere); name != names_.end()) {
            respelt_ +=
                standIn(name - names_.begin()) + std::string(characterCount(*name) - 1, ' ');
            at += name->size();
        } else {
            respelt_ += text[at++];
        }
    }
}

void LongSymbols::restore(Legend& legend) const {
    for (std::size_t index = 0; index < names_.size(); ++index) {
        if (const auto meaning = std::ranges::find(legend, standIn(index), &Meaning::symbol);
            meaning != legend.end()) {
            meaning->symbol = names_[index];
        }
    }
}

} // namespace caracole::loose
