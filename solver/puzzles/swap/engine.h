#pragma once

#include "solver/puzzles/swap/distances.h"

#include <memory>

namespace caracole::swapping {

/// A search that works in short bursts, so that several can share the time.
class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// Does the next piece of work. Returns false once nothing is left to try.
    virtual bool advance() = 0;
};

using MakeEngine = std::unique_ptr<Engine> (*)(const Task& task, Distances& distances);

} // namespace caracole::swapping
