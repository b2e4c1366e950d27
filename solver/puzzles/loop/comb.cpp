// The inside of a loop is a union of crosses: a face, the centre, with its four neighbours, the
// arms. A face is named here by its top left square. The loop grows by one cross at a time, and
// gains 4 squares for each new arm after the first.
//
// Crosses of the comb's pattern go first, so on a plain rectangle the whole comb appears. Any other
// cross is added only when none of those fits, which leads a tooth round a hole.
#include "solver/puzzles/loop/drawing.h"

#include <algorithm>
#include <array>

namespace caracole::loop {
namespace {

/// The corner of a face from which its side runs anticlockwise, and the way it runs.
struct FaceSide {
    Sides outwards;
    Offset corner;
    Sides along;
};

constexpr std::array<FaceSide, 4> faceSides{{{side::up, {0, 1}, side::left},
                                             {side::left, {0, 0}, side::down},
                                             {side::down, {1, 0}, side::right},
                                             {side::right, {1, 1}, side::up}}};

/// The centres whose crosses share an arm with a given one.
constexpr std::array<Offset, 8> nearCentres{
    {{0, -2}, {0, 2}, {-2, 0}, {2, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

class Gardener {
public:
    /// `shift` moves the pattern to the right, for a loop of the other colour.
    Gardener(Patch& patch, int shift, SearchContext& context)
        : patch_(patch), shift_(shift), context_(context), teeth_(context.memory()),
          detours_(context.memory()) {}

    /// Teeth lie along every fourth row, and a spine down the left joins them. Rows that are too
    /// few for another tooth get stubs, which hang from the last one.
    bool isInPattern(Square centre) const {
        const int row = centre.row;
        const int column = centre.column - shift_;
        if (row % 2 != 0) {
            return row % 4 == 1;
        }
        const int lastTooth = (patch_.rows() - 4) / 4 * 4 + 1;
        const bool hasStubs = lastTooth + 3 <= patch_.rows() - 3;
        return column == 1 || (hasStubs && row > lastTooth && column % 4 == 1);
    }

    /// Draws the smallest loop on one arm of a centre, if its whole cross has room.
    bool plant(Square centre) {
        const Square arm = beyond(centre, side::up);
        const auto hasRoom = [&](const FaceSide& edge) {
            return armFits(centre, edge) && isOpen(arm, edge);
        };
        if (!isCentre(centre) || !isInPattern(centre) || !std::ranges::all_of(faceSides, hasRoom)) {
            return false;
        }
        flip(arm);
        propose(centre);
        return true;
    }

    void propose(Square centre) {
        if (isCentre(centre)) {
            (isInPattern(centre) ? teeth_ : detours_).push_back(centre);
        }
    }

    void grow() {
        while (!teeth_.empty() || !detours_.empty()) {
            context_.poll(2);
            std::pmr::vector<Square>& waiting = teeth_.empty() ? detours_ : teeth_;
            const Square centre = waiting.back();
            waiting.pop_back();
            if (fits(centre)) {
                add(centre);
            }
        }
    }

private:
    bool isCentre(Square face) const {
        return face.row >= 1 && face.row <= patch_.rows() - 3 && face.column >= 1 &&
               face.column <= patch_.columns() - 3 && (face.row + face.column + shift_) % 2 != 0;
    }

    bool isTaken(Square face, const FaceSide& edge) const {
        return (patch_[face + edge.corner].taken & edge.along) != 0;
    }

    bool isOpen(Square face, const FaceSide& edge) const {
        return (patch_[face + edge.corner].open & edge.along) != 0;
    }

    /// Whether the loop can go round a new arm without touching itself.
    bool armFits(Square centre, const FaceSide& edge) const {
        const Square first = beyond(centre + edge.corner, edge.outwards);
        const Cell one = patch_[first];
        const Cell other = patch_[beyond(first, edge.along)];
        return one.taken == 0 && other.taken == 0 && (one.open & edge.along) != 0 &&
               (one.open & other.open & opposite(edge.outwards)) != 0;
    }

    bool fits(Square centre) const {
        Sides oldArms = 0;
        for (const FaceSide& edge : faceSides) {
            if (isTaken(centre, edge)) {
                oldArms |= edge.outwards;
                // The square between two old arms would be swallowed.
                const Cell corner = patch_[centre + edge.corner];
                if (corner.isRequired && (corner.taken & opposite(edge.outwards)) != 0) {
                    return false;
                }
            } else if (!armFits(centre, edge)) {
                return false;
            }
        }
        // Two opposite old arms alone would be bridged, and the loop split.
        return oldArms != 0 && oldArms != opposite(oldArms);
    }

    void add(Square centre) {
        for (const FaceSide& edge : faceSides) {
            if (!isTaken(centre, edge)) {
                flip(beyond(centre, edge.outwards));
            }
        }
        flip(centre);
        for (const Offset step : nearCentres) {
            propose(centre + step);
        }
    }

    /// Moves a face to the other side of the loop.
    void flip(Square face) {
        for (const FaceSide& edge : faceSides) {
            patch_[face + edge.corner].taken ^= edge.along | opposite(edge.outwards);
        }
    }

    Patch& patch_;
    int shift_;
    SearchContext& context_;
    std::pmr::vector<Square> teeth_;
    std::pmr::vector<Square> detours_;
};

} // namespace

void drawComb(Patch& patch, SearchContext& context) {
    patch.eraseLoop();
    Gardener gardener(patch, 0, context);
    // Holes are least likely to hem in a comb that begins in the middle.
    const int middle = patch.index({patch.rows() / 2, patch.columns() / 2});
    for (int tried = 0; tried < patch.area(); ++tried) {
        context.poll();
        if (gardener.plant(patch.square((middle + tried) % patch.area()))) {
            break;
        }
    }
    gardener.grow();
}

void growTeeth(Patch& patch, SearchContext& context) {
    // The first square visited is the top left one of a face just inside the loop.
    const Square first = patch.firstVisited(patch.whole()).value_or(Square());
    Gardener gardener(patch, (first.row + first.column) % 2, context);
    for (int index = 0; index < patch.area(); ++index) {
        context.poll();
        if (patch[index].taken != 0) {
            gardener.propose(patch.square(index));
            gardener.propose(patch.square(index) + Offset{-1, -1});
        }
    }
    gardener.grow();
}

} // namespace caracole::loop
