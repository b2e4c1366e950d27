#pragma once

#include "solver/study/generator/generator.h"

namespace caracole::generator {

struct VariantOptions {
    std::uint64_t seed = 1;
    /// After this it makes do with the nearest that it has found.
    double seconds = 0.6;
    const std::atomic<bool>* stop = nullptr;
};

/// Another puzzle with the same rules, size and men, as near as can be in length and difficulty.
/// It is not the model turned or mirrored. Unset if no such board was proved solvable in time.
std::optional<Generated> variantOf(const Puzzle& model, const Outcome& solved,
                                   const VariantOptions& options = {});

} // namespace caracole::generator
