#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string_view>

namespace caracole {

/// A part of a search that can be switched off, to test the others alone or to measure what it
/// buys. The search may then be slower or prove less, but all that it claims stays true.
struct Method {
    std::string_view name;

    friend auto operator<=>(const Method&, const Method&) = default;
};

/// What a method has had in one search. Its work includes that of the methods which it calls.
struct MethodUse {
    std::int64_t turns = 0;
    std::int64_t work = 0;
};

/// Holds only the methods that have had a turn.
using MethodStatistics = std::map<Method, MethodUse>;

} // namespace caracole
