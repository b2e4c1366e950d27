#pragma once

#include "solver/format/reading.h"

#include <string>

namespace caracole::loose {

/// A legend may name symbols of several characters, such as "BL" or "white", which would pass for
/// packed squares or for words. This spells each as one rare character, padded to the same width.
class LongSymbols {
public:
    LongSymbols(std::string_view text, Hints hints);

    std::string_view text() const { return names_.empty() ? original_ : respelt_; }
    const Hints& hints() const { return hints_; }
    /// Gives the symbols their own spelling again.
    void restore(Legend& legend) const;

private:
    std::string_view original_;
    std::string respelt_;
    Hints hints_;
    /// The longest first.
    std::vector<std::string> names_;
};

} // namespace caracole::loose
