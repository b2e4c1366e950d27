#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/meaning/symbols.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole::loose {
namespace {

using Selection = std::vector<Symbol*>;

/// The symbols that have no letter yet and pass a test, the commonest first.
template <typename Test> Selection openSymbols(Symbols& symbols, Test test) {
    Selection selection;
    for (Symbol& symbol : symbols) {
        if (symbol.letter == 0 && test(symbol.text)) {
            selection.push_back(&symbol);
        }
    }
    std::stable_sort(selection.begin(), selection.end(),
                     [](Symbol* one, Symbol* other) { return one->count() > other->count(); });
    return selection;
}

bool couldBeEmpty(Cell text) {
    return text.empty() || isEmptyMark(text);
}

void doubtAbout(const Selection& selection, Interpretation& how) {
    std::string list;
    for (const Symbol* symbol : selection) {
        list += (list.empty() ? "\"" : ", \"") + excerpt(symbol->text) + '"';
    }
    how.raise(Doubt::About::Legend, selection.front()->place,
              phrase("Import", "These symbols can be read in more than one way: %1.").arg(list));
}

/// Diagrams often draw light and dark squares with two symbols.
void assignChequers(Symbols& symbols, Interpretation& how) {
    constexpr int tooManyForChance = 5;
    const Selection shades = openSymbols(symbols, [](Cell text) {
        return couldBeEmpty(text) || isHoleMark(text) || isAmong(text, "+ : :: / ░ ▒");
    });
    if (shades.size() != 2) {
        return;
    }
    if ((shades[0]->onDark > 0 || shades[1]->onLight > 0) &&
        (shades[0]->onLight > 0 || shades[1]->onDark > 0)) {
        return;
    }
    // A few holes can fall on one colour by chance, but a pair of boxes is made for chequers.
    const bool areBoxes = std::ranges::all_of(
        shades, [](const Symbol* shade) { return isAmong(shade->text, "□ ■ ◻ ◼ ⬜ ⬛"); });
    if (shades[1]->count() > 1 && (areBoxes || shades[0]->count() >= tooManyForChance)) {
        shades[0]->letter = shades[1]->letter = letter::empty;
        how.remarks.push_back(phrase("Import", "Two symbols alternate as light and dark squares "
                                               "do, so both were read as empty."));
    } else if (isHoleMark(shades[0]->text) && shades[0]->count() > shades[1]->count() + 2) {
        doubtAbout(shades, how);
    }
}

void assignEmpty(Symbols& symbols, bool hasPawnsToPlace, Interpretation& how) {
    for (Symbol* dot : openSymbols(symbols, isDot)) {
        dot->letter = letter::empty;
    }
    const Selection marks = openSymbols(symbols, couldBeEmpty);
    if (hasLetter(symbols, ".") || marks.empty()) {
        return;
    }
    // Among three digits, 0 is as likely a piece as the others.
    const Selection all = openSymbols(symbols, [](Cell /*text*/) { return true; });
    if (all.size() > 2 && !couldBeEmpty(all.front()->text) &&
        all.front()->count() > marks.front()->count()) {
        doubtAbout(all, how);
        all.front()->letter = letter::empty;
        return;
    }
    marks.front()->letter = letter::empty;
    // Pawns are few beside empty squares, but holes need not be.
    if (marks.size() > 1 && (!hasPawnsToPlace || marks[0]->count() < 2 * marks[1]->count())) {
        doubtAbout(marks, how);
    }
}

/// Whether the one symbol left over can only be a pawn or a hole.
bool isPlainLeftover(const Symbol& symbol, const Symbols& symbols, Genre genre) {
    if (genre == Genre::Hunt) {
        return hasLetter(symbols, "k");
    }
    if (genre == Genre::Exchange) {
        const bool couldBeLettered = isCapital(symbol.text) && !isAmong(symbol.text, "X H O");
        return hasLetter(symbols, "W") && hasLetter(symbols, "B") && hasLetter(symbols, ".") &&
               !symbol.moves && !couldBeLettered && labelNumber(symbol.text) < 2;
    }
    if (symbol.count() == 1 && !isCrossedOut(symbol.text) &&
        (!hasLetter(symbols, "k") || isAmong(symbol.text, "E F G T Z e f g t"))) {
        return false; // it could mark the first square, or the last
    }
    // In a mask or an outline, either symbol could be the board.
    return std::ranges::any_of(symbols, [&](const Symbol& other) {
        return other.letter == letter::empty && other.count() > symbol.count();
    });
}

/// Numbers tell pieces apart, unless they only serve to name moves.
void doubtNumberedPieces(const Selection& men, Interpretation& how) {
    Selection numbered;
    std::ranges::copy_if(men, std::back_inserter(numbered), [](const Symbol* man) {
        return man->moves && man->letter != 0 && ascii::isDigit(man->text.back());
    });
    if (numbered.size() > 2) {
        doubtAbout(numbered, how);
        for (char content = 'C'; Symbol * man : numbered) {
            man->letter = std::min(content++, 'V');
        }
    }
}

char likeliestLetter(const Symbol& symbol, const Symbols& symbols, Genre genre) {
    if (genre == Genre::Exchange) {
        for (const char content : std::string_view("BWACDEFGHIJKLMNOPQRSTUVXYZ")) {
            const bool isColour = content == 'W' || content == 'B';
            if (!hasLetter(symbols, {&content, 1}) && (isColour || symbol.moves)) {
                return content;
            }
        }
        return letter::hole;
    }
    if (genre == Genre::Hunt && !hasLetter(symbols, "k") && symbol.count() == 1) {
        return 'k';
    }
    return genre == Genre::Hunt && !hasLetter(symbols, "P") ? 'P' : letter::hole;
}

void assignGround(Symbols& symbols, bool hasPawnsToPlace, Interpretation& how) {
    assignChequers(symbols, how);
    for (Symbol* hole : openSymbols(symbols, isHoleMark)) {
        hole->letter = letter::hole;
    }
    assignEmpty(symbols, hasPawnsToPlace, how);
}

} // namespace

