#include "solver/engines/lp/linear_program.h"

#include "solver/engines/lp/renumbering.h"
#include "solver/engines/lp/rounded_sum.h"

#include <ClpEventHandler.hpp>
#include <ClpFactorization.hpp>
#include <ClpSimplex.hpp>

#include <algorithm>
#include <utility>

namespace caracole::lp {
namespace {

/// What CLP and the copy of the rows take, with room for the factorisation.
constexpr std::size_t bytesAtLeast = 256 * std::size_t{1024};
constexpr std::size_t bytesPerLine = 400;
constexpr std::size_t bytesPerTerm = 96;

/// About one step of the simplex method, in the units of `SearchContext::poll`.
std::int64_t iterationWork(const ClpSimplex& simplex) {
    return 20 + simplex.numberRows() / 2 + simplex.getNumElements() / 40;
}

class StopHandler final : public ClpEventHandler {
public:
    explicit StopHandler(SearchContext* context) : context_(context) {}

    ClpEventHandler* clone() const override { return new StopHandler(*this); }

    int event(Event event) override {
        constexpr int stop = 0;
        constexpr int carryOn = -1;
        return event == endOfIteration && context_->shouldStop(iterationWork(*model_)) ? stop
                                                                                       : carryOn;
    }

private:
    SearchContext* context_;
};

double toClp(double bound) {
    return std::clamp(bound, -COIN_DBL_MAX, COIN_DBL_MAX);
}

double fromClp(double bound) {
    return std::abs(bound) == COIN_DBL_MAX ? std::copysign(infinity, bound) : bound;
}

/// The least that a column can cost, wherever it and its cost lie in their ranges.
double leastProduct(const RoundedSum& cost, double lower, double upper) {
    const auto atCheaperEnd = [&](double each) {
        return each == 0 ? 0 : each * (each > 0 ? lower : upper);
    };
    return std::min(atCheaperEnd(cost.least()), atCheaperEnd(cost.most()));
}

/// Rows or columns in the packed form that CLP reads.
struct PackedLines {
    std::vector<double> lowers;
    std::vector<double> uppers;
    std::vector<CoinBigIndex> starts{0};
    std::vector<int> indices;
    std::vector<double> coefficients;

