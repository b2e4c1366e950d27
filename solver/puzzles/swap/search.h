#pragma once

#include "solver/puzzles/swap/distances.h"
#include "solver/puzzles/swap/task.h"
#include "solver/search/context.h"
#include "solver/search/random.h"
#include "solver/search/state_space.h"

#include <memory>

namespace caracole::swapping {

void search(const SearchStart& position, SearchContext& context);

/// A state is where each kind stands, and whose turn it is. A step is a move, or a whole play.
std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context);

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

/// A reason, found without any search, why the goal cannot be reached.
std::optional<Message> findObstacle(const Task& task);

/// Builds a solution without search and offers it. It is quick on huge and on crowded boards, but
/// may be long. It can fail on a very narrow board, or to fit `turns` and `safe`.
void construct(const Task& task);

/// The same after each piece has marched towards its square in the cheapest assignment, which on a
/// roomy board comes close to the optimum.
void constructAlongAssignment(const Task& task, Distances& distances);

/// Builds a solution from whole walks of single pieces, which suits `safe` and counts few plays. It
/// tries again only for as long as no solution is known.
std::unique_ptr<Engine> wandering(const Task& task, Distances& distances);

/// Looks for ever shorter solutions under any rules, and proves nothing.
std::unique_ptr<Engine> beamSearch(const Task& task, Distances& distances);

/// Searches from the start and from the goal at once. Given the time and the memory, it settles
/// any puzzle under any rules.
std::unique_ptr<Engine> twoWaySearch(const Task& task, Distances& distances);

namespace words {

/// The same with far fewer states and less time for each. Null unless a `WordBoard` takes the task.
std::unique_ptr<Engine> halfwaySearch(const Task& task, Distances& distances);

} // namespace words

/// Whether moves are counted, and under `safe` the pieces leap and the start has no attack.
bool canReroute(const Task& task);
/// Shortens the best solution so far. It proves nothing, and never finishes.
std::unique_ptr<Engine> rerouting(const Task& task, Distances& distances);

/// Whether moves are counted, the pieces leap, and the board is not huge. Under `safe` the start
/// must have no attack.
bool canNegotiate(const Task& task);
/// Lets the pieces bargain for squares and times until their ways no longer clash. It often meets
/// the bound on a crowded board, and proves nothing.
std::unique_ptr<Engine> negotiation(const Task& task, Distances& distances);

/// Branch and cut on how often each move is made, where moves are counted. It proves optima with
/// dozens of pieces, but never that a puzzle is impossible.
std::unique_ptr<Engine> moveCountSearch(const Task& task, Distances& distances);

/// Takes moves that reach the goal if each needs only its own two squares, tries to fit them to the
/// remaining rules, and offers what comes of it.
void offerFittedToRules(const Task& task, const Steps& moves, Random& random);

} // namespace caracole::swapping
