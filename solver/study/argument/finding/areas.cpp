#include "solver/study/argument/finding/brief.h"

namespace caracole::argument {
namespace {

/// The largest sets of squares that no single one cuts in two (Hopcroft and Tarjan, 1973).
class BlockFinder {
public:
    explicit BlockFinder(const Ground& ground)
        : ground_(ground), ends_(givenEnds(ground)), numbers_(ground.board) {
        for (const Square root : ground.openSquares()) {
            if (numbers_[root] == 0) {
                explore(root);
            }
        }
    }

    std::vector<Squares> blocks() && { return std::move(blocks_); }

private:
    /// Returns the lowest number that a move from the square or its descendants leads to.
    int explore(Square square) {
        numbers_.set(square, ++count_);
        int lowest = count_;
        Squares onward = ground_.stepsFrom(square);
        if (std::ranges::count(ends_, square) > 0) {
            onward.push_back(square == ends_.front() ? ends_.back() : ends_.front());
        }
        for (const Square next : onward) {
            if (numbers_[next] != 0) {
                lowest = std::min(lowest, numbers_[next]);
                continue;
            }
            const auto mark = std::ssize(unassigned_);
            unassigned_.push_back(next);
            const int reached = explore(next);
            lowest = std::min(lowest, reached);
            if (reached >= numbers_[square]) {
                Squares block(unassigned_.begin() + mark, unassigned_.end());
                unassigned_.resize(mark);
                block.push_back(square);
                keep(std::move(block));
            }
        }
        return lowest;
    }

    /// A single move holds no cycle, but it can be a whole route between two given ends.
    void keep(Squares block) {
        if (block.size() > 2 || (std::ranges::is_permutation(block, ends_) &&
                                 std::ranges::count(ground_.stepsFrom(block[0]), block[1]) > 0)) {
            blocks_.push_back(std::move(block));
        }
    }

    const Ground& ground_;
    Squares ends_;
    SquareMap<int> numbers_;
    int count_ = 0;
    Squares unassigned_;
    std::vector<Squares> blocks_;
};

/// The sets of squares among which a turning loop gets from each to every other (Kosaraju).
std::vector<Squares> turningRegions(const Ground& ground) {
    const auto moves = [&](Square from, bool areForward) {
        Squares steps = ground.stepsFrom(from);
        std::erase_if(steps, [&](Square to) {
            return runsForward({from, to}, ground.board) != areForward;
        });
        return steps;
    };
    Squares finished;
    SquareMap<bool> isSeen(ground.board);
    const std::function<void(Square)> explore = [&](Square square) {
        if (!isSeen[square]) {
            isSeen.set(square, true);
            std::ranges::for_each(moves(square, true), explore);
            finished.push_back(square);
        }
    };
    std::ranges::for_each(ground.openSquares(), explore);
    std::ranges::reverse(finished);
    std::vector<Squares> regions =
        groupsOf(finished, ground.board, [&](Square from) { return moves(from, false); });
    std::erase_if(regions, [](const Squares& region) { return region.size() == 1; });
    return regions;
}

} // namespace

Areas findAreas(const Ground& ground) {
    Areas areas;
    if (ground.route->mustTurn && ground.route->mustClose) {
        areas.parts = turningRegions(ground);
    } else if (makesACycle(ground)) {
        areas.parts = BlockFinder(ground).blocks();
    } else {
        areas.parts = groupsOf(ground.openSquares(), ground.board,
                               [&](Square from) { return ground.stepsFrom(from); });
    }
    for (Squares& part : areas.parts) {
        std::ranges::sort(part);
    }
    std::ranges::stable_sort(areas.parts, std::greater(), &Squares::size);
    std::ranges::stable_partition(areas.parts,
                                  [&](const Squares& part) { return holdsTheEnds(part, ground); });
    return areas;
}

} // namespace caracole::argument
