#pragma once

#include "solver/study/generator/request.h"

#include <atomic>
#include <functional>

namespace caracole::generator {

struct Generated {
    /// It has no title and no stored solution.
    Puzzle puzzle;
    /// Proved optimal, or for a judge's case perhaps impossible.
    Outcome outcome;
    /// Measured only if the request has a level.
    std::optional<Difficulty> difficulty{};
};

struct Result {
    enum class Kind {
        Done,
        Stopped,
        Invalid,     ///< see `whyInvalid`
        CannotExist, ///< proved: no further puzzle meets the request
        NotFound,    ///< the search gave up, and such a puzzle may exist
    };

    Kind kind = Kind::Done;
    /// As many as were asked for if it is done, and otherwise those found.
    std::vector<Generated> puzzles{};
    /// Unless it is done: whole sentences that say why not, and what came closest.
    std::vector<Message> why{};
    /// The puzzle that missed the request by least.
    std::optional<Generated> closest{};
};

struct Headway {
    int puzzlesFound = 0;
    std::int64_t boardsTried = 0;
    /// The part of its effort that the search for the next puzzle has used, from 0 to 100.
    int percentSpent = 0;
};

struct Options {
    /// Looked at every few milliseconds.
    const std::atomic<bool>* stop = nullptr;
    /// Called on the generating thread after each board.
    std::function<void(const Headway&)> onProgress{};
    /// The most work for each puzzle, in the units of `SearchContext::poll`: a few seconds.
    std::int64_t effort = 60'000'000;

    bool isStopped() const { return stop != nullptr && *stop; }
};

/// Searches on this thread. The request must name a known type.
Result generate(const Request& request, const Options& options = {});

} // namespace caracole::generator
