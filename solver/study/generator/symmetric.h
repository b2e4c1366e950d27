#pragma once

#include "solver/search/random.h"
#include "solver/study/generator/request.h"

/// The boards of a request with a symmetry. Holes always keep it. So do the men, but for those that
/// have no partner or no room.
namespace caracole::generator {

std::optional<Message> whyNotSymmetric(const Request& request);
/// With about so many holes, unless the request fixes their number.
Board symmetricBoard(const Request& request, int holes, Random& random);
/// Moves a man or a hole with its images, or makes or fills holes if their number is free.
void mutateSymmetric(Board& board, const Request& request, Random& random);

} // namespace caracole::generator
