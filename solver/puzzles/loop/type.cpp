#include "solver/puzzles/built_in.h"
#include "solver/puzzles/loop/search.h"
#include "solver/puzzles/route_type.h"

namespace caracole::loop {
namespace {

Option closedOption() {
    return {.key = "closed",
            .label = phrase("Loop", "Closed loop"),
            .help = phrase("Tour", "The route must end on its first square"),
            .since = 2,
            .isUsuallyOn = true};
}

class LoopType final : public RouteType {
public:
    LoopType() : RouteType(describe()) {}

    RouteRules routeRules(const Puzzle& puzzle) const override {
        return {.piece = Piece::leaper(0, 1),
                .mustClose = isLoop(puzzle),
                .mustTurn = true,
                .last = lastSquareOf(puzzle)};
    }

    Message name(const Puzzle& puzzle) const override {
        return isLoop(puzzle) ? description().name : phrase("Loop", "Crippled rook's path");
    }

    Message task(const Puzzle& puzzle) const override {
        return isLoop(puzzle)
                   ? description().task
                   : withLastSquare(
                         phrase("Loop",
                                "Make the longest path that you can. The rook goes one square at a "
                                "time, turns after every step, and visits no square twice."),
                         puzzle);
    }

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        std::vector<Message> phrases = endsText(puzzle);
        phrases.insert(phrases.begin(), phrase("Loop", "Turns after every step"));
        return phrases;
    }

    Convention convention(const Puzzle& puzzle) const override {
        if (!isLoop(puzzle)) {
            return RouteType::convention(puzzle);
        }
        return {
            phrase("Loop", "A loop counts once, whatever its first square and direction."),
            Likeness::None,
            phrase("Loop", "Only one loop is longest, whatever its first square and direction.")};
    }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        if (!isLoop(sample)) {
            return std::nullopt;
        }
        // It would fit in three rows and three columns, where one kind has a single square.
        if (length == 8) {
            return phrase("Loop", "No loop has exactly 8 squares: after 4 comes 12.");
        }
        if (length % 4 == 0) {
            return std::nullopt;
        }
        return phrase("Loop", "The rook takes four kinds of square in turn, so a loop's length "
                              "is a multiple of 4.");
    }

    std::optional<Specialist> engineFor(const Puzzle& puzzle) const override {
        return isLoop(puzzle) ? Specialist{loop::search, routeSpace, countBySweep}
                              : Specialist{searchPath, nullptr, countBySweep};
    }

private:
    static bool isLoop(const Puzzle& puzzle) { return closedOption().isOnIn(puzzle); }

    static Description describe() {
        const Man rook{{'k', phrase("Loop", "First square"), Side::White, Artwork::Rook, true},
                       Role::Mover,
                       Rays(Piece::leaper(0, 1)),
                       Piece(Piece::Kind::Rook).label()};
        return {
            .id = "loop",
            .name = phrase("Loop", "Crippled rook's loop"),
            .task =
                phrase("Loop", "Make the longest loop that you can. The rook goes one square at a "
                               "time, turns after every step, and visits no square twice."),
            .objective = Objective::Most,
            .men = Men({rook}),
            .marks = {lastSquareMark()},
            .options = {closedOption()},
            .recipe = {.ingredients = endsToScatter(rook.symbol)},
        };
    }
};

} // namespace

const PuzzleType& type() {
    static const LoopType instance;
    return instance;
}

} // namespace caracole::loop
