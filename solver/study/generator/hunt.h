#pragma once

#include "solver/search/random.h"
#include "solver/study/generator/judge.h"

#include <set>

namespace caracole::generator {

/// The search for one puzzle after another, for a valid request.
class Hunt {
public:
    Hunt(const Request& request, const Options& options);

    /// Looks for a puzzle unlike the earlier ones, with a fresh share of effort.
    std::optional<Generated> next();

    Judge& judge() { return judge_; }
    bool isStopped() const { return options_.stop != nullptr && *options_.stop; }
    /// Whether it has proved that there is no further puzzle.
    bool hasRuledOutAll() const { return hasRuledOutAll_; }
    /// The least miss above 0, if any board has had a proved optimum.
    const Judgement& closest() const { return closest_; }

private:
    std::optional<Generated> climb(std::int64_t workLimit);
    void change(Board& board, const std::vector<Square>& detours);
    std::optional<Generated> tryEveryBoard();
    int leastInterestingLength() const;
    /// Reports progress, and keeps the verdict if it is the closest so far.
    Judgement noted(Judgement verdict);
    bool claim(const Judgement& verdict);
    std::int64_t spent() const { return judge_.work() + ownWork_ - spentBefore_; }

    const Request& request_;
    const Options& options_;
    Judge judge_;
    Random random_;
    std::set<std::string> found_;
    /// The shapes that `tryEveryBoard` has settled.
    std::set<std::string> settled_;
    Judgement closest_;
    std::int64_t ownWork_ = 0;
    std::int64_t spentBefore_ = 0;
    bool hasRuledOutAll_ = false;
};

} // namespace caracole::generator
