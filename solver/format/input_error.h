#pragma once

#include "solver/model/message.h"

#include <stdexcept>
#include <utility>

namespace caracole {

/// Both count from 1, and columns count characters, not bytes.
struct Place {
    int line = 1;
    int column = 1;
};

/// What is wrong with a text, and where.
class InputError : public std::runtime_error {
public:
    InputError(Place place, Message cause)
        : std::runtime_error(cause.english()), place_(place), cause_(std::move(cause)) {}

    Place place() const { return place_; }
    const Message& cause() const { return cause_; }

private:
    Place place_;
    Message cause_;
};

} // namespace caracole
