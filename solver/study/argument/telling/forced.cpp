#include "solver/study/argument/checking/forcing.h"
#include "solver/study/argument/telling/teller.h"

namespace caracole::argument {
namespace {

Message waveText(bool isFirst, bool mustTurn) {
    if (mustTurn) {
        return isFirst
                   ? phrase("Why", "On each square it has one move along the row and one along the "
                                   "column. The ringed squares leave no choice for the moves "
                                   "shown, and those rule out going straight on.")
                   : phrase("Why",
                            "A square that has its move along the row, or along the column, takes "
                            "no second one. That leaves the ringed squares no choice either.");
    }
    return isFirst ? phrase("Why",
                            "It needs a way in and a way out of each, except at an end. The ringed "
                            "squares have no move to spare, so the moves shown are forced.")
                   : phrase("Why", "A square that has all its moves takes no more. That leaves the "
                                   "ringed squares no choice either.");
}

Message snagText(Forced::Snag snag, bool mustTurn) {
    switch (snag) {
    case Forced::Snag::TooMany:
        return mustTurn ? phrase("Why", "But then the rook goes straight through %1.")
                        : phrase("Why", "But then %1 has more moves than a route can make there.");
    case Forced::Snag::TooFew:
        return phrase("Why", "But then %1 has too few moves left for the route to pass it.");
    case Forced::Snag::Ring:
        return phrase("Why", "But these moves close a ring of only %2 squares.");
    case Forced::Snag::Joined:
        return phrase("Why", "But these moves join its two ends after only %2 squares.");
    case Forced::Snag::OneWay:
        break;
    }
    return phrase(
        "Why",
        "The rook changes colour and turns with every step, so we may walk the loop such that it "
        "leaves each dark square along its row, and each light one along its column. The arrows "
        "show every move that could still cross the border of the area X, and they all lead the "
        "same way. But the loop must visit squares on both sides, and so cross both ways.");
}

/// How the loop would have to pass the station beside a diagonal hop.
Walk passageBeside(const Walk& hop) {
    const Square station = stationBeside(hop);
    return {station + (hop[1] - hop[2]), station, station + (hop[1] - hop[0])};
}

/// A diagonal hop near a1, if there is any, and if possible one whose passage is on the board.
std::optional<Walk> sampleHop(Squares stations, const Area& area) {
    std::ranges::stable_sort(stations, {}, [](Square at) { return at.column - at.row; });
    std::optional<Walk> sample;
    for (const Square station : stations) {
        for (const Walk& hop : diagonalHops(station, area)) {
            if (std::ranges::all_of(passageBeside(hop), [&](Square at) { return area.has(at); })) {
                return hop;
            }
            sample = hop;
        }
    }
    return sample;
}

Illustration::CloseUp closeUpOf(const Walk& hop, const Board& board) {
    constexpr int margin = 3;
    const Square middle = hop[2];
    return {{std::max(0, middle.row - margin), std::max(0, middle.column - margin)},
            {std::min(board.rows() - 1, middle.row + margin),
             std::min(board.columns() - 1, middle.column + margin)}};
}

} // namespace

void Teller::tell(const Forced& claim) {
    const bool mustTurn = ground_.route->mustTurn;
    Forcing forcing(*area_, most_, colours_);
    const Squares& required = forcing.required();
    Step step{(std::ssize(required) == std::ssize(area_->squares())
                   ? phrase("Why", "A route of %1 could not leave out a single square.")
                   : phrase("Why", "A route of %1 would have to visit every tinted square: their "
                                   "kind has none to spare."))
                  .arg(lengthText(most_)),
              areaPicture()};
    step.picture.needsItsLines = true;
    if (required.size() < area_->squares().size()) {
        step.picture.patches = {{required}};
    }
    if (!forcing.ends().empty()) {
        step.text =
            followedBy(std::move(step.text),
                       phrase("Why", "It must have an end on: %1.").arg(names(forcing.ends())));
    }
    if (forcing.ends().size() < 2 &&
        std::ranges::any_of(required, [&](Square at) { return forcing.isPassedByColour(at); })) {
        step.text = followedBy(std::move(step.text),
                               phrase("Why", "Both its ends have the commoner colour."));
    }
    const auto say = [&](Message text) {
        step.text = step.text.isEmpty() ? text : followedBy(std::move(step.text), std::move(text));
        steps_.push_back(step);
        step.text = {};
        step.picture.rings.clear();
    };
    for (const std::vector<Move>& wave : claim.waves) {
        for (Illustration::Line& line : step.picture.lines) {
            line.ink = 0;
        }
        for (const Move move : wave) {
            step.picture.lines.push_back(
                {{move.from, move.to}, 1, Illustration::Line::Style::Plain});
            if (step.picture.rings.empty() || step.picture.rings.back() != move.from) {
                step.picture.rings.push_back(move.from);
            }
            forcing.add(move);
        }
        say(waveText(&wave == claim.waves.data(), mustTurn));
    }
    for (Illustration::Line& line : step.picture.lines) {
        line.ink = 0;
    }
    if (claim.snag == Forced::Snag::OneWay) {
        step.picture.patches = {{claim.squares, 1, "X"}};
        for (const Move gate : forcing.gatesOf(claim.squares)) {
            step.picture.lines.push_back({{gate.from, gate.to}, 1});
        }
    } else {
        step.picture.rings = claim.squares;
    }
    say(followedBy(
        snagText(claim.snag, mustTurn).arg(name(claim.squares[0])).arg(std::ssize(claim.squares)),
        phrase("Why", "So no route has %1.").arg(lengthText(most_))));
    --most_;
}

void Teller::tell(const Stations& claim) {
    const Squares stations = area_->stationsLike(claim.one);
    Illustration picture = areaPicture();
    picture.rings = stations;
    Step hops{
        phrase("Why",
               "A loop of %1 would have to visit all %2 ringed squares, one at every fourth step. "
               "Call them stations, and walk the loop so that it leaves each along its row. Four "
               "steps make a hop to a neighbouring station, either straight or diagonal.")
            .arg(lengthText(most_))
            .arg(std::ssize(stations)),
        picture};
    const std::optional<Walk> diagonal = sampleHop(stations, *area_);
    if (diagonal) {
        const Walk& hop = *diagonal;
        const Offset across = hop[1] - hop[2];
        const Walk straight = {hop[4], hop[4] + (hop[1] - hop[0]), hop[4] + (hop[2] - hop[0]),
                               hop[4] + (hop[3] - hop[0]), hop[4] + (hop[3] - hop[0]) + across};
        hops.picture.lines = {{hop, 0}};
        if (std::ranges::all_of(straight, [&](Square at) { return area_->has(at); })) {
            hops.picture.lines.push_back({straight, 1});
        }
    }
    if (!diagonal) {
        hops.text = followedBy(std::move(hops.text),
                               phrase("Why", "This board has no room for a diagonal hop."));
    }
    steps_.push_back(std::move(hops));
    if (diagonal) {
        tellDiagonalHop(*diagonal, picture);
    }
    picture.rings.clear();
    picture.patches = {{{}, 0, "X"}, {{}, 1, "Y"}};
    for (const Square station : stations) {
        picture.patches[shadeOfStation(station)].squares.push_back(station);
    }
    Message text =
        phrase("Why", "So every hop is straight. Mark the stations X and Y like a chessboard: a "
                      "straight hop goes from the one mark to the other, and a loop through them "
                      "all needs equally many of each. But there are %1 and %2, so no loop has %3.")
            .arg(std::ssize(picture.patches[0].squares))
            .arg(std::ssize(picture.patches[1].squares))
            .arg(lengthText(most_--));
    steps_.push_back({std::move(text), std::move(picture)});
}

void Teller::tellDiagonalHop(const Walk& hop, const Illustration& stations) {
    const Square station = stationBeside(hop);
    Walk beside = passageBeside(hop);
    std::erase_if(beside, [&](Square square) { return !area_->has(square); });
    Step forced{phrase("Why",
                       "Suppose that some hop is diagonal, as from %1 to %2; any other is a mirror "
                       "image of this. The station %3 must be visited too, and the hop has taken "
                       "its neighbours %4 and %5. The loop enters it along its column and leaves "
                       "along its row, so it must follow the second stretch of arrows.")
                    .arg(name(hop.front()))
                    .arg(name(hop.back()))
                    .arg(name(station))
                    .arg(name(hop[1]))
                    .arg(name(hop[3])),
                stations};
    forced.picture.lines = {{hop, 0}, {beside, 1}};
    forced.picture.needsItsLines = true;
    forced.picture.closeUp = closeUpOf(hop, board_);
    Step sides{phrase("Why",
                      "Walk along a loop that never crosses itself, and its inside is always on "
                      "your left, or always on your right. But the spot with the question mark is "
                      "on the left of one stretch and on the right of the other, with no line "
                      "between. It would be both inside and outside, which cannot be."),
               forced.picture};
    sides.picture.tags = {{hop[2], station, "?", 2}};
    steps_.push_back(std::move(forced));
    steps_.push_back(std::move(sides));
}

} // namespace caracole::argument