    template <typename Lines> explicit PackedLines(const Lines& lines) {
        for (const auto& line : lines) {
            lowers.push_back(toClp(line.lower));
            uppers.push_back(toClp(line.upper));
            for (const Term term : line.terms) {
                indices.push_back(term.index);
                coefficients.push_back(term.coefficient);
            }
            starts.push_back(static_cast<CoinBigIndex>(indices.size()));
        }
    }
};

} // namespace

LinearProgram::LinearProgram(SearchContext& context)
    : context_(&context), memory_(context.memory(), bytesAtLeast),
      simplex_(std::make_unique<ClpSimplex>()) {
    constexpr int perturbFromTheStart = 50; // board puzzles are full of ties
    simplex_->setLogLevel(0);
    simplex_->scaling(0);
    simplex_->setPerturbation(perturbFromTheStart);
    simplex_->factorization()->setPersistenceFlag(1); // keeps its arrays between solves
    const StopHandler handler(&context);
    simplex_->passInEventHandler(&handler);
    const CoinBigIndex noStart = 0;
    simplex_->loadProblem(0, 0, &noStart, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                          nullptr);
}

LinearProgram::LinearProgram(const LinearProgram& other)
    : context_(other.context_), memory_(context_->memory()),
      simplex_(std::make_unique<ClpSimplex>(*other.simplex_)), rows_(other.rows_) {
    simplex_->eventHandler()->setSimplex(simplex_.get());
    lease(0, 0);
}

LinearProgram::~LinearProgram() = default;

int LinearProgram::columnCount() const {
    return simplex_->numberColumns();
}

double LinearProgram::lower(int column) const {
    return fromClp(simplex_->columnLower()[column]);
}

double LinearProgram::upper(int column) const {
    return fromClp(simplex_->columnUpper()[column]);
}

void LinearProgram::addRows(std::vector<Row> rows) {
    if (rows.empty()) {
        return;
    }
    const PackedLines packed(rows);
    lease(rows.size(), packed.indices.size());
    simplex_->addRows(static_cast<int>(rows.size()), packed.lowers.data(), packed.uppers.data(),
                      packed.starts.data(), packed.indices.data(), packed.coefficients.data());
    for (Row& row : rows) {
        simplex_->setRowStatus(rowCount(), ClpSimplex::basic);
        rows_.push_back(std::move(row));
    }
}

void LinearProgram::addColumns(std::span<const Column> columns) {
    if (columns.empty()) {
        return;
    }
    const PackedLines packed(columns);
    lease(columns.size(), packed.indices.size());
    std::vector<double> costs;
    for (const Column& column : columns) {
        const int index = columnCount() + static_cast<int>(costs.size());
        for (const Term term : column.terms) {
            rows_[term.index].terms.push_back({index, term.coefficient});
        }
        costs.push_back(column.cost);
    }
    simplex_->addColumns(static_cast<int>(columns.size()), packed.lowers.data(),
                         packed.uppers.data(), costs.data(), packed.starts.data(),
                         packed.indices.data(), packed.coefficients.data());
}

void LinearProgram::removeRows(std::span<const int> rows) {
    if (rows.empty()) {
        return;
    }
    removeAt(rows_, rows);
    simplex_->deleteRows(static_cast<int>(rows.size()), rows.data());
    lease(0, 0);
}

void LinearProgram::removeColumns(std::span<const int> columns) {
    if (columns.empty()) {
        return;
    }
    lp::removeColumns(rows_, columns, columnCount());
    simplex_->deleteColumns(static_cast<int>(columns.size()), columns.data());
    lease(0, 0);
}

void LinearProgram::setBounds(int column, double lower, double upper) {
    simplex_->setColumnBounds(column, toClp(lower), toClp(upper));
}

void LinearProgram::setRowBounds(int row, double lower, double upper) {
    rows_[row].lower = lower;
    rows_[row].upper = upper;
    simplex_->setRowBounds(row, toClp(lower), toClp(upper));
}

void LinearProgram::setCost(int column, double cost) {
    simplex_->setObjectiveCoefficient(column, cost);
}

Result LinearProgram::solveDual(int iterationCap) {
    simplex_->setMaximumIterations(iterationCap);
    simplex_->dual();
    constexpr int setUpInIterations = 10;
    context_->poll(setUpInIterations * iterationWork(*simplex_));
    if (simplex_->isProvenOptimal()) {
        return Result::Optimal;
    }
    return simplex_->isProvenPrimalInfeasible() ? Result::Infeasible : Result::Unfinished;
}

double LinearProgram::objective() const {
    return simplex_->objectiveValue();
}

std::span<const double> LinearProgram::values() const {
    return {simplex_->getColSolution(), static_cast<std::size_t>(columnCount())};
}

std::span<const double> LinearProgram::duals() const {
    return {simplex_->getRowPrice(), rows_.size()};
}

bool LinearProgram::isRowBasic(int row) const {
    return simplex_->getRowStatus(row) == ClpSimplex::basic;
}

Certificate LinearProgram::certify(double largestValue) const {
    const double* costs = simplex_->getObjCoefficients();
    return combineRows({duals().begin(), duals().end()}, {costs, costs + columnCount()},
                       largestValue);
}

bool LinearProgram::certifyInfeasible(double largestValue) {
    if (const double* ray = simplex_->internalRay();
        ray != nullptr && simplex_->isProvenPrimalInfeasible()) {
        std::vector<double> weights(rows_.size());
        std::transform(ray, ray + rowCount(), weights.begin(), std::negate());
        if (isContradiction(std::move(weights), largestValue)) {
            return true;
        }
    }
    return isContradiction(weightsOfLeastViolation(), largestValue);
}

// Weak duality: for any weights y, cost·x = y·(Ax) + (cost − yA)·x, and each part is least at one
// of its bounds.
Certificate LinearProgram::combineRows(std::vector<double> weights, std::vector<double> costs,
                                       double largestValue) const {
    constexpr double largestWeight = 1e6; // the rounding of larger ones would spoil the bound
    RoundedSum bound;
    std::vector<RoundedSum> reducedCosts(costs.begin(), costs.end());
    for (int index = 0; index < rowCount(); ++index) {
        const Row& row = rows_[index];
        double& weight = weights[index];
        const double side = weight > 0 ? row.lower : row.upper;
        const bool isUsable = std::isfinite(side) && std::abs(weight) < largestWeight;
        if (!isUsable || weight == 0) {
            weight = 0;
            continue;
        }
        bound.add(weight, side);
        for (const Term term : row.terms) {
            reducedCosts[term.index].add(-weight, term.coefficient);
        }
    }
    for (int column = 0; column < columnCount(); ++column) {
        const RoundedSum& cost = reducedCosts[column];
        bound.add(leastProduct(cost, lower(column), std::min(upper(column), largestValue)));
        // The end of its range that is nearer to 0 claims least.
        costs[column] = std::clamp(0.0, cost.least(), cost.most());
    }
    return {bound.least(), std::move(weights), std::move(costs)};
}

// With no costs every solution is worth 0, so a positive bound leaves none.
bool LinearProgram::isContradiction(std::vector<double> weights, double largestValue) const {
    double largest = 0;
    for (const double weight : weights) {
        largest = std::max(largest, std::abs(weight));
    }
    for (double& weight : weights) {
        weight = largest > 0 ? weight / largest : 0;
    }
    const std::vector<double> noCosts(columnCount());
    return combineRows(std::move(weights), noCosts, largestValue).bound > safetyMargin;
}

// CLP does not always leave a usable ray. The duals of the least total violation are one.
std::vector<double> LinearProgram::weightsOfLeastViolation() {
    std::vector<Column> columns;
    columns.reserve(columnCount() + 2 * rows_.size());
    for (int column = 0; column < columnCount(); ++column) {
        columns.push_back({.lower = lower(column), .upper = upper(column)});
    }
    std::vector<Row> rows = rows_;
    for (Row& row : rows) {
        for (const double direction : {1, -1}) {
            row.terms.push_back({static_cast<int>(columns.size()), direction});
            columns.push_back({.cost = 1});
        }
    }
    LinearProgram elastic(*context_);
    elastic.addColumns(columns);
    elastic.addRows(std::move(rows));
    elastic.solveDual();
    return {elastic.duals().begin(), elastic.duals().end()};
}

void LinearProgram::lease(std::size_t extraLines, std::size_t extraTerms) {
    const std::size_t lines = rows_.size() + columnCount() + extraLines;
    const std::size_t terms = simplex_->getNumElements() + extraTerms;
    memory_.resize(bytesAtLeast + lines * bytesPerLine + terms * bytesPerTerm);
    context_->poll(static_cast<std::int64_t>(lines + terms) / 8);
}

} // namespace caracole::lp
