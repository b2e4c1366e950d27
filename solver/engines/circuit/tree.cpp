// Depth-first branch and cut below a ceiling on the cost.
//
// A branch is closed only by a certificate: that it has no solution, or that its bound passes the
// ceiling. An edge is fixed when its reduced cost alone would pass the ceiling. The cuts hold for
// every cycle below the ceiling, which only falls, so they stay when the search backs up.

#include "solver/engines/circuit/tree.h"

#include "solver/engines/circuit/side_rules.h"
#include "solver/engines/lp/renumbering.h"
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
            const Prospect prospect = examine();
            if (prospect == Prospect::GivenUp || (prospect == Prospect::Open && !branch())) {
                return false;
            }
            if (prospect == Prospect::Closed && (ceiling() < client_->bound() || !backUp())) {
                return true;
            }
        }
    }

private:
    enum class Prospect { Closed, Open, GivenUp };

    /// An edge that is used for now, and still to be searched without.
    struct Choice {
        int edge;
        std::size_t fixedBefore;
    };

    int ceiling() const { return std::min(target_, client_->best() - client_->step()); }

    /// Solves and cuts until the branch is closed or the cuts no longer pay.
    Prospect examine() {
        // With so many ties, a choice seldom moves the bound, and cuts deserve much patience.
        const int patience = choices_.empty() ? 20 : 2;
        StallCounter stallCounter;
        while (context_->work() < lastWork_) {
            const lp::Result result = program_->solveDual();
            if (result == lp::Result::Infeasible && program_->certifyInfeasible()) {
                return Prospect::Closed;
            }
            const lp::Certificate certificate = program_->certify();
            if (isClosedBy(certificate)) {
                return Prospect::Closed;
            }
            if (result != lp::Result::Optimal) {
                return Prospect::GivenUp;
            }
            remember(program_->values());
            const Support support(relaxation_->graph(), values_);
            showSolution(relaxation_->graph(), values_, support, *client_);
            if (isClosedBy(certificate)) { // a new cycle may have lowered the ceiling
                return Prospect::Closed;
            }
            fixByReducedCost(certificate);
            stallCounter.note(certificate.bound, 0.01 + 0.05 * (ceiling() - certificate.bound));
            const bool isTired = stallCounter.stalls() >= patience && !support.isWhole();
            if (isTired || !addCuts(support, stallCounter.stalls())) {
                return Prospect::Open;
            }
            if (choices_.empty()) {
                removeBannedEdges();
            }
        }
        return Prospect::GivenUp;
    }

    void removeBannedEdges() {
        if (const std::vector<int> banned = relaxation_->removeBannedEdges(); !banned.empty()) {
            lp::removeAt(means_, banned);
            client_->takeEdgesLeft(relaxation_->graph().edges);
        }
    }

    bool isClosedBy(const lp::Certificate& certificate) const {
        return std::max(lp::roundUp(certificate.bound), client_->bound()) > ceiling();
    }

    void remember(std::span<const double> values) {
        constexpr double weightOfLatest = 0.3;
        values_.assign(values.begin(), values.end());
        if (means_.empty()) {
            means_ = values_;
        }
        for (std::size_t edge = 0; edge < values.size(); ++edge) {
            means_[edge] += weightOfLatest * (values[edge] - means_[edge]);
        }
    }

    bool addCuts(const Support& support, int stalls) {
        std::vector<Cut> cuts =
            findCuts(relaxation_->graph(), values_, support, ceiling(), random_, *context_);
        if (SideRules* rules = client_->sideRules(); rules != nullptr) {
            for (lp::Row& row : rules->findCuts(relaxation_->graph(), values_)) {
                cuts.push_back({std::move(row)});
            }
        }
        if (!support.isWhole()) {
            findParityCuts(values_, cuts);
        }
        if (cuts.empty()) {
            return false;
        }
        // The solution dodges cuts by moving among its ties. A cut through their mean takes many.
        if (stalls > 0) {
            findParityCuts(means_, cuts);
        }
        relaxation_->dropIdleCuts(stalls);
        relaxation_->addCuts(std::move(cuts));
        return true;
    }

    /// These take every edge to lie between 0 and 1, so they hold whatever has been fixed.
    void findParityCuts(std::span<const double> point, std::vector<Cut>& cuts) {
        constexpr double nearlyWhole = 0.01;
        std::vector<lp::IntegerColumn> columns;
        columns.reserve(point.size());
        for (const double value : point) {
            columns.push_back({value < nearlyWhole ? 0 : value > 1 - nearlyWhole ? 1 : value});
        }
        const int most = 6 + relaxation_->graph().nodeCount / 50;
        for (lp::Row& row :
             lp::findZeroHalfCuts(relaxation_->rows(), columns, most, random_, *context_)) {
            cuts.push_back({std::move(row)});
        }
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

    /// Chooses to use the edge that is most in doubt, now and of late. Returns false if none is.
    bool branch() {
        std::optional<int> chosen;
        double leastCertainty = lp::infinity;
        for (int edge = 0; edge < std::ssize(values_); ++edge) {
            const double certainty = std::abs(values_[edge] - 0.5) + std::abs(means_[edge] - 0.5);
            const bool isFree = program_->lower(edge) < program_->upper(edge);
            if (isFree && certainty < leastCertainty &&
                std::abs(values_[edge] - 0.5) < 0.5 - tolerance) {
                chosen = edge;
                leastCertainty = certainty;
            }
        }
        if (chosen) {
            choices_.push_back({*chosen, fixed_.size()});
            fix(*chosen, true);
        }
        return chosen.has_value();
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
        fix(choice.edge, false);
        return true;
    }

    Relaxation* relaxation_;
    lp::LinearProgram* program_;
    Client* client_;
    SearchContext* context_;
    int target_;
    std::int64_t lastWork_;
    Random random_;
    /// By edge: its last value, and a mean in which old values fade.
    std::vector<double> values_;
    std::vector<double> means_;
    std::vector<Choice> choices_;
    /// The edges fixed since the first choice, in order.
    std::vector<int> fixed_;
};

} // namespace

void showSolution(const Graph& graph, std::span<const double> values, const Support& support,
                  Client& client) {
    const std::vector<int> cycle = support.isWhole() ? support.cycle() : std::vector<int>();
    if (cycle.empty()) {
        client.takeHint(graph.edges, values);
        return;
    }
    int cost = 0;
    for (std::size_t edge = 0; edge < values.size(); ++edge) {
        cost += values[edge] > 0.5 ? graph.edges[edge].cost : 0;
    }
    if (cost < client.best()) {
        client.takeCycle(cycle);
    }
}

bool searchTree(Relaxation& relaxation, int target, Client& client, std::int64_t lastWork,
                SearchContext& context) {
    return Tree(relaxation, target, client, lastWork, context).search();
}

} // namespace caracole::circuit
