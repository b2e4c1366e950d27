// The chosen pieces are brought to a place with room to change seats, and after the change the
// moves that brought them are played backwards. That returns every other piece, however far it was
// pushed. The exchange at a junction is the one of Push and Swap (Luna and Bekris, 2011).

#include "solver/puzzles/swap/building/exchanger.h"

#include <algorithm>

namespace caracole::swapping {

bool Exchanger::exchange(int one, int other) {
    for (const int junction : junctionsNear(one)) {
        for (const Manoeuvre& manoeuvre : exchangesAt(junction)) {
            if (perform(manoeuvre, {one, other}) || perform(manoeuvre, {other, one})) {
                return true;
            }
        }
    }
    return false;
}

bool Exchanger::rotate(int first, int second, int third) {
    for (const int corner : junctionsNear(first)) {
        for (const Manoeuvre& manoeuvre : rotationsAt(corner)) {
            if (perform(manoeuvre, {first, second, third})) {
                return true;
            }
        }
    }
    return false;
}

std::vector<int> Exchanger::junctionsNear(int node) {
    constexpr std::size_t mostJunctions = 16;
    std::vector<int> junctions;
    const auto collect = [&](int next) {
        if (task_.graph().neighbours(next).size() >= 3) {
            junctions.push_back(next);
        }
        return junctions.size() == mostJunctions;
    };
    flood_.find(node, Flood::anywhere, collect);
    return junctions;
}

/// One piece waits in a siding while the other crosses the junction.
std::vector<Exchanger::Manoeuvre> Exchanger::exchangesAt(int junction) const {
    const std::span<const int> exits = task_.graph().neighbours(junction);
    std::vector<Manoeuvre> manoeuvres;
    for (std::size_t first = 0; first < 3; ++first) {
        const int one = exits[first];
        const int other = exits[(first + 1) % exits.size()];
        const int siding = exits[(first + 2) % exits.size()];
        manoeuvres.push_back({{one, other},
                              {junction, siding},
                              {{one, junction},
                               {junction, siding},
                               {other, junction},
                               {junction, one},
                               {siding, junction},
                               {junction, other}}});
    }
    return manoeuvres;
}

/// The empty square goes once round a cycle of four.
std::vector<Exchanger::Manoeuvre> Exchanger::rotationsAt(int corner) const {
    constexpr std::size_t mostCycles = 4;
    const MoveGraph& graph = task_.graph();
    std::vector<Manoeuvre> manoeuvres;
    for (const int first : graph.neighbours(corner)) {
        for (const int second : graph.neighbours(first)) {
            for (const int third : graph.neighbours(second)) {
                if (second != corner && third != first && manoeuvres.size() < mostCycles &&
                    std::ranges::count(graph.neighbours(corner), third) > 0) {
                    manoeuvres.push_back(
                        {{first, second, third},
                         {corner},
                         {{first, corner}, {second, first}, {third, second}, {corner, third}}});
                }
            }
        }
    }
    return manoeuvres;
}

bool Exchanger::perform(const Manoeuvre& manoeuvre, const std::vector<int>& nodes) {
    if (hasGivenUp()) {
        return false;
    }
    const int before = shunter_.moveCount();
    const bool isReady = prepare(manoeuvre, nodes);
    shunter_.unlockAll();
    if (!isReady) {
        shunter_.rollBack(before);
        --triesLeft_;
        return false;
    }
    const int prepared = shunter_.moveCount();
    for (const Step move : manoeuvre.moves) {
        shunter_.play(move);
    }
    shunter_.retrace(before, prepared);
    return true;
}

bool Exchanger::prepare(const Manoeuvre& manoeuvre, const std::vector<int>& nodes) {
    const Lineup& lineup = shunter_.lineup();
    std::vector<int> pieces(nodes.size());
    std::ranges::transform(nodes, pieces.begin(), [&](int node) { return lineup.pieceOn(node); });
    for (std::size_t seat = 0; seat < pieces.size(); ++seat) {
        const auto holdsPiece = [&](int node) { return lineup.pieceOn(node) == pieces[seat]; };
        if (!shunter_.fetch(manoeuvre.seats[seat], holdsPiece)) {
            return false;
        }
        shunter_.lock(manoeuvre.seats[seat]);
    }
    return std::ranges::all_of(manoeuvre.gaps, [&](int gap) {
        const bool isClear = shunter_.clear(gap);
        shunter_.lock(gap);
        return isClear;
    });
}

} // namespace caracole::swapping
