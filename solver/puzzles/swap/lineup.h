#pragma once

#include "solver/puzzles/swap/flood.h"

#include <cstdint>

namespace caracole::swapping {

/// Pieces on the board, and where the rules let each go. Turns are left to the caller.
class Lineup {
public:
    static constexpr int noPiece = -1;

    /// Begins as the task's start.
    explicit Lineup(const Task& task);

    void arrange(const Placement& placement);
    /// From a piece to an empty square. It does not ask the rules.
    void play(Step step);

    const Placement& placement() const { return placement_; }
    int pieceOn(int node) const { return occupants_[node]; }
    bool isEmpty(int node) const { return occupants_[node] == noPiece; }
    int kindOn(int node) const { return isEmpty(node) ? noKind : task_.kindOf(occupants_[node]); }

    /// Two pieces of different colours that attack each other.
    std::optional<Step> findAttack() const;

    /// Where the piece can be after one move. Valid until the next question.
    std::span<const int> landings(int piece);
    /// The same after one play, if plays are counted.
    std::span<const int> destinations(int piece);

    /// Looks for the nearest node that `isWanted` among those that the piece can walk to while no
    /// other moves.
    template <typename IsWanted> std::optional<int> findWalk(int piece, IsWanted isWanted) {
        flood_.restart(placement_[piece]);
        for (std::size_t next = 0; next < flood_.reached().size();) {
            const int node = flood_.reached()[next++];
            if (isWanted(node)) {
                return node;
            }
            addLandings(piece, node);
        }
        return std::nullopt;
    }

    /// Looks for a fairly direct walk to a distant node. See `Flood::headFor`.
    bool findLongWalk(int piece, int aim);

    /// Plays the walk to a node that one of those has just come upon, and appends its moves.
    void walkTo(int node, Steps& moves);

    /// Calls `visit` with the piece and the step of each legal move or play of `mover`'s.
    template <typename Visit> void forEachStep(int mover, Visit visit) {
        const int first = mover == noKind ? 0 : task_.firstPiece(mover);
        const int last = mover == noKind ? task_.pieceCount() : task_.firstPiece(mover + 1);
        for (int piece = first; piece < last; ++piece) {
            for (const int to : destinations(piece)) {
                visit(piece, Step{placement_[piece], to});
            }
        }
    }

private:
    void addLandings(int piece, int from);
    bool isSafeToLand(int piece, int node);
    std::optional<int> findVictim(int attacker) const;

    const Task& task_;
    Placement placement_;
    std::pmr::vector<std::int16_t> occupants_;
    /// The start may break the rule `safe`, and then a move must mend every attack.
    bool mayHaveAttack_ = false;
    Flood flood_;
};

/// Whether the start breaks the rule `safe`.
bool startsUnsafe(const Task& task);

/// Offers a solution whose steps may be whole plays.
void offerSteps(const Task& task, const Steps& steps);

} // namespace caracole::swapping
