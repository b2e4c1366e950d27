// A depth-first search along `exitsOf`. Every move back onto its path closes a loop, and the
// longest is kept. Required squares lie on one forced path, so a loop through one visits them all.
#include "solver/puzzles/loop/first_loop.h"

#include <algorithm>

namespace caracole::loop {
namespace {

Square rootOf(const Patch& patch) {
    int root = 0;
    while (patch[root].open == 0) {
        ++root;
    }
    for (int index = root; index < patch.area(); ++index) {
        if (patch[index].isRequired) {
            return patch.square(index);
        }
    }
    return patch.square(root);
}

class LoopFinder {
public:
    LoopFinder(Patch& patch, SearchContext& context)
        : patch_(patch), context_(context), root_(rootOf(patch)),
          visits_(patch.area(), context.memory()) {}

    void explore() {
        Square square = root_;
        visitOf(root_).depth = 1;
        while (visitOf(root_).depth != finished) {
            context_.poll();
            Visit& visit = visitOf(square);
            const Sides untried = patch_[square].open & exitsOf(square) & ~visit.tried;
            if (untried == 0) {
                visit.depth = finished;
                square = beyond(square, visit.back);
                continue;
            }
            const Sides exit = untried & -untried;
            visit.tried |= exit;
            const Square next = beyond(square, exit);
            if (const int depth = visitOf(next).depth; depth == unseen) {
                visitOf(next) = {visit.depth + 1, opposite(exit)};
                square = next;
            } else if (depth != finished && visit.depth - depth >= longest_ &&
                       (next == root_ || !patch_[root_].isRequired)) {
                longest_ = visit.depth - depth + 1;
                last_ = square;
                closing_ = exit;
            }
        }
    }

    void drawLongest() {
        const Square first = beyond(last_, closing_);
        patch_.eraseLoop();
        cross(last_, closing_);
        for (Square square = last_; square != first;
             square = beyond(square, visitOf(square).back)) {
            context_.poll();
            cross(square, visitOf(square).back);
        }
    }

private:
    static constexpr int unseen = 0;
    static constexpr int finished = -1;

    struct Visit {
        int depth = unseen;
        Sides back = 0;
        Sides tried = 0;
    };

    Visit& visitOf(Square square) { return visits_[patch_.index(square)]; }

    void cross(Square square, Sides one) {
        patch_[square].taken |= one;
        patch_[beyond(square, one)].taken |= opposite(one);
    }

    Patch& patch_;
    SearchContext& context_;
    Square root_;
    std::pmr::vector<Visit> visits_;
    int longest_ = 0;
    Square last_;
    Sides closing_ = 0;
};

} // namespace

void drawFirstLoop(Patch& patch, SearchContext& context) {
    LoopFinder finder(patch, context);
    finder.explore();
    finder.drawLongest();
}

} // namespace caracole::loop
