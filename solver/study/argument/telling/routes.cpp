#include "solver/study/argument/telling/teller.h"

#include <utility>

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
        return phrase("Why", "The given end has the rarer colour, so a route has at least as many "
                             "squares of that colour as of the other.");
    }
    return phrase(
        "Why",
        "A route takes them in turn, so it has at most one more of the one than of the other.");
}

/// Why a route keeps to one part of the board.
Message confinementText(const Ground& ground) {
    if (ground.route->mustClose) {
        return ground.route->mustTurn
                   ? phrase("Why", "The rook must turn after every step, so a loop can only use "
                                   "squares that it can get to and come back from in that way.")
                   : phrase("Why",
                            "A closed route passes no square twice. So it cannot go on into a part "
                            "of the board that has only one square to get in and out by, or none.");
    }
    return makesACycle(ground)
               ? phrase("Why", "A route with both ends given cannot go into a part of the board "
                               "that has only one square to get in and out by, or none.")
               : phrase("Why", "The board falls into parts with no move between them.");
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
    usableParts_ = static_cast<int>(usable);

    Step step{confinementText(ground_), areaPicture()};
    Squares given = givenEnds(ground_);
    if (const auto first = ground_.men.walkerOn(board_); first && given.empty()) {
        given = {*first};
    }
    if (!given.empty()) {
        step.text = followedBy(std::move(step.text),
                               phrase("Why", "It must include %1.").arg(names(given)));
    }
    if (usable == 0 && given.size() == 2) {
        step = {
            phrase("Why", "No moves lead from %1 to %2.").arg(name(given[0])).arg(name(given[1])),
            {.rings = given}};
    } else if (usable == 0) {
        step.text = followedBy(std::move(step.text),
                               phrase("Why", "No part of the board is left for a solution."));
    } else if (usable == 1) {
        step.text = atMost(
            followedBy(std::move(step.text), phrase("Why", "That rules out the crossed squares.")),
            lengthText(most_));
    } else {
        numberTheParts(step);
    }
    steps_.push_back(std::move(step));
}

void Teller::numberTheParts(Step& step) {
    step.text = followedBy(
        std::move(step.text),
        phrase("Why",
               "So a route keeps to one of the numbered parts, and none of those has more than %1.")
            .arg(lengthText(most_)));
    SquareMap<int> partsWith(board_);
    for (const Squares& part : std::span(parts_).first(usableParts_)) {
        std::ranges::for_each(part, [&](Square at) { partsWith.set(at, partsWith[at] + 1); });
    }
    for (int part = 0; part < usableParts_; ++part) {
        Squares own = parts_[part];
        std::erase_if(own, [&](Square square) { return partsWith[square] > 1; });
        step.picture.patches.push_back({std::move(own), part, std::to_string(part + 1)});
    }
    std::erase_if(step.picture.crosses, [&](Square square) { return partsWith[square] > 0; });
    std::ranges::copy_if(ground_.openSquares(), std::back_inserter(step.picture.rings),
                         [&](Square square) { return partsWith[square] > 1; });
    if (!step.picture.rings.empty()) {
        step.text =
            followedBy(std::move(step.text),
                       phrase("Why", "A ringed square belongs to each part that meets there."));
    }
    if (told_ + 1 < argument_.size()) {
        step.text = followedBy(std::move(step.text), phrase("Why", "First take part 1."));
        noteTheRest(1);
    }
}

void Teller::noteTheRest(int firstPart) {
    summary_ = firstPart < usableParts_
                   ? phrase("Why", "No further part has more than %1.")
                         .arg(lengthText(static_cast<int>(parts_[firstPart].size())))
                   : Message();
}

void Teller::tell(const Focus& claim) {
    area_.emplace(ground_, parts_[claim.part]);
    most_ = static_cast<int>(area_->squares().size());
    colours_.clear();
    noteTheRest(claim.part + 1);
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
        Step step{phrase("Why", "Every move goes between a light and a dark square. Of the "
                                "squares, light has %1 and dark has %2."),
                  areaPicture()};
        std::vector<Illustration::Patch> patches = patchesOf(claim.colours, area_->squares());
        if (tally[0] != tally[1]) {
            step.picture.rings = patches[tally[0] < tally[1] ? 0 : 1].squares;
        }
        if (!isChequer(claim.colours)) {
            step.text = phrase("Why", "Every move goes between a square lettered A and one "
                                      "lettered B. Of the squares, A has %1 and B has %2.");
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
    if (!std::exchange(hasLettered_, true)) {
        steps_.push_back(std::move(order));
    }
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
                              "and it can use each of those once.")};
    int missed = 0;
    for (int part = 0; part < std::ssize(claim.parts); ++part) {
        const Squares& squares = claim.parts[part];
        parts.picture.patches.push_back({squares, part, std::to_string(part + 1)});
        missed += part < claim.visited ? 0 : static_cast<int>(squares.size());
    }
    visits.picture = parts.picture;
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
            "Why", "So it visits at most %n part(s). Whichever it chooses, it misses at least %1.")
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
