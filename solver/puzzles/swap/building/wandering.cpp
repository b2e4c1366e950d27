// Under `safe` a piece cannot just be pushed aside, but it can walk over the squares that no enemy
// attacks. So one piece after another, drawn by lot, walks to a free square of its goal. If it has
// no way there it walks off at random, which sooner or later opens a way for others.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/lineup.h"

namespace caracole::swapping {
namespace {

class Wandering final : public Engine {
public:
    explicit Wandering(const Task& task)
        : task_(task), goal_(task.contents(task.goal())), lineup_(task), moves_(task.memory()) {}

    bool advance() override {
        constexpr int walksPerPiece = 40;
        const std::vector<int> strays =
            piecesWhere([](int kind, int goal) { return goal != kind; });
        if (!strays.empty() && ++walks_ <= walksPerPiece * task_.pieceCount()) {
            walkOneOf(strays);
            return true;
        }
        if (strays.empty()) {
            offer();
        }
        lineup_.arrange(task_.start());
        moves_.clear();
        walks_ = 0;
        return !task_.context().best();
    }

private:
    /// Tests each piece's kind, and the kind that the goal has on its square.
    template <typename Test> std::vector<int> piecesWhere(Test test) const {
        task_.context().poll(task_.pieceCount() / 4);
        std::vector<int> pieces;
        for (int piece = 0; piece < task_.pieceCount(); ++piece) {
            if (test(task_.kindOf(piece), goal_[lineup_.placement()[piece]])) {
                pieces.push_back(piece);
            }
        }
        return pieces;
    }

    void walkOneOf(const std::vector<int>& strays) {
        constexpr int evacuationsPerPiece = 8;
        const std::vector<int> intruders =
            piecesWhere([](int kind, int goal) { return goal != kind && goal != noKind; });
        if (task_.mustStaySafe() && !intruders.empty() &&
            walks_ <= evacuationsPerPiece * task_.pieceCount()) {
            walkOff(random_.pick(intruders)); // or else arriving enemies would hem it in
        } else if (const int piece = random_.pick(strays); !walkHome(piece)) {
            // Now and then it is a piece at home that has to make way.
            walkOff(random_.percent(80) ? piece : random_.below(task_.pieceCount()));
        }
    }

    void offer() {
        if (task_.hasTurns()) {
            offerFittedToRules(task_, moves_, random_);
        } else {
            task_.offer(moves_);
        }
    }

    std::optional<int> nearestFreeGoal(int piece) const {
        const int from = lineup_.placement()[piece];
        std::optional<int> nearest;
        for (const int node : task_.nodesOf(task_.kindOf(piece), task_.goal())) {
            if (lineup_.isEmpty(node) &&
                (!nearest || task_.squaredGap(from, node) < task_.squaredGap(from, *nearest))) {
                nearest = node;
            }
        }
        return nearest;
    }

    bool walkHome(int piece) {
        std::optional<int> home = nearestFreeGoal(piece);
        if (home && Flood::areFarApart(task_, lineup_.placement()[piece], *home)) {
            home = lineup_.findLongWalk(piece, *home) ? home : std::nullopt;
        } else if (home) {
            const int kind = task_.kindOf(piece);
            home = lineup_.findWalk(piece, [&](int node) { return goal_[node] == kind; });
        }
        if (home) {
            lineup_.walkTo(*home, moves_);
        }
        return home.has_value();
    }

    void walkOff(int piece) {
        int squaresToPass = random_.below(8 * task_.pieceCount());
        int last = 0;
        lineup_.findWalk(piece, [&](int node) {
            last = node;
            return squaresToPass-- == 0;
        });
        lineup_.walkTo(last, moves_);
    }

    const Task& task_;
    std::pmr::vector<int> goal_;
    Lineup lineup_;
    Steps moves_;
    int walks_ = 0;
    Random random_{1};
};

} // namespace

std::unique_ptr<Engine> wandering(const Task& task, Distances& /*distances*/) {
    return std::make_unique<Wandering>(task);
}

} // namespace caracole::swapping
