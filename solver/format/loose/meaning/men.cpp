#include "solver/format/loose/cells/words.h"
#include "solver/format/loose/meaning/symbols.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole::loose {
namespace {

constexpr std::string_view whiteOfficers = "NBRQ";
constexpr std::string_view blackOfficers = "nbrq";
constexpr std::string_view allMen = "KQRBNPkqrbnp";

/// Counts the chessmen that have no letter yet.
int countMen(const Symbols& symbols, std::string_view men) {
    int count = 0;
    for (const Symbol& symbol : symbols) {
        count += symbol.letter == 0 && symbol.isMan(men) ? symbol.count() : 0;
    }
    return count;
}

void assignMen(Symbols& symbols, std::string_view men, char content) {
    for (Symbol& symbol : symbols) {
        if (symbol.letter == 0 && symbol.isMan(men)) {
            symbol.letter = content;
        }
    }
}

bool isSurelyChess(const Symbols& symbols) {
    return std::ranges::any_of(symbols, &Symbol::isSurelyChess);
}

/// 'W' or 'B' for a symbol that names a colour, as "w", "B2" and "●" do.
char colourOf(const Symbol& symbol) {
    const Cell text = symbol.text;
    const bool isCode = text.size() == 2 && (ascii::isDigit(text[1]) || symbol.isMan("NnKk"));
    const Cell name = isCode ? text.substr(0, 1) : text;
    if (isAmong(name, "W w ○ ◯ ⚪ 白")) {
        return 'W';
    }
    return !symbol.isSurelyChess && isAmong(name, "B b ● ⚫ 黑 黒") ? 'B' : '\0';
}

bool namesBothColours(const Symbols& symbols) {
    const auto has = [&](char colour) {
        return std::ranges::any_of(symbols, [&](const Symbol& symbol) {
            return (symbol.letter == 0 ? colourOf(symbol) : symbol.letter) == colour;
        });
    };
    return has('W') && has('B');
}

/// The two letters of the kind of officer that both colours have, knights first.
std::string sharedOfficer(const Symbols& symbols) {
    for (const char white : whiteOfficers) {
        const char black = ascii::toLower(white);
        if (countMen(symbols, {&white, 1}) > 0 && countMen(symbols, {&black, 1}) > 0) {
            return {white, black};
        }
    }
    return {};
}

/// Whether "k" is a knight, as in judge input, because no other piece could be the one that moves.
bool usesJudgeLetters(const Symbols& symbols) {
    return !isSurelyChess(symbols) && countMen(symbols, "k") > 0 &&
           countMen(symbols, whiteOfficers) + countMen(symbols, "n") == 0;
}

bool assignMover(Symbols& symbols, Interpretation& how) {
    if (hasLetter(symbols, "k")) {
        return true;
    }
    if (usesJudgeLetters(symbols)) {
        assignMen(symbols, "k", 'k');
        return true;
    }
    for (const std::string_view men : {whiteOfficers, blackOfficers, std::string_view("K")}) {
        const auto mover = std::ranges::find_if(symbols, [&](const Symbol& symbol) {
            return symbol.letter == 0 && symbol.isMan(men) &&
                   (symbol.count() == 1 || symbol.isMan("Nn"));
        });
        if (mover == symbols.end()) {
            continue;
        }
        mover->letter = 'k';
        if (mover->man == 'K' && !mover->isSurelyChess) {
            how.remarks.push_back(phrase("Import", "\"K\" was read as a knight, not as a king."));
        }
        return countMen(symbols, men) == 0;
    }
    for (Symbol& symbol : symbols) {
        if (symbol.letter == 0 && symbol.count() == 1 && isAmong(symbol.text, "S s @ 馬 马 🐴 🐎")) {
            symbol.letter = 'k';
            break;
        }
    }
    return true;
}

} // namespace

