#include "solver/study/argument/telling/teller.h"

namespace caracole::argument {
namespace {

Message atMost(Message text, Message length) {
    return followedBy(std::move(text),
                      phrase("Why", "That leaves at most %1.").arg(std::move(length)));
}

/// How many squares a route has of the one colour and of the other.
Message balanceText(const Colouring& colours, const std::vector<int>& tally, const Ground& ground) {
    const Squares ends = givenEnds(ground);
    const auto colourOf = [&](Square square) { return colours[ground.board.index(square)]; };
    if (ground.route->mustClose) {
        return phrase("Why", "A closed route has equally many of each.");
    }
    if (ends.size() == 2) {
        return colourOf(ends[0]) == colourOf(ends[1])
                   ? phrase("Why", "The two ends have the same colour, so a route has just one "
                                   "more of that than of the other.")
                   : phrase("Why",
                            "The two ends differ in colour, so a route has equally many of each.");
    }
    if (ends.size() == 1 && tally[colourOf(ends[0])] < tally[1 - colourOf(ends[0])]) {
        return phrase("Why", "The given end has the rarer colour, so a route has no more of the "
                             "other than of that.");
    }
    return phrase(
        "Why",
        "A route takes them in turn, so it has at most one more of the one than of the other.");
}

/// A few steps of a turning route, near the middle of the area.
Walk sampleOfTurns(const Area& area) {
    constexpr std::size_t squares = 9;
    Walk walk = {area.squares()[area.squares().size() / 2]};
    while (walk.size() < squares) {
        Squares onward = area.neighbours(walk.back());
        std::erase_if(onward, [&](Square to) {
            return !runsForward({walk.back(), to}, area.ground().board) ||
                   std::ranges::count(walk, to) > 0;
        });
        if (onward.empty()) {
            break;
        }
        walk.push_back(std::ranges::max(onward, {}, [](Square at) { return at.column - at.row; }));
    }
    return walk;
}

} // namespace

Illustration Teller::areaPicture() const {
    Illustration picture{.crosses = ground_.openSquares()};
    std::erase_if(picture.crosses, [&](Square square) { return area_->has(square); });
    return picture;
}

void Teller::tell(const Areas& claim) {
    area_.reset();
    parts_ = claim.parts;
    parts_.emplace_back();
    const auto usable = std::ranges::count_if(
        claim.parts, [&](const Squares& part) { return holdsTheEnds(part, ground_); });
    area_.emplace(ground_, usable > 0 ? parts_.front() : parts_.back());
    most_ = static_cast<int>(area_->squares().size());
    colours_.clear();

    Step step{{}, areaPicture()};
    if (ground_.route->mustClose) {
        step.text = ground_.route->mustTurn
                        ? phrase("Why", "The rook must turn after every step. Once it has passed a "
                                        "crossed square, it can never come round to it again.")
                        : phrase("Why", "A closed route cannot use a dead end, which has only one "
                                        "square to get in and out by.");
    } else {
        step.text = makesACycle(ground_)
                        ? phrase("Why", "A route with both ends given cannot use a dead end, which "
                                        "has only one square to get in and out by.")
                        : phrase("Why", "The board falls into parts with no move between them.");
    }
    if (usable == 0) {
        step.text = followedBy(std::move(step.text),
                               phrase("Why", "No part of the board is left for a solution."));
    } else if (usable == 1) {
        step.text = atMost(followedBy(std::move(step.text),
                                      phrase("Why", "The crossed squares are out of its reach.")),
                           lengthText(most_));
    } else {
        step.text = followedBy(std::move(step.text),
                               phrase("Why", "So a route keeps to one of the numbered parts. Part "
                                             "1 is the largest, with %1, and part 2 has %2.")
                                   .arg(lengthText(most_))
                                   .arg(std::ssize(parts_[1])));
        SquareMap<bool> isInAPart(board_);
        for (int part = 0; part < usable; ++part) {
            Squares own = parts_[part];
            std::erase_if(own, [&](Square square) { return isInAPart[square]; });
            std::ranges::for_each(own, [&](Square square) { isInAPart.set(square, true); });
            step.picture.patches.push_back({std::move(own), part, std::to_string(part + 1)});
        }
        std::erase_if(step.picture.crosses, [&](Square square) { return isInAPart[square]; });
    }
    steps_.push_back(std::move(step));
}

void Teller::tell(const Focus& claim) {
    area_.emplace(ground_, parts_[claim.part]);
    most_ = static_cast<int>(area_->squares().size());
    colours_.clear();
    steps_.push_back({phrase("Why", "Now take part %1, which has %2.")
                          .arg(claim.part + 1)
                          .arg(lengthText(most_)),
                      areaPicture()});
}

void Teller::tell(const Colours& claim) {
    const int most = *area_->longestBy(claim, most_);
    if (claim.isRounding) {
        tellRounding(claim, most);
    } else if (ground_.route->mustTurn) {
        tellFourColours(claim, most);
    } else {
        const std::vector<int> tally = area_->tally(claim.colours);
        Step step{phrase("Why", "Every move goes between a light and a dark square. There are %1 "
                                "light ones and %2 dark."),
                  areaPicture()};
        std::vector<Illustration::Patch> patches = patchesOf(claim.colours, area_->squares());
        if (tally[0] != tally[1]) {
            step.picture.rings = patches[tally[0] < tally[1] ? 0 : 1].squares;
        }
        if (!isChequer(claim.colours)) {
            step.text = phrase("Why", "Every move goes between a square lettered A and one "
                                      "lettered B. There are %1 with A and %2 with B.");
            step.picture.patches = std::move(patches);
        }
        step.text = followedBy(std::move(step.text).arg(tally[0]).arg(tally[1]),
                               balanceText(claim.colours, tally, ground_));
        step.text = most < most_ ? atMost(std::move(step.text), lengthText(most)) : step.text;
        steps_.push_back(std::move(step));
    }
    colours_ = claim.colours;
    most_ = most;
}

void Teller::tellRounding(const Colours& claim, int most) {
    Step step;
    if (colours_.empty() && !isChequer(claim.colours)) {
        step.picture.patches = patchesOf(claim.colours, area_->squares());
    }
    if (!ground_.route->mustClose) {
        step.picture.rings = givenEnds(ground_);
        step.text =
            phrase("Why",
                   "A route takes the colours in turn, so with these ends it cannot have just %1.")
                .arg(lengthText(most_));
    } else if (ground_.route->mustTurn) {
        step.text = phrase(
            "Why",
            "A loop has equally many squares of each letter, so its length is a multiple of 4.");
    } else {
        step.text = phrase(
            "Why", "Every move changes colour, so a closed route has an even number of squares.");
    }
    step.text = atMost(std::move(step.text), lengthText(most));
    steps_.push_back(std::move(step));
}

void Teller::tellFourColours(const Colours& claim, int most) {
    Step order{phrase("Why", "Letter the squares A, B, C and D as shown. The rook steps along a "
                             "row and along a column by turns. So it passes the letters in the "
                             "order A, B, C, D, A and so on, or in that order backwards."),
               areaPicture()};
    order.picture.patches = patchesOf(claim.colours, area_->squares());
    const std::vector<int> tally = area_->tally(claim.colours);
    const Illustration::Patch scarcest =
        order.picture.patches[std::ranges::min_element(tally) - tally.begin()];
    if (!area_->squares().empty()) {
        order.picture.lines = {{sampleOfTurns(*area_), 0, Illustration::Line::Style::Plain}};
    }
    Step count{{}, areaPicture()};
    count.picture.patches = {scarcest};
    count.details = {phrase("Why", "A has %1 squares, B %2, C %3 and D %4.")
                         .arg(tally[0])
                         .arg(tally[1])
                         .arg(tally[2])
                         .arg(tally[3])};
    count.text =
        ground_.route->mustClose && most == 4 * std::ssize(scarcest.squares)
            ? phrase("Why", "A loop has equally many squares of each letter, and no letter has "
                            "fewer than %1, with %2. So a loop has at most 4 × %2 = %3.")
            : phrase("Why",
                     "Every fourth square of a route has the letter %1, of which there are %2. "
                     "Wherever it may begin and end, the letters run out after at most %3.");
    count.text = std::move(count.text)
                     .arg(scarcest.label)
                     .arg(std::ssize(scarcest.squares))
                     .arg(lengthText(most));
    steps_.push_back(std::move(order));
    steps_.push_back(std::move(count));
}

void Teller::tell(const Cut& claim) {
    most_ = std::min(most_, *area_->longestBy(claim));
    const auto removed = static_cast<int>(claim.removed.size());
    Step parts{pluralPhrase("Why",
                            "Take away the %n ringed square(s), and the rest falls into %1 parts "
                            "with no move between them. The squares of each part have its number.")
                   .arg(std::ssize(claim.parts))
                   .count(removed),
               areaPicture()};
    parts.picture.rings = claim.removed;
    Step visits{phrase("Why", "A route can get from one part to another only over a ringed square, "
                              "and it can use each of those once."),
                parts.picture};
    int missed = 0;
    for (int part = 0; part < std::ssize(claim.parts); ++part) {
        const Squares& squares = claim.parts[part];
        parts.picture.patches.push_back({squares, part, std::to_string(part + 1)});
        if (part < claim.visited) {
            visits.picture.patches.push_back(parts.picture.patches.back());
        } else {
            missed += static_cast<int>(squares.size());
            visits.picture.crosses.insert(visits.picture.crosses.end(), squares.begin(),
                                          squares.end());
        }
    }
    if (!ground_.route->mustClose && claim.visited <= removed) {
        visits.text = followedBy(
            std::move(visits.text),
            givenEnds(ground_).empty()
                ? phrase("Why", "A part that touches only one ringed square can hold nothing but "
                                "an end of the route, and a route has two ends.")
                : phrase("Why", "It must keep to the ends that are given, and a part that touches "
                                "only one ringed square can hold nothing but an end."));
    }
    visits.text = followedBy(
        std::move(visits.text),
        pluralPhrase(
            "Why",
            "So it visits at most %n part(s), and misses at least %1, such as the crossed ones.")
            .arg(lengthText(missed))
            .count(claim.visited));
    visits.text = atMost(std::move(visits.text), lengthText(most_));
    steps_.push_back(std::move(parts));
    steps_.push_back(std::move(visits));
}

void Teller::tell(const Gap& claim) {
    const auto numberOf = [&](Square square) {
        return ground_.puzzle.clues.contains(square) ? ground_.puzzle.clues.at(square) : 1;
    };
    const int allowed = numberOf(claim.to) - numberOf(claim.from);
    Step step{phrase("Why", "Number %1 is on %2 and number %3 on %4, so the route has just %5 to "
                            "get from the one to the other.")
                  .arg(numberOf(claim.from))
                  .arg(name(claim.from))
                  .arg(numberOf(claim.to))
                  .arg(name(claim.to))
                  .arg(movesText(allowed)),
              {.rings = {claim.from, claim.to}}};
    Message lack = phrase("Why", "But no moves lead there.");
    if (claim.moves) {
        step.picture.lines = {{ground_.shortestWalk(*ground_.men.walker(), claim.from, claim.to)}};
        lack = (*claim.moves > allowed
                    ? phrase("Why", "But the shortest way takes %1.")
                    : phrase("Why", "But the shortest way takes %1, and since every move changes "
                                    "colour, any other takes an even number more."))
                   .arg(movesText(*claim.moves));
    }
    step.text = followedBy(std::move(step.text), std::move(lack));
    steps_.push_back(std::move(step));
}

} // namespace caracole::argument
