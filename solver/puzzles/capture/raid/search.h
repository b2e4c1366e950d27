#pragma once

#include "solver/puzzles/capture/raid/raid.h"

#include <memory>
#include <optional>

namespace caracole::capture {

/// Solves a capture under any rules and with any men.
void searchRaid(const SearchStart& position, SearchContext& context);

/// A state is where the movers stand, and the prey that is left.
std::unique_ptr<StateSpace> raidSpace(const SearchStart& start, SearchContext& context);

/// The next two take a raid at its start, and leave it anywhere.

/// Takes whatever is nearest until the aim is met, and offers those moves. It can fail where the
/// first move matters or movers block each other, and does not try a chain.
void raidNearestFirst(Raid& raid);
/// Why the aim cannot be met, even if movers passed through each other and could take moves back.
std::optional<Message> findStandoff(Raid& raid);

} // namespace caracole::capture