Genre evidentGenre(const Symbols& symbols, bool hasGoal) {
    if (hasLetter(symbols, "P")) {
        return Genre::Hunt;
    }
    if (hasGoal || hasLetter(symbols, "WB") || namesBothColours(symbols)) {
        return Genre::Exchange;
    }
    const int movers = countMen(symbols, whiteOfficers) + (hasLetter(symbols, "k") ? 1 : 0);
    const bool isChess = isSurelyChess(symbols);
    if ((movers == 1 && countMen(symbols, "p") > 0) ||
        (usesJudgeLetters(symbols) && countMen(symbols, "P") > 0)) {
        return Genre::Hunt;
    }
    const std::string shared = sharedOfficer(symbols);
    if ((shared == "Nn" || (isChess && !shared.empty())) &&
        countMen(symbols, shared) == countMen(symbols, allMen)) {
        return Genre::Exchange;
    }
    // A lone piece among pawns, whatever their colours.
    const int pawns = std::max(countMen(symbols, "P"), countMen(symbols, "p"));
    const bool isLone =
        movers + countMen(symbols, blackOfficers) == 1 && countMen(symbols, allMen) <= pawns + 1;
    const bool areOwnPawns = isChess && movers == 1;
    return isLone && pawns > 0 && !areOwnPawns ? Genre::Hunt : Genre::Other;
}

bool assignCaptureMen(Symbols& symbols, Interpretation& how) {
    const bool isChess = isSurelyChess(symbols);
    const bool hasTwoPawnLetters = countMen(symbols, "P") > 0 && countMen(symbols, "p") > 0;
    const bool isJudge = usesJudgeLetters(symbols);
    bool isSure = assignMover(symbols, how);
    if (!hasLetter(symbols, "P")) {
        // "P" is the pawn to take in judge input, and "p" in chess.
        const bool takesCapitals = countMen(symbols, "p") == 0 || (isJudge && hasTwoPawnLetters);
        assignMen(symbols, takesCapitals ? "P" : "p", 'P');
        isSure = isSure && (isChess || isJudge || !hasTwoPawnLetters || countMen(symbols, "k") > 0);
    }
    if (isChess || hasLetter(symbols, "P")) {
        assignMen(symbols, "K", 'K');
        assignMen(symbols, allMen, 'p');
    }
    return isSure;
}

void assignSwapMen(Symbols& symbols) {
    if (namesBothColours(symbols)) {
        for (Symbol& symbol : symbols) {
            symbol.letter = symbol.letter == 0 ? colourOf(symbol) : symbol.letter;
        }
    } else if (const std::string shared = sharedOfficer(symbols); !shared.empty()) {
        assignMen(symbols, shared.substr(0, 1), 'W');
        assignMen(symbols, shared.substr(1), 'B');
    }
    // Where letters change places, one that ends where it began is a piece too.
    const bool isLettered =
        !hasLetter(symbols, "WB") && std::ranges::any_of(symbols, &Symbol::moves);
    for (Symbol& symbol : symbols) {
        const bool isPiece = symbol.moves || (isLettered && symbol.text != "X");
        if (symbol.letter == 0 && symbol.isSurelyChess && !symbol.moves) {
            symbol.letter = symbol.isMan("Nn") ? '\0' : letter::hole;
        } else if (symbol.letter == 0 && isPiece && isCapital(symbol.text) &&
                   !isEmptyMark(symbol.text) && !hasLetter(symbols, symbol.text)) {
            symbol.letter = symbol.text[0];
        }
    }
}

bool assignFirstSquare(Symbols& symbols, Interpretation& how) {
    const bool isSure = assignMover(symbols, how);
    if (isSurelyChess(symbols)) {
        assignMen(symbols, allMen, letter::hole);
    }
    return isSure;
}

std::optional<Piece> pieceShown(const Symbols& symbols) {
    std::string men;
    for (const Symbol& symbol : symbols) {
        const bool isMoving = symbol.letter == 'k' || symbol.letter == 'W' || symbol.letter == 'B';
        if (isMoving) {
            men += symbol.isMan("Kk") && !symbol.isSurelyChess ? '\0' : symbol.man;
        }
    }
    const bool isOneKind = hasLetter(symbols, "k")
                               ? men.size() == 1
                               : men.size() == 2 && men[0] != men[1] &&
                                     ascii::toLower(men[0]) == ascii::toLower(men[1]);
    switch (isOneKind ? ascii::toLower(men[0]) : '\0') {
    case 'b':
        return Piece(Piece::Kind::Bishop);
    case 'r':
        return Piece(Piece::Kind::Rook);
    case 'q':
        return Piece(Piece::Kind::Queen);
    case 'k':
        return Piece(Piece::Kind::King);
    default:
        return std::nullopt;
    }
}

} // namespace caracole::loose
