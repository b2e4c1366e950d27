#include "solver/study/argument/telling/teller.h"

#include "solver/study/argument/checking/goals.h"

namespace caracole::argument {
namespace {

Message evenOrOdd(bool isOdd) {
    return isOdd ? phrase("Why", "So the number of moves is odd.")
                 : phrase("Why", "So the number of moves is even.");
}

} // namespace

Teller::Teller(const Ground& ground, const Argument& argument, const Ruling& ruling)
    : ground_(ground), board_(ground.board), argument_(argument), ruling_(ruling) {
    if (ground.route && !argument.empty()) {
        parts_ = {ground.openSquares()};
        area_.emplace(ground, parts_.front());
        most_ = static_cast<int>(parts_.front().size());
    }
}

std::vector<Teller::Step> Teller::tell(const Verdict& verdict) && {
    for (told_ = 0; told_ < argument_.size(); ++told_) {
        std::visit([this](const auto& claim) { tell(claim); }, argument_[told_]);
    }
    steps_.push_back(conclusion(verdict));
    if (!summary_.isEmpty()) {
        steps_.back().text = followedBy(summary_, steps_.back().text);
    }
    return std::move(steps_);
}

void Teller::tell(const Sealed& claim) {
    Step step{.text = phrase("Why", "No move leads into the tinted squares or out of them."),
              .picture = {.patches = {{claim.squares}}}};
    const auto inside = [&](const Squares& squares) {
        Squares found;
        std::ranges::copy_if(claim.squares, std::back_inserter(found),
                             [&](Square at) { return std::ranges::binary_search(squares, at); });
        return found;
    };
    Message lack;
    switch (claim.lack) {
    case Sealed::Lack::Men:
        step.picture.rings = inside(ground_.goal->find(claim.symbol));
        step.text =
            phrase("Why", "%1 has no move that leads into the tinted squares or out of them.")
                .arg(ground_.men[claim.symbol].name);
        lack =
            phrase(
                "Why",
                "The number of such pieces there is %1 at the start, but the goal wants %2: on %3.")
                .arg(std::ssize(inside(board_.find(claim.symbol))))
                .arg(std::ssize(step.picture.rings))
                .arg(names(step.picture.rings));
        break;
    case Sealed::Lack::Room:
        lack = phrase("Why", "None of them is empty, so the pieces there can never move. But the "
                             "goal wants them changed.");
        break;
    case Sealed::Lack::Mover:
        step.picture.rings = inside(ground_.targetsOn(board_));
        lack = phrase("Why", "No piece of yours stands there, so nothing can reach %1.")
                   .arg(names(step.picture.rings));
        break;
    case Sealed::Lack::Union:
        step.text = phrase(
            "Why", "Every move takes a piece, so pieces only ever stand where one began. None of "
                   "them could move between a tinted square and another piece's square.");
        lack = phrase("Why", "So a piece is left on each side of that divide.");
        break;
    }
    step.text = followedBy(std::move(step.text), std::move(lack));
    steps_.push_back(std::move(step));
}

void Teller::tell(const Parity& claim) {
    isOdd_ = claim.isOdd;
    const bool isPlain = isChequer(claim.colours);
    Message text =
        isPlain ? phrase("Why", "Every move goes between a light and a dark square.")
                : phrase("Why", "Every move goes between a square lettered A and one lettered B.");
    const auto onColour = [&](const Board& position) {
        Squares men = ground_.moversOn(position);
        std::erase_if(men, [&](Square at) { return claim.colours[board_.index(at)] == 0; });
        return men;
    };
    Illustration picture;
    Message reason = phrase("Why", "The route ends where it began.");
    if (ground_.goal) {
        picture.rings = onColour(board_);
        reason =
            (isPlain ? phrase("Why", "It changes the number of pieces on dark squares by one. That "
                                     "number is %1 at the start, as ringed, and %2 in the goal.")
                     : phrase("Why", "It changes the number of pieces on the letter B by one. That "
                                     "number is %1 at the start, as ringed, and %2 in the goal."))
                .arg(std::ssize(picture.rings))
                .arg(std::ssize(onColour(*ground_.goal)));
    } else if (!ground_.traits.returnsHome) {
        picture.rings = ground_.targetsOn(board_);
        reason = claim.isOdd ? phrase("Why", "The route ends on a target, and they all differ in "
                                             "this from the first square.")
                             : phrase("Why", "The route ends on a target, and they are all alike "
                                             "in this with the first square.");
    }
    if (!isPlain) {
        picture.patches = patchesOf(claim.colours, ground_.openSquares());
    }
    text = followedBy(followedBy(std::move(text), std::move(reason)), evenOrOdd(claim.isOdd));
    const int least = proved().bound;
    if (ground_.goal || least > ruling_.progress[told_].bound) {
        const int ruledOut = least > ruling_.progress[told_].bound ? least - 1 : least + 1;
        text = followedBy(std::move(text),
                          phrase("Why", "No solution has %1.").arg(lengthText(ruledOut)));
    }
    steps_.push_back({std::move(text), std::move(picture)});
}

Teller::Step Teller::conclusion(const Verdict& verdict) const {
    const Proved proved = ruling_.proved();
    const Illustration solution{.showsSolution = verdict.solution != nullptr};
    if (proved.isImpossible) {
        Message text = phrase("Why", "So there is no solution.");
        if (ground_.route && proved.bound > 0) {
            text = followedBy(phrase("Why", "A solution needs at least %1.")
                                  .arg(lengthText(shortestRoute(ground_))),
                              std::move(text));
        }
        if (steps_.empty()) {
            return {followedBy(phrase("Why", "The board has %1.").arg(lengthText(proved.bound)),
                               std::move(text))};
        }
        return {std::move(text), steps_.back().picture};
    }
    if (proved.bound != verdict.length) {
        Step step{openQuestion(verdict), solution};
        if (verdict.isImpossible) {
            step.details = {verdict.proof};
            step.picture.rings = verdict.proof.squares();
        }
        return step;
    }
    Message length = lengthText(proved.bound);
    if (argument_.empty()) {
        return {ground_.route ? phrase("Why", "This route visits every square, so none is longer.")
                              : phrase("Why", "The puzzle is solved before any move."),
                solution};
    }
    if (ground_.traits.hasOneLength) {
        return {phrase("Why", "Here is one that does it."), solution};
    }
    return {(ground_.route ? phrase("Why", "So no route has more than %1. The route shown has "
                                           "exactly that many, so it is the best.")
                           : phrase("Why", "So it takes at least %1. The solution shown takes "
                                           "exactly that many, so it is the best."))
                .arg(std::move(length)),
            solution};
}

Message Teller::openQuestion(const Verdict& verdict) const {
    const int bound = ruling_.proved().bound;
    Message text = phrase("Why", "Caracole found no short argument for this puzzle.");
    if (!argument_.empty()) {
        text = (ground_.route ? phrase("Why", "Simple steps get this far: at most %1.")
                              : phrase("Why", "Simple steps get this far: at least %1."))
                   .arg(lengthText(bound));
        text = followedBy(std::move(text),
                          phrase("Why", "Caracole found no short argument for the rest."));
    }
    if (verdict.isImpossible) {
        return followedBy(std::move(text),
                          phrase("Why", "Its search proves that there is no solution."));
    }
    if (!verdict.length) {
        return followedBy(
            std::move(text),
            phrase("Why",
                   "Its search has found no solution so far, and no proof that there is none."));
    }
    return followedBy(std::move(text),
                      (verdict.isProved()
                           ? phrase("Why", "Its search proves that the best is %1.")
                           : phrase("Why", "The best that its search has found is %1, which is not "
                                           "proved to be the best of all."))
                          .arg(lengthText(*verdict.length)));
}

std::string Teller::names(const Squares& squares) const {
    constexpr std::size_t mostNamed = 8;
    std::string text;
    for (const Square square : std::span(squares).first(std::min(squares.size(), mostNamed))) {
        extend(text, ", ", name(square));
    }
    return squares.size() > mostNamed ? text + ", …" : text;
}

std::string Teller::walkText(const Walk& walk) const {
    constexpr std::size_t mostNamed = 20;
    std::string text = name(walk.front());
    for (std::size_t step = 1; step < std::min(walk.size(), mostNamed); ++step) {
        extend(text, "–", name(walk[step]));
    }
    return walk.size() > mostNamed ? text + "–…–" + name(walk.back()) : text;
}

std::string Teller::walksText(const std::vector<Walk>& walks) const {
    constexpr int mostNamed = 12;
    std::string text;
    int named = 0;
    for (const Walk& walk : walks) {
        if (walk.size() > 1 && ++named <= mostNamed) {
            extend(text, ", ", walkText(walk));
        }
    }
    return named > mostNamed ? text + ", …" : text;
}

Illustration::Line Teller::lineAlong(const Walk& walk) const {
    const Man* man = ground_.men.find(board_.at(walk.front()));
    return {walk, man != nullptr && man->side == Side::Black ? 1 : 0};
}

bool Teller::isChequer(const Colouring& colours) const {
    for (int index = 0; index < board_.area(); ++index) {
        if ((colours[index] == 1) != board_.isDark(board_.square(index))) {
            return false;
        }
    }
    return true;
}

std::vector<Illustration::Patch> Teller::patchesOf(const Colouring& colours,
                                                   const Squares& squares) const {
    std::vector<Illustration::Patch> patches(ground_.traits.mustTurn ? 4 : 2);
    for (int colour = 0; colour < std::ssize(patches); ++colour) {
        patches[colour] = {{}, colour, std::string(1, static_cast<char>('A' + colour))};
    }
    for (const Square square : squares) {
        patches[colours[board_.index(square)]].squares.push_back(square);
    }
    return patches;
}

} // namespace caracole::argument