void assignSquares(Symbols& symbols, Interpretation& how) {
    assignGround(symbols, false, how);
    const Selection left = openSymbols(symbols, [](Cell /*text*/) { return true; });
    if (std::ranges::any_of(left, [](const Symbol* symbol) { return !symbol->text.empty(); })) {
        doubtAbout(left, how);
    }
    for (Symbol* symbol : left) {
        symbol->letter = hasLetter(symbols, ".") ? letter::hole : letter::empty;
    }
}

void assignLetters(Symbols& symbols, Genre genre, Interpretation& how) {
    const Selection men = openSymbols(symbols, [](Cell text) { return !couldBeEmpty(text); });
    if (genre == Genre::Exchange) {
        assignSwapMen(symbols);
        doubtNumberedPieces(men, how);
    } else if (!(genre == Genre::Hunt ? assignCaptureMen : assignFirstSquare)(symbols, how)) {
        doubtAbout(men, how);
    }
    assignGround(symbols, genre == Genre::Hunt && !hasLetter(symbols, "P"), how);

    Selection left = openSymbols(symbols, [](Cell /*text*/) { return true; });
    if (left.size() > 1 || (left.size() == 1 && !isPlainLeftover(*left[0], symbols, genre))) {
        doubtAbout(left, how);
        const auto empty = std::ranges::find(symbols, letter::empty, &Symbol::letter);
        if (empty != symbols.end() && visitsOnce(genre) && left.front()->count() > empty->count()) {
            empty->letter = letter::hole; // the commoner symbol is more likely the board
        }
        if (!hasLetter(symbols, ".")) {
            left.front()->letter = letter::empty;
            left.erase(left.begin());
        }
    }
    for (Symbol* symbol : left) {
        symbol->letter =
            symbol->text.empty() ? letter::hole : likeliestLetter(*symbol, symbols, genre);
    }
}

} // namespace caracole::loose
