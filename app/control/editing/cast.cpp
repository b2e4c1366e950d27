#include "app/control/editing/cast.h"

#include "solver/puzzles/registry.h"

#include <algorithm>

namespace caracole {
namespace {

bool hasMen(const Puzzle& puzzle) {
    const std::string symbols = menOf(puzzle).symbols();
    return puzzle.board.count(symbols) > 0 || (puzzle.goal && puzzle.goal->count(symbols) > 0);
}

std::string signBrushesOf(const Description& type) {
    std::string signs;
    for (const Mark& mark : type.marks) {
        signs += mark.symbol;
    }
    return type.takesClues ? signs + clueBrush : signs;
}

} // namespace

bool isStapleMan(const Puzzle& puzzle, const Man& man) {
    if (puzzle.men.redefines(man.symbol)) {
        return false;
    }
    const std::optional<Casting>& casting = typeOf(puzzle).description().casting;
    if (casting && casting->isAlwaysChess) {
        return man.side == Side::White;
    }
    return !puzzle.men.isChess || man.isStar();
}

std::optional<char> enlist(Puzzle& puzzle, const Definition& man) {
    const Men men = menOf(puzzle);
    const Man* known = men.find(man.symbol);
    if (known != nullptr && known->fights() && !known->isSingle && known->side == man.side &&
        known->piece() == man.piece) {
        return man.symbol;
    }
    return typeOf(puzzle).enlist(puzzle, man.side, man.piece);
}

std::optional<char> symbolFor(Puzzle& puzzle, const Man& man) {
    const Men men = menOf(puzzle);
    const Man* namesake = men.find(man.symbol);
    if (namesake != nullptr && *namesake == man) {
        return man.symbol;
    }
    const std::optional<Casting>& casting = typeOf(puzzle).description().casting;
    const std::string alike = men.symbolsWhere([&](const Man& other) {
        if (!man.fights()) {
            return !other.fights() && other.role == man.role && other.artwork == man.artwork;
        }
        // A route's first square stays its first square, whatever piece walks it.
        return man.isSingle && other.isSingle && (!casting || other.piece() == man.piece());
    });
    if (!alike.empty()) {
        return alike.front();
    }
    if (!man.fights() || !casting) {
        return std::nullopt;
    }
    const Side side = man.side == Side::Neutral && !casting->takesNeutrals ? Side::White : man.side;
    // Lettered men differ by their letters alone, so two must not be given the same.
    if (side == Side::Neutral && !puzzle.uses(man.symbol) && !puzzle.men.redefines(man.symbol) &&
        (namesake == nullptr || namesake->side == Side::Neutral)) {
        puzzle.men.defined.push_back({man.symbol, side, man.piece()});
        return man.symbol;
    }
    return enlist(puzzle, {man.symbol, side, man.piece()});
}

bool mirrorsColour(const Puzzle& puzzle, const Man& man) {
    return man.fights() && man.side != Side::Neutral && typeOf(puzzle).goal(puzzle).has_value();
}

void dropUnusedMen(const Puzzle& before, Puzzle& after) {
    std::erase_if(after.men.defined, [&](const Definition& man) {
        const bool wasIdle =
            std::ranges::count(before.men.defined, man) > 0 && !before.uses(man.symbol);
        return !wasIdle && !after.uses(man.symbol);
    });
    std::erase_if(after.men.unclear,
                  [&](const UnclearLetter& letter) { return !after.uses(letter.symbol); });
    if (after.men.isChess && !hasMen(after) && hasMen(before)) {
        after.men.isChess = false;
    }
}

Palette paletteOf(const Puzzle& puzzle, std::optional<char> picked) {
    std::string staples;
    std::string lettered;
    std::string stars;
    std::string others;
    const Men men = menOf(puzzle);
    for (const Man& man : men.rows()) {
        if (!isStapleMan(puzzle, man)) {
            const bool isOffered = man.symbol == picked || puzzle.uses(man.symbol);
            others.append(isOffered && (man.fights() || !puzzle.men.redefines(man.symbol)) ? 1 : 0,
                          man.symbol);
        } else if (man.side == Side::Neutral) {
            lettered += man.symbol;
        } else {
            (man.artwork == Artwork::Star ? stars : staples) += man.symbol;
        }
    }
    std::ranges::stable_sort(
        others, {}, [&](char symbol) { return std::pair(men[symbol].side, men[symbol].role); });
    std::string signs = signBrushesOf(typeOf(puzzle).description());
    // What comes and goes stands last, so that the other brushes keep their keys.
    const std::string bare{letter::hole, letter::empty};
    const std::string before = puzzle.men.isChess ? others : staples + lettered.substr(0, 1);
    const std::string after = bare + stars + (puzzle.men.isChess ? "" : others);
    const std::string keyed = before + after + signs;
    if (puzzle.marks.empty() && traitsOf(puzzle).mustClose) {
        std::erase_if(signs, [](char sign) { return sign != clueBrush; }); // it has no last square
    }
    return {before + signs + letter::hole + squareBrush + after.substr(1), keyed, lettered};
}

} // namespace caracole
