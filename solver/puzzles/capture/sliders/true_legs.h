#pragma once

#include "solver/puzzles/capture/field.h"
#include "solver/puzzles/capture/flood.h"
#include "solver/puzzles/capture/legs.h"
#include "solver/search/context.h"

#include <memory_resource>
#include <span>
#include <vector>

namespace caracole::capture {

/// Which pawns stand at some point of a route: those whose turn comes later.
struct Standing {
    /// By pawn.
    std::span<const int> turns;
    int now = 0;

    bool operator()(int pawn) const { return turns[pawn] > now; }
};

/// A slider's legs among standing pawns. Each search of the board leaves a fact or two about its
/// leg, and soon the facts answer nearly every question.
class TrueLegs {
public:
    using Blocks = std::pmr::vector<std::pmr::vector<int>>;

    TrueLegs(const Field& field, const Legs& legs, SearchContext& context);

    /// The fewest moves from the start or a pawn to another pawn.
    int moves(int from, int to, Standing stands);
    /// The same between two pawns while all stand.
    int longest(int from, int to);

    /// Of the pawns that stand, a few that are enough to make the leg take `moves` or more. It must
    /// take that many. The answer lasts until the next call.
    std::span<const int> block(int from, int to, int moves, Standing stands);
    /// Some of the sets of pawns that make a leg take `moves` or more while they all stand.
    Blocks someBlocks(int from, int to, int moves);

private:
    /// A way takes so many moves once its pawns are gone. A block makes the leg take at least so
    /// many while its pawns all stand.
    struct Fact {
        enum class Kind { Way, Block };

        Kind kind;
        int moves;
        int firstPawn;
        int pawnCount;
        /// The leg's fact before this one.
        int older;
    };

    std::span<const int> pawnsOf(const Fact& fact) const;
    bool applies(const Fact& fact, Standing stands) const;
    const Fact& note(int from, int to, Fact::Kind kind, int moves, std::span<const int> pawns);
    template <typename Stands> int measure(int from, int to, const Stands& stands);
    void notePassed(int fromCell, int toCell);

    const Field* field_;
    const Legs* legs_;
    SearchContext* context_;
    Flood flood_;
    /// 0 until it is asked for.
    Legs longest_;
    /// By leg: its latest fact. Fact 0 stands for none.
    circuit::CostMatrix latest_;
    std::pmr::vector<Fact> facts_;
    std::pmr::vector<int> pawns_;
    /// The pawns that the way last measured passes over.
    std::vector<int> passed_;
    /// The cells one move from its goal.
    std::vector<int> inSight_;
    std::pmr::vector<char> isInSight_;
};

} // namespace caracole::capture
