#include "solver/puzzles/swap/move_counts/relaxation.h"

#include <algorithm>

namespace caracole::swapping {

Relaxation::Relaxation(const Task& task, const Arcs& arcs)
    : task_(task), arcs_(arcs), program_(task.context()), trail_(task.memory()) {
    program_.addColumns(std::vector<lp::Column>(arcs.size(), {.cost = 1}));
    if (task.hasTurns()) {
        addTurnRows();
    }
    addBalanceRows();
    fixedRows_ = program_.rowCount();
}

/// Rows 0 and 1 count the moves of each colour.
void Relaxation::addTurnRows() {
    std::vector<lp::Row> rows(2);
    for (int arc = 0; arc < arcs_.size(); ++arc) {
        rows[arcs_[arc].kind].terms.push_back({arc});
    }
    program_.addRows(std::move(rows));
}

void Relaxation::addBalanceRows() {
    std::vector<lp::Row> rows;
    for (int node = 0; node < task_.graph().size(); ++node) {
        const std::size_t first = rows.size();
        for (int kind = 0; kind < task_.kindCount(); ++kind) {
            const double gain =
                (arcs_.goalOn(node) == kind ? 1 : 0) - (arcs_.startOn(node) == kind ? 1 : 0);
            rows.push_back({.lower = gain, .upper = gain});
        }
        task_.context().poll(std::ssize(arcs_.at(node)));
        for (const int arc : arcs_.at(node)) {
            rows[first + arcs_[arc].kind].terms.push_back({arc, arcs_[arc].to == node ? 1. : -1.});
        }
    }
    program_.addRows(std::move(rows));
}

void Relaxation::aimAt(int length) {
    retractTo(1);
    target_ = length;
    if (task_.hasTurns()) {
        const int secondsShare = length / 2;
        program_.setRowBounds(task_.firstMover(), -lp::infinity, length - secondsShare);
        program_.setRowBounds(nextMover(task_.firstMover()), -lp::infinity, secondsShare);
    }
}

void Relaxation::assume(int depth, const Assumption& assumption) {
    retractTo(depth);
    std::vector<lp::Row> rows;
    for (const auto& [arcs, lower, upper] : assumption) {
        if (arcs.size() == 1) {
            narrow({arcs.front(), lower, upper});
            continue;
        }
        lp::Row& row = rows.emplace_back(lp::Row{.lower = lower, .upper = upper});
        for (const int arc : arcs) {
            row.terms.push_back({arc});
        }
        addedRows_.push_back({.depth = depth});
    }
    program_.addRows(std::move(rows));
}

void Relaxation::retractTo(int depth) {
    depth_ = depth;
    for (; !trail_.empty() && trail_.back().depth >= depth; trail_.pop_back()) {
        const Range range = trail_.back().range;
        program_.setBounds(range.arc, range.lower, range.upper);
    }
    for (int row = 0; row < std::ssize(addedRows_); ++row) {
        if (addedRows_[row].depth >= depth) {
            // Now always true, it stays like an idle cut, since removing it would spoil the basis.
            program_.setRowBounds(fixedRows_ + row, -1, lp::infinity);
            addedRows_[row].depth = 0;
        }
    }
}

void Relaxation::narrow(Range range) {
    const Range old{range.arc, program_.lower(range.arc), program_.upper(range.arc)};
    if (range.lower > old.lower || range.upper < old.upper) {
        trail_.push_back({depth_, old});
        program_.setBounds(range.arc, std::max(range.lower, old.lower),
                           std::min(range.upper, old.upper));
    }
}

// No cost exceeds 1, so a bound on the cost remains a bound on the length.
void Relaxation::shake(Random& random) {
    constexpr int grades = 1000;
    const double largestDiscount = 0.03 / (target_ + 1);
    for (int arc = 0; arc < arcs_.size(); ++arc) {
        program_.setCost(arc, 1 - largestDiscount * random.below(grades) / grades);
    }
}

void Relaxation::addCuts(std::vector<lp::Row> cuts) {
    addedRows_.resize(addedRows_.size() + cuts.size());
    program_.addRows(std::move(cuts));
}

Relaxation::Result Relaxation::solve() {
    const lp::Result result = program_.solveDual();
    if (result == lp::Result::Infeasible) {
        return program_.certifyInfeasible(target_) ? Result::Refuted : Result::Failed;
    }
    lp::Certificate certificate = program_.certify(target_);
    task_.context().poll(arcs_.size() / 2);
    bound_ = certificate.bound;
    if (lp::roundUp(bound_) > target_) {
        return Result::Refuted;
    }
    if (result != lp::Result::Optimal) {
        return Result::Failed;
    }
    point_.counts.assign(program_.values().begin(), program_.values().end());
    point_.reducedCosts = std::move(certificate.reducedCosts);
    dropIdleCuts();
    narrowByReducedCosts();
    return Result::Open;
}

/// Rules out each move that would lift the bound above the target if it were made once more.
void Relaxation::narrowByReducedCosts() {
    const double room = target_ - bound_ + 2 * lp::safetyMargin;
    for (int arc = 0; arc < arcs_.size(); ++arc) {
        if (point_.reducedCosts[arc] > room) {
            narrow({.arc = arc, .upper = program_.lower(arc)});
        }
    }
}

void Relaxation::dropIdleCuts() {
    constexpr int patience = 20;
    constexpr std::size_t fewestWorthDropping = 20;
    std::vector<int> idle;
    std::vector<AddedRow> kept;
    for (int row = 0; row < std::ssize(addedRows_); ++row) {
        AddedRow& added = addedRows_[row];
        added.idleSolves = program_.isRowBasic(fixedRows_ + row) ? added.idleSolves + 1 : 0;
        if (added.depth == 0 && added.idleSolves > patience) {
            idle.push_back(fixedRows_ + row);
        } else {
            kept.push_back(added);
        }
    }
    if (idle.size() >= fewestWorthDropping) {
        program_.removeRows(idle);
        addedRows_ = std::move(kept);
    }
}

} // namespace caracole::swapping
