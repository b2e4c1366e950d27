#pragma once

#include "solver/model/solution.h"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

/// An argument is a list of claims about one puzzle. They are plain data, which `check` holds
/// against the rules. docs/developers/arguments.md says why each one proves what it does.
namespace caracole::argument {

using Squares = std::vector<Square>;
/// The squares that one man stands on in turn.
using Walk = std::vector<Square>;
/// A colour for each square, by `Board::index`.
using Colouring = std::vector<std::uint8_t>;

/// No move leads into these squares or out of them, and so there is no solution.
struct Sealed {
    enum class Lack {
        Men,   ///< the goal wants another number of one kind of man there
        Room,  ///< none is empty, but the goal differs there
        Mover, ///< they hold a target, but no mover
        Union, ///< one man must be left, but there are some inside and some outside
    };
    Squares squares;
    Lack lack = Lack::Men;
    /// For a lack of men: their kind, whose moves alone count.
    char symbol = 0;
};

/// Every move changes between colours 0 and 1, which makes every length even, or every length odd.
struct Parity {
    Colouring colours;
    bool isOdd = false;
};

/// A move takes one target at most.
struct OneEach {
    int least = 0;
};

/// What the men of one kind need to fill their goal squares, with the board to themselves.
struct Share {
    char symbol = 0;
    int least = 0;
    /// For each goal square in reading order: the dual values that prove `least`.
    std::vector<int> prices{};
    /// Ways that take just so many moves, each with a walk for every man.
    std::vector<std::vector<Walk>> ways{};
    bool hasEveryWay = false;
};

/// Moves join these squares only one to the next, so the men on them keep their order.
struct Lane {
    Squares squares;
    bool isRing = false;
    /// Unset if the goal has another order.
    std::optional<int> least{};
};

/// The sides move in turn, so each makes about as many moves as the other needs.
struct Turns {
    int least = 0;
};

/// Each goal square that lacks its man needs a play to end on it.
struct Plays {
    Squares squares;
    /// None of them is empty, so the first play ends elsewhere.
    bool isCrowded = false;
};

/// One move of a jam, which leaves `routes[route][move]`.
struct Stride {
    int route = 0;
    int move = 0;

    friend auto operator<=>(const Stride&, const Stride&) = default;
};

/// With only their two men on the board, the one move cannot be made before the other.
struct Wait {
    Stride later;
    Stride earlier;
};

/// Routes whose moves cannot be put in any order.
struct Jam {
    std::vector<Walk> routes;
    /// A circle: each `earlier` is the next one's `later`, or follows it on the same route. Without
    /// any, there are two routes, and they block each other outright.
    std::vector<Wait> waits{};
};

/// A plan gives every man his route. Each plan of at most `length` moves holds a jam.
struct Plans {
    int length = 0;
    int count = 0;
    /// The jams of one case are mirror images of each other.
    std::vector<std::vector<Jam>> cases{};
};

struct Leg {
    Square from;
    Square to;
    int moves = 0;
};

/// What it takes to reach every target, with nothing in the way that can be taken.
struct Legs {
    enum class Kind {
        Approaches, ///< to each target from wherever is nearest
        Links,      ///< the cheapest network that joins the targets to the start
    };
    Kind kind = Kind::Approaches;
    /// One for each target, and then the way home if there must be one.
    std::vector<Leg> legs{};

    int total() const {
        int moves = 0;
        for (const Leg& leg : legs) {
            moves += leg.moves;
        }
        return moves;
    }
};

/// Each move's first square holds a guard that must fall before its second can be landed on.
struct Guarding {
    std::vector<Move> attacks;
    /// Every guard is guarded in turn, and so a target never falls.
    bool isDeadlock = false;
};

/// A line of play from the start.
struct Trial {
    Solution line;
    /// What is left after it takes too long. Without this, every way on is another trial.
    std::optional<Legs> rest{};
};

/// All the play that is worth a look. A lone hunter's trials lead from one capture to the next.
struct Trials {
    /// The first has no move.
    std::vector<Trial> trials;
    /// Unset if none leads to a solution.
    std::optional<int> bound{};
};

/// Every route lies within one of these parts. The claims that follow are about the first.
struct Areas {
    std::vector<Squares> parts;
};

/// The claims that follow are about another of the parts.
struct Focus {
    int part = 0;
};

/// A route takes two colours in turn, or four if it must turn.
struct Colours {
    Colouring colours;
    /// Only the order of the colours counts, and not how many squares each has.
    bool isRounding = false;
};

/// Without a few squares the rest falls into more parts than a route can visit.
struct Cut {
    Squares removed;
    /// Those that the longest route could visit come first.
    std::vector<Squares> parts{};
    int visited = 0;
};

/// A route as long as the bound so far is forced into moves that cannot all be made.
struct Forced {
    enum class Snag {
        TooMany, ///< one square has more moves than it can take
        TooFew,  ///< one square has too few left
        Ring,    ///< they close a ring too soon
        Joined,  ///< they join the two ends too soon
        OneWay,  ///< all the moves across the squares' border lead the same way
    };
    /// Each move is forced by its first square, given the waves before it.
    std::vector<std::vector<Move>> waves;
    Snag snag = Snag::TooMany;
    Squares squares{};
};

/// A turning loop as long as the bound so far would visit every square of one kind, its stations,
/// and pass from each to one beside it. But they do not pair off.
struct Stations {
    Square one;
};

/// No route gets from the one numbered square to the other in the moves between their numbers.
struct Gap {
    Square from;
    Square to;
    /// The fewest that it takes. Unset if no moves lead there.
    std::optional<int> moves{};
};

using Claim = std::variant<Sealed, Parity, OneEach, Share, Lane, Turns, Plays, Plans, Legs,
                           Guarding, Trials, Areas, Focus, Colours, Cut, Forced, Stations, Gap>;
using Argument = std::vector<Claim>;

} // namespace caracole::argument
