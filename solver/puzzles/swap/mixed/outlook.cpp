#include "solver/puzzles/swap/mixed/outlook.h"

#include "solver/engines/best_first.h"

#include <algorithm>

namespace caracole::swapping {

Outlook::Outlook(const Crowd& crowd) : crowd_(crowd), patternOf_(crowd.kinds().size()) {
    SearchContext& context = crowd.context();
    Wave wave(crowd.mailbox(), context);
    const int* zeros =
        distances_.emplace_back(crowd.mailbox().cellCount(), 0, context.memory()).data();
    for (const Crowd::Kind& kind : crowd.kinds()) {
        std::vector<const int*> tables;
        for (const int goal : kind.goals) {
            wave.fill(kind.gait, {&goal, 1}, [&](int cell) { return crowd.isFloor(cell); });
            std::pmr::vector<int>& table = distances_.emplace_back(wave.distances(noWay()));
            if (crowd.countsPlays()) {
                std::ranges::for_each(wave.reached().subspan(1),
                                      [&](int cell) { table[cell] = 1; });
            }
            tables.push_back(table.data());
        }
        // The men that are left over get targets that any cell will do for.
        std::vector<int> targets = kind.goals;
        for (auto cell = crowd.floor().begin(); std::ssize(targets) < kind.count; ++cell) {
            if (std::ranges::count(kind.goals, *cell) == 0) {
                targets.push_back(*cell);
                tables.push_back(zeros);
            }
        }
        std::optional<Assignment>& assignment = assignments_.emplace_back();
        if (!kind.goals.empty()) {
            assignment.emplace(targets, std::move(tables), context);
        }
    }
    planNext();
}

void Outlook::update() {
    total_ = 0;
    hasWay_ = true;
    for (int kind = 0; kind < std::ssize(assignments_); ++kind) {
        if (assignments_[kind] && patternOf_[kind] == nullptr) {
            assignments_[kind]->arrange(crowd_.cellsOf(crowd_.kinds()[kind]));
            total_ += assignments_[kind]->cost();
        }
    }
    for (Pattern& pattern : patterns_) {
        pattern.update();
        hasWay_ = hasWay_ && pattern.now();
        total_ += pattern.now().value_or(0);
    }
    if (withGaps_) {
        withGaps_->update();
        hasWay_ = hasWay_ && withGaps_->now();
    }
}

int Outlook::now() const {
    return hasWay_ ? std::clamp(total_, withGaps_ ? *withGaps_->now() : 0, Successors::furthest)
                   : Successors::hopeless;
}

// A move can be taken back, so where there is a way to the goal there is one after it too.
int Outlook::after(int man, int to) {
    const int kind = crowd_.kindOf(man);
    int total = total_;
    if (const Pattern* pattern = patternOf_[kind]) {
        total += *pattern->after(man, to) - *pattern->now();
    } else if (std::optional<Assignment>& assignment = assignments_[kind]) {
        total += assignment->costAfter({crowd_.cells()[man], to}) - assignment->cost();
    }
    return std::clamp(total, withGaps_ ? *withGaps_->after(man, to) : 0, Successors::furthest);
}

std::optional<std::pair<int, int>> Outlook::findUnreachableGoal() const {
    auto table = distances_.begin() + 1; // after the zeros
    for (int kind = 0; kind < std::ssize(assignments_); ++kind) {
        const std::vector<int>& goals = crowd_.kinds()[kind].goals;
        for (int goal = 0; goal < std::ssize(goals); ++goal, ++table) {
            if ((*table)[assignments_[kind]->nodeFor(goal)] == noWay()) {
                return std::pair(goals[goal], kind);
            }
        }
    }
    return std::nullopt;
}

Outlook::Plan Outlook::planWithin(double mostEntries) const {
    const auto fits = [&](int tokens) { return Pattern::sizeFor(crowd_, tokens) <= mostEntries; };
    Plan plan;
    std::vector<int> sizes;
    int tokensWithGaps = static_cast<int>(crowd_.floor().size() - crowd_.cells().size());
    for (int kind = 0; kind < std::ssize(assignments_); ++kind) {
        const int count = crowd_.kinds()[kind].count;
        if (!assignments_[kind] || !fits(count)) {
            continue;
        }
        if (sizes.empty() || !fits(sizes.back() + count)) {
            sizes.push_back(0);
            plan.plain.emplace_back();
        }
        sizes.back() += count;
        plan.plain.back().push_back(kind);
        if (fits(tokensWithGaps + count)) {
            tokensWithGaps += count;
            plan.withGaps.push_back(kind);
        }
    }
    if (!plan.withGaps.empty()) {
        sizes.push_back(tokensWithGaps);
    }
    for (const int tokens : sizes) {
        plan.size += Pattern::sizeFor(crowd_, tokens);
    }
    return plan;
}

void Outlook::planNext() {
    next_.reset();
    // A table and its queue take five bytes an entry.
    const double room = static_cast<double>(crowd_.context().memory()->available()) / 20;
    for (const double mostEntries : {3e4, 1.1e6, 2e7}) {
        const Plan plan = planWithin(std::min(mostEntries, room));
        if (plan.size > 2 * plan_.size && !crowd_.countsPlays()) {
            next_ = plan;
            return;
        }
    }
}

std::optional<std::int64_t> Outlook::costOfSharpening() const {
    return next_ ? std::optional(static_cast<std::int64_t>(2 * next_->size)) : std::nullopt;
}

void Outlook::sharpen() {
    plan_ = next_.value();
    patterns_.clear();
    std::ranges::fill(patternOf_, nullptr);
    for (const std::vector<int>& kinds : plan_.plain) {
        Pattern& pattern = patterns_.emplace_back(crowd_, kinds, false);
        std::ranges::for_each(kinds, [&](int kind) { patternOf_[kind] = &pattern; });
    }
    if (!plan_.withGaps.empty()) {
        withGaps_.emplace(crowd_, plan_.withGaps, true);
    }
    planNext();
}

} // namespace caracole::swapping
