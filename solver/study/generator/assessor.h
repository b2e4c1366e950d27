#pragma once

#include "solver/search/random.h"
#include "solver/study/generator/generator.h"

namespace caracole::generator {

/// How a board measures up to a request.
struct Assessment {
    static constexpr int hopeless = 1'000'000'000;
    /// What one unit of length adds to `miss`. Another difficulty adds about as much, and having
    /// too many solutions less.
    static constexpr int missPerUnit = 100;

    /// 0 if it meets the request, and `hopeless` if it has no proved optimum.
    int miss = hopeless;
    /// False if a limit cut the solver or the count short.
    bool isCertain = true;
    /// Its length is right, but not its difficulty.
    bool missesLevel = false;
    Generated candidate{};
    /// Empty squares that other best solutions use and the solver's own does not. A hole on one
    /// is likely to keep the optimum and thin out the solutions.
    std::vector<Square> detours{};
};

/// Solves boards, each with a part of the effort, and keeps account of the work.
class Assessor {
public:
    Assessor(const Request& request, const Options& options);

    /// Without a wanted optimum, a length from `atLeast` up will do. With `mayTrim`, the candidate
    /// has more holes than the board if the type's recipe says so.
    Assessment assess(const Board& board, int atLeast, bool mayTrim);
    Outcome solve(const Puzzle& puzzle);
    /// For the boards from now on.
    void setLevel(std::optional<Level> level) { level_ = level; }

    std::int64_t work() const { return work_; }
    std::int64_t boardsTried() const { return boardsTried_; }
    std::int64_t boardsUnproved() const { return boardsUnproved_; }

private:
    Limits limits() const;
    void assessLevel(Assessment& assessment);
    void giveClues(Assessment& assessment);
    void assessUniqueness(Assessment& assessment);
    void recordDoubt(Assessment& assessment);

    const Request& request_;
    const Options& options_;
    const PuzzleType& type_;
    Random random_;
    std::optional<Level> level_;
    std::int64_t workPerBoard_;
    std::int64_t work_ = 0;
    std::int64_t boardsTried_ = 0;
    std::int64_t boardsUnproved_ = 0;
};

} // namespace caracole::generator
