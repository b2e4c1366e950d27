#pragma once

#include "solver/engines/lp/linear_program.h"
#include "solver/search/random.h"

#include <span>
#include <vector>

namespace caracole::lp {

/// A column that is a whole number in every solution, and its value in the point to cut off.
/// The bounds are whole, and at least one is finite.
struct IntegerColumn {
    double value = 0;
    double lower = 0;
    double upper = 1;
};

/// Up to `most` rows that the point violates, strongest first, with whole coefficients and an upper
/// side only. They hold for every integer solution of these rows within these bounds, so inside a
/// tree, pass the root's bounds. Rows with a fractional coefficient or side are left out.
/// `random` breaks ties, so a second call may find other cuts.
std::vector<Row> findZeroHalfCuts(std::span<const Row> rows, std::span<const IntegerColumn> columns,
                                  int most, Random& random, SearchContext& context);

} // namespace caracole::lp
