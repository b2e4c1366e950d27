#pragma once

#include "solver/driver/solve.h"

#include <QByteArray>

#include <optional>

/// Checks of an outcome against a known optimum, where no value means impossible. Each returns
/// what is wrong, or nothing: `QCOMPARE(flawInProof(…), QByteArray())`.
namespace caracole::testing {

/// The outcome must prove exactly this optimum, and give a reason.
QByteArray flawInProof(const Puzzle& puzzle, const Outcome& outcome, std::optional<int> optimum);

/// The outcome may be unfinished, but all that it claims must be true.
QByteArray flawInClaims(const Puzzle& puzzle, const Outcome& outcome, std::optional<int> optimum);

/// Cuts the search short at its n-th unit of work, for n from 0 to the whole search's work, and
/// then starves it of memory. Every outcome must be true, and two whole runs must agree.
QByteArray flawWhenCutShort(const Search& search, const Puzzle& puzzle, std::optional<int> optimum);

} // namespace caracole::testing
