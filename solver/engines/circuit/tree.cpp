// Depth-first branch and cut below a ceiling on the cost.
//
// A branch is closed only by a certificate: that it has no solution, or that its bound passes the
// ceiling. An edge is fixed when its reduced cost alone would pass the ceiling. The cuts hold for
// every cycle below the ceiling, which only falls, so they stay when the search backs up.

#include "solver/engines/circuit/tree.h"

#include "solver/engines/lp/zero_half.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace caracole::circuit {
namespace {

class Tree {
public:
    Tree(Relaxation& relaxation, int target, Client& client, std::int64_t lastWork,
         SearchContext& context)
        : relaxation_(&relaxation), program_(&relaxation.program()), client_(&client),
          context_(&context), target_(target), lastWork_(lastWork), random_(context.work()) {}

    bool search() {
        while (true) {
            const Verdict verdict = examine();
            if (verdict == Verdict::GivenUp) {
                return false;
            }
            if (verdict == Verdict::Open) {
                branch();
            } else if (ceiling() < client_->bound() || !backUp()) {
                return true;
            }
        }
    }

private:
    enum class Verdict { Closed, Open, GivenUp };

    /// A choice whose other side is still to be searched.
    struct Choice {
        int edge;
        bool isUsed;
        std::size_t fixedBefore;
    };

    int ceiling() const { return std::min(target_, client_->best() - client_->step()); }

    /// Solves and cuts until the branch is closed or the cuts no longer pay.
    Verdict examine() {
        double mark = -lp::infinity;
        int stalls = 0;
        while (context_->work() < lastWork_) {
            const lp::Result result = program_->solveDual();
            if (result == lp::Result::Infeasible && program_->certifyInfeasible()) {
                return Verdict::Closed;
            }
            const lp::Certificate certificate = program_->certify();
            if (isClosedBy(certificate)) {
                return Verdict::Closed;
            }
            if (result != lp::Result::Optimal) {
                break;
            }
            values_.assign(program_->values().begin(), program_->values().end());
            const Support support(relaxation_->graph(), values_);
            const bool isCycle = reportCycle(relaxation_->graph(), values_, support, *client_);
            if (isClosedBy(certificate)) {
                return Verdict::Closed;
            }
            if (isCycle) {
                break;
            }
            fixByReducedCost(certificate);

            const bool hasGained =
                certificate.bound > mark + 0.05 * (ceiling() + 0.2 - certificate.bound);
            stalls = hasGained ? 0 : stalls + 1;
            mark = hasGained ? certificate.bound : mark;
            const int patience = fixed_.empty() ? 10 : 2;
            if ((stalls >= patience && !support.isWhole()) || !addCuts(support)) {
                return Verdict::Open;
            }
            if (fixed_.empty()) {
                relaxation_->removeBannedEdges();
            }
        }
        return Verdict::GivenUp;
    }

    bool isClosedBy(const lp::Certificate& certificate) const {
        return std::max(lp::roundUp(certificate.bound), client_->bound()) > ceiling();
    }

    bool addCuts(const Support& support) {
        std::vector<Cut> cuts =
            findCuts(relaxation_->graph(), values_, support, ceiling(), random_, *context_);
        if (!support.isWhole() && cuts.size() < 1000) {
            std::vector<lp::IntegerColumn> columns;
            columns.reserve(values_.size());
            for (const double value : values_) {
                columns.push_back({value});
            }
            const int most = 10 + support.nodeCount() * 0.03;
            for (lp::Row& row :
                 lp::findZeroHalfCuts(program_->rows(), columns, most, random_, *context_)) {
                cuts.push_back({std::move(row)});
            }
        }
        if (cuts.empty()) {
            return false;
        }
        relaxation_->renewCuts(std::move(cuts));
        return true;
    }

    void fixByReducedCost(const lp::Certificate& certificate) {
        const double gap = ceiling() - certificate.bound + 2 * lp::safetyMargin;
        for (int edge = 0; edge < program_->columnCount(); ++edge) {
            const double cost = certificate.reducedCosts[edge];
            if (std::abs(cost) > gap && program_->lower(edge) < program_->upper(edge)) {
                fix(edge, cost < 0);
            }
        }
    }

    /// Before the first choice this is for good.
    void fix(int edge, bool isUsed) {
        program_->setBounds(edge, isUsed ? 1 : 0, isUsed ? 1 : 0);
        if (!choices_.empty()) {
            fixed_.push_back(edge);
        }
    }

    void branch() {
        const auto doubt = [](double value) { return std::abs(value - 0.5); };
        const int edge =
            static_cast<int>(std::ranges::min_element(values_, {}, doubt) - values_.begin());
        choices_.push_back({edge, true, fixed_.size()});
        fix(edge, true);
    }

    /// Turns to the other side of the last choice. Returns false if none is left.
    bool backUp() {
        if (choices_.empty()) {
            return false;
        }
        const Choice choice = choices_.back();
        choices_.pop_back();
        for (; fixed_.size() > choice.fixedBefore; fixed_.pop_back()) {
            program_->setBounds(fixed_.back(), 0, 1);
        }
        fix(choice.edge, !choice.isUsed);
        return true;
    }

    Relaxation* relaxation_;
    lp::LinearProgram* program_;
    Client* client_;
    SearchContext* context_;
    int target_;
    std::int64_t lastWork_;
    Random random_;
    std::vector<double> values_;
    std::vector<Choice> choices_;
    /// The edges fixed since the first choice, in order.
    std::vector<int> fixed_;
};

} // namespace

bool reportCycle(const Graph& graph, std::span<const double> values, const Support& support,
                 Client& client) {
    const std::vector<int> cycle = support.isWhole() ? support.cycle() : std::vector<int>();
    if (cycle.empty()) {
        client.takeHint(graph.edges, values);
        return false;
    }
    int cost = 0;
    for (std::size_t edge = 0; edge < values.size(); ++edge) {
        cost += values[edge] > 0.5 ? graph.edges[edge].cost : 0;
    }
    if (cost < client.best()) {
        client.takeCycle(cycle);
    }
    return true;
}

bool searchTree(Relaxation& relaxation, int target, Client& client, std::int64_t lastWork,
                SearchContext& context) {
    return Tree(relaxation, target, client, lastWork, context).search();
}

} // namespace caracole::circuit
