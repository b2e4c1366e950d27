#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"
#include "solver/search/random.h"

#include <optional>
#include <string>

namespace caracole::testing {

/// A small, finished puzzle of this type, with any piece and rules that the type allows.
Puzzle smallPuzzle(Random& random, const std::string& type);

/// A tour or a rook's route, which may have ends, clues and any other rule of routes.
Puzzle smallRoutePuzzle(Random& random);

/// Whether all that is claimed is true of this optimum, where no value means impossible.
bool allows(const Verdict& known, std::optional<int> truth, Objective objective);

/// Searches each variant that is not settled, in order. Returns how many searches it took.
template <typename Table> int fill(Table& table, Limits limits = {}) {
    int searches = 0;
    for (int variant = 0; variant < table.variantCount(); ++variant) {
        if (!table.isSettled(variant)) {
            table.learn(variant, table.question(variant).answer(limits, nullptr));
            ++searches;
        }
    }
    return searches;
}

Puzzle withHoleToggled(Puzzle puzzle, Square square);

} // namespace caracole::testing
