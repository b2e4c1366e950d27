#include "solver/study/argument/checking/targets.h"

#include "solver/study/argument/checking/trials.h"
#include "solver/study/argument/telling/teller.h"

#include <utility>

namespace caracole::argument {
namespace {

void drawLegs(Illustration& picture, const Legs& legs, int ink) {
    constexpr std::size_t mostTagged = 40;
    const bool areLinks = legs.kind == Legs::Kind::Links;
    picture.needsItsLines = true;
    for (const Leg& leg : legs.legs) {
        picture.lines.push_back(
            {{leg.from, leg.to},
             ink,
             areLinks ? Illustration::Line::Style::Plain : Illustration::Line::Style::Arrows});
        if (legs.legs.size() <= mostTagged && leg.moves > 0) {
            picture.tags.push_back({leg.from, leg.to, std::to_string(leg.moves), ink});
        }
    }
}

/// "2 + 1 + 3 = 6", or the total alone.
std::string sumOf(const Legs& legs) {
    constexpr std::size_t mostAdded = 12;
    std::string terms;
    for (const Leg& leg : legs.legs) {
        extend(terms, " + ", std::to_string(leg.moves));
    }
    const bool isShown = legs.legs.size() > 1 && legs.legs.size() <= mostAdded;
    return (isShown ? terms + " = " : "") + std::to_string(legs.total());
}

Message deadEndText(const Ground& ground, const Board& position) {
    if (!ground.hasLoneHunter()) {
        return ground.traits.firstTurn ? phrase("Why", "the side whose turn it is has no move.")
                                       : phrase("Why", "no move is possible.");
    }
    if (ground.traits.givesCheck) {
        return phrase("Why",
                      "the piece can reach nothing to take, and no square that gives check.");
    }
    return ground.targetsOn(position).empty()
               ? phrase("Why", "no way leads back.")
               : phrase("Why", "the piece can reach nothing to take.");
}

bool continues(const Solution& line, const Solution& beginning) {
    return line.moves.size() > beginning.moves.size() &&
           std::equal(beginning.moves.begin(), beginning.moves.end(), line.moves.begin());
}

/// The trials that no other continues, by their first moves.
std::vector<std::vector<const Trial*>> branchesOf(const Trials& claim) {
    std::vector<const Trial*> trials;
    trials.reserve(claim.trials.size());
    for (const Trial& trial : claim.trials) {
        trials.push_back(&trial);
    }
    std::ranges::sort(trials, {}, [](const Trial* trial) { return trial->line.moves; });
    std::vector<std::vector<const Trial*>> branches;
    const Trial* root = nullptr;
    for (std::size_t index = 1; index < trials.size(); ++index) {
        if (root == nullptr || !continues(trials[index]->line, root->line)) {
            root = trials[index];
            branches.emplace_back();
        }
        if (index + 1 == trials.size() ||
            !continues(trials[index + 1]->line, trials[index]->line)) {
            branches.back().push_back(trials[index]);
        }
    }
    return branches;
}

} // namespace

void Teller::tell(const OneEach& claim) {
    if (ground_.traits.hasOneLength) {
        steps_.push_back({phrase("Why", "Every move takes one of the %1 pieces, and one must be "
                                        "left. So every solution has %2.")
                              .arg(claim.least + 1)
                              .arg(lengthText(claim.least))});
        return;
    }
    const Squares targets = ground_.targetsOn(board_);
    Message text = pluralPhrase("Why", "A move takes one target at most, and the board has %n.")
                       .count(static_cast<int>(targets.size()));
    if (ground_.traits.returnsHome) {
        text = followedBy(std::move(text), phrase("Why", "The way back takes one move more."));
    }
    steps_.push_back({std::move(text), {.rings = targets}});
}

void Teller::tellDistances() {
    constexpr std::size_t mostInATable = 9;
    const Squares targets = ground_.targetsOn(board_);
    Squares stops = ground_.moversOn(board_);
    stops.insert(stops.end(), targets.begin(), targets.end());
    if (targets.size() < 2 || stops.size() > mostInATable) {
        return;
    }
    Step step{phrase("Why",
                     "The table shows the fewest moves to each target, from the start and from "
                     "the other targets, as if nothing that can be taken were in the way."),
              {.rings = targets},
              {{""}}};
    if (ground_.movers.size() > 1) {
        step.text =
            followedBy(std::move(step.text),
                       phrase("Why", "Between targets, it counts whichever piece is quickest."));
    }
    for (const Square target : targets) {
        step.table.front().push_back(name(target));
    }
    for (const Square stop : stops) {
        std::vector<std::string>& row = step.table.emplace_back(1, name(stop));
        for (const Square target : targets) {
            const int moves = legLength(ground_, board_, stop, target);
            row.push_back(stop == target || moves == unreachable ? "–" : std::to_string(moves));
        }
    }
    steps_.push_back(std::move(step));
}

// The numbers spread like ripples, and anyone can check each against its neighbours.
void Teller::tellOneLeg(const Leg& leg) {
    constexpr int mostNumbered = 2500;
    const Man& man = ground_.men[board_.at(leg.from)];
    Step step{phrase("Why", "Number the squares that one move reaches from %1, then those that two "
                            "reach, and so on. %2 first turns up at %3.")
                  .arg(name(leg.from))
                  .arg(name(leg.to))
                  .arg(lengthText(leg.moves)),
              {.rings = {leg.to}}};
    for (int moves = 1; moves <= leg.moves && board_.area() <= mostNumbered; ++moves) {
        step.picture.patches.push_back({{}, moves - 1, std::to_string(moves)});
    }
    for (const Square square : board_.area() <= mostNumbered ? ground_.openSquares() : Squares()) {
        if (const int moves = ground_.distance(man, leg.from, square);
            moves > 0 && moves <= leg.moves) {
            step.picture.patches[moves - 1].squares.push_back(square);
        }
    }
    steps_.push_back(std::move(step));
}

void Teller::tell(const Legs& claim) {
    if (claim.legs.size() == 1 && ground_.traits.hasOneWalker && !ground_.traits.returnsHome) {
        tellOneLeg(claim.legs.front());
        return;
    }
    tellDistances();
    Step step{claim.kind == Legs::Kind::Approaches
                  ? phrase("Why", "Each target must be reached from somewhere: from the start, or "
                                  "from another target. The arrows show the cheapest way to each.")
                  : phrase("Why", "A solution joins every target to the start. The lines show the "
                                  "cheapest network that does so, made by always adding the "
                                  "shortest link to a target that is still apart.")};
    if (ground_.traits.returnsHome) {
        step.text = followedBy(std::move(step.text),
                               phrase("Why", "The last number is the shortest way back."));
    }
    step.details.push_back(phrase("Why", "Moves in all: %1").arg(sumOf(claim)));
    drawLegs(step.picture, claim, 0);
    steps_.push_back(std::move(step));
}

void Teller::tell(const Guarding& claim) {
    Step step{phrase("Why", "Nothing can block these guards, so the squares that they guard cannot "
                            "be landed on until they have fallen.")};
    for (const auto [guard, ward] : claim.attacks) {
        step.picture.lines.push_back({{guard, ward}, 1});
        step.details.push_back(
            phrase("Why", "%1 must fall before %2.").arg(name(guard)).arg(name(ward)));
    }
    if (claim.isDeadlock) {
        step.text = followedBy(std::move(step.text),
                               phrase("Why", "Each of these guards is guarded in turn, so none of "
                                             "them can be the first to fall."));
    }
    steps_.push_back(std::move(step));
}

void Teller::tell(const Trials& claim) {
    const bool hunts = ground_.hasLoneHunter();
    const bool hasEstimates = std::ranges::any_of(
        claim.trials, [](const Trial& trial) { return trial.rest.has_value(); });
    const std::vector<std::vector<const Trial*>> branches = branchesOf(claim);
    if (branches.empty()) {
        steps_.push_back({followedBy(
            hunts ? phrase("Why", "Spread out from the start, move by move, over the squares that "
                                  "the rules allow.")
                  : phrase("Why", "Look at the start."),
            phrase("Why", "What comes of it: %1").arg(endingOf(claim.trials[0], claim)))});
        return;
    }
    if (hasEstimates) {
        tellDistances();
    }
    Message text =
        hunts ? phrase("Why", "Try everything that can be taken next, each by the shortest way "
                              "that the rules allow. The moves that this takes stand in brackets.")
              : phrase("Why", "There are few enough moves to try them all.");
    if (hunts && ground_.traits.givesCheck) {
        text = followedBy(
            std::move(text),
            phrase("Why", "Each time, look for the nearest square that gives check too."));
    }
    if (claim.bound && !ground_.route) {
        text = followedBy(std::move(text),
                          phrase("Why", "Give up a line once it is sure to take %1 or more.")
                              .arg(lengthText(*claim.bound)));
    }
    if (hasEstimates) {
        text =
            followedBy(std::move(text),
                       phrase("Why", "What is left needs at least the cheapest way to each target, "
                                     "or the cheapest network that joins them. The pictures show "
                                     "this as lines with their numbers of moves."));
        text = ground_.traits.returnsHome
                   ? followedBy(std::move(text),
                                phrase("Why", "The last number is the shortest way back."))
                   : text;
    }
    steps_.push_back({std::move(text)});
    const std::size_t opening = steps_.size() - 1;
    for (int index = 0; index < std::ssize(branches); ++index) {
        if (branches.size() > 1) {
            steps_.push_back(
                {phrase("Why", "Case %1 of %2.").arg(index + 1).arg(std::ssize(branches))});
        }
        for (const Trial* trial : branches[index]) {
            steps_.back().details.push_back(phrase("Why", "After %1: %2")
                                                .arg(lineText(trial->line))
                                                .arg(endingOf(*trial, claim)));
        }
        const Solution& line = branches[index].front()->line;
        const Move first = *std::ranges::find_if(line.moves, [&](Move move) {
            return !hunts || ground_.men.is(board_.at(move.to), Role::Prey);
        });
        if (hunts) {
            steps_[opening].picture.rings.push_back(first.to);
        } else {
            steps_[opening].picture.lines.push_back(lineAlong({first.from, first.to}));
        }
        steps_.back().picture = pictureOf(*branches[index].front());
    }
}

std::string Teller::lineText(const Solution& line) const {
    const bool hunts = ground_.hasLoneHunter();
    Board position = board_;
    std::string text;
    int moves = 0;
    for (const Move move : line.moves) {
        ++moves;
        const bool takes = position.move(move.from, move.to) != letter::empty;
        if (hunts && takes) {
            extend(text, ", ",
                   name(move.to) + " (" + std::to_string(std::exchange(moves, 0)) + ")");
        } else if (!hunts) {
            extend(text, ", ", name(move.from) + (takes ? "×" : "–") + name(move.to));
        }
    }
    return text;
}

Message Teller::endingOf(const Trial& trial, const Trials& claim) const {
    const Reached position = *reach(ground_, trial.line);
    const int length = position.game->length();
    if (trial.rest) {
        return phrase("Why", "%1 so far, and at least %2 to come, which makes %3.")
            .arg(length)
            .arg(sumOf(*trial.rest))
            .arg(length + trial.rest->total());
    }
    const std::vector<Reached> ways = waysOn(ground_, position);
    if (ways.empty()) {
        return deadEndText(ground_, position.game->board());
    }
    const auto isTooLong = [&](const Reached& way) {
        return claim.bound && !ground_.route && way.game->length() >= *claim.bound;
    };
    if (std::ranges::all_of(ways, isTooLong)) {
        const Reached nearest =
            std::ranges::min(ways, {}, [](const Reached& way) { return way.game->length(); });
        return phrase("Why", "even the quickest way on, to %1, makes it %2.")
            .arg(name(nearest.line.moves.back().to))
            .arg(lengthText(nearest.game->length()));
    }
    return std::ranges::any_of(ways, isTooLong)
               ? phrase("Why", "every way on is too long, or leads to a position that some line "
                               "here reaches as soon.")
               : phrase("Why", "every way on leads to a position that some line here has already.");
}

Illustration Teller::pictureOf(const Trial& trial) const {
    Illustration picture{.position = board_};
    for (const Move move : trial.line.moves) {
        const bool isBlack = ground_.men[picture.position->at(move.from)].side == Side::Black;
        picture.lines.push_back({{move.from, move.to}, isBlack ? 1 : 0});
        picture.position->move(move.from, move.to);
    }
    if (trial.rest) {
        drawLegs(picture, *trial.rest, 1);
    }
    return picture;
}

} // namespace caracole::argument
