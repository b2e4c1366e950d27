#pragma once

#include "solver/puzzles/swap/distances.h"

#include <memory>

namespace caracole::swapping {

/// A search that works in short bursts, so that several can share the time.
class Method {
public:
    Method() = default;
    Method(const Method&) = delete;
    Method& operator=(const Method&) = delete;
    virtual ~Method() = default;

    /// Does the next piece of work. Returns false once nothing is left to try.
    virtual bool advance() = 0;
};

using MakeMethod = std::unique_ptr<Method> (*)(const Task& task, Distances& distances);

} // namespace caracole::swapping
