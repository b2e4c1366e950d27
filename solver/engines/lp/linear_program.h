#pragma once

#include "solver/search/context.h"

#include <cmath>
#include <cstddef>
#include <limits>
#include <memory>
#include <span>
#include <vector>

class ClpSimplex;

namespace caracole::lp {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// In a row, `index` is a column; in a column, it is a row. No index may come twice.
struct Term {
    int index = 0;
    double coefficient = 1;

    friend auto operator<=>(const Term&, const Term&) = default;
};

/// `lower` ≤ the sum of the terms ≤ `upper`.
struct Row {
    std::vector<Term> terms{};
    double lower = -infinity;
    double upper = infinity;
};

struct Column {
    double cost = 0;
    double lower = 0;
    double upper = infinity;
    std::vector<Term> terms{};
};

/// What the simplex method believes. It steers a search and proves nothing.
enum class Result { Optimal, Infeasible, Unfinished };

/// A lower bound that holds whatever the simplex method got wrong, and however the sums round.
///
/// A solution that moves a column by d from its cheaper bound costs at least
/// `bound` + d·|reduced cost|, and likewise for a row's slack and its dual. For a column that is
/// not in the program yet, the caller adds min(0, its reduced cost) times its greatest value.
struct Certificate {
    double bound = 0;
    /// Positive where a row's lower side binds, and negative where its upper side does.
    std::vector<double> duals;
    std::vector<double> reducedCosts;
};

/// A certificate allows for its own rounding. This is for the few operations that callers add.
constexpr double safetyMargin = 1e-6;

/// The least whole number that a certified bound allows.
inline int roundUp(double bound) {
    constexpr double limit = 1e9;
    return static_cast<int>(std::ceil(std::fmin(std::fmax(bound - safetyMargin, -limit), limit)));
}

/// A linear program to minimise, and the only code that knows COIN-OR CLP. Each solve starts from
/// the last basis, counts its work and polls the context. Coefficients should be near 1, since
/// nothing is scaled.
class LinearProgram {
public:
    static constexpr int noCap = std::numeric_limits<int>::max();

    explicit LinearProgram(SearchContext& context);
    ~LinearProgram();
    /// The copy starts from the same basis.
    LinearProgram(const LinearProgram& other);
    LinearProgram& operator=(const LinearProgram&) = delete;

    int rowCount() const { return static_cast<int>(rows_.size()); }
    int columnCount() const;
    std::span<const Row> rows() const { return rows_; }
    double lower(int column) const;
    double upper(int column) const;

    /// Each call copies the matrix, so add many at once.
    void addRows(std::vector<Row> rows);
    void addColumns(std::span<const Column> columns);
    /// The indices ascend. What is left keeps its order and is numbered anew. Removing a tight row
    /// or a column that is off its bounds spoils the warm start.
    void removeRows(std::span<const int> rows);
    void removeColumns(std::span<const int> columns);

    void setBounds(int column, double lower, double upper);
    void setRowBounds(int row, double lower, double upper);
    void setCost(int column, double cost);

    Result solveDual(int iterationCap = noCap);

    /// These describe the last solve, and are valid until the next change.
    double objective() const;
    std::span<const double> values() const;
    std::span<const double> duals() const;
    bool isRowBasic(int row) const;

    /// Recomputes a bound from the last duals, however the solve ended. It holds for solutions in
    /// which no column exceeds `largestValue`; that must be finite if some upper bound is not.
    Certificate certify(double largestValue = infinity) const;
    /// After `Result::Infeasible`: whether a sum of the rows shows that no such solution exists.
    bool certifyInfeasible(double largestValue = infinity);

private:
    Certificate combineRows(std::vector<double> weights, std::vector<double> costs,
                            double largestValue) const;
    bool isContradiction(std::vector<double> weights, double largestValue) const;
    std::vector<double> weightsOfLeastViolation();
    void lease(std::size_t extraLines, std::size_t extraTerms);

    SearchContext* context_;
    MemoryLease memory_;
    std::unique_ptr<ClpSimplex> simplex_;
    /// Certificates rest on this copy, since CLP may drop small coefficients from its own.
    std::vector<Row> rows_;
};

} // namespace caracole::lp
