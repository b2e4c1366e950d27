#include "solver/format/file/roster.h"

#include "solver/model/ascii.h"

#include <array>

namespace caracole {

namespace {

/// In the order of `Side`.
constexpr std::array<std::string_view, 3> sideNames{"white", "black", "neutral"};

InputError expectedInRoster(const Line& line, std::string_view found, const Message& what) {
    Message text = found.empty()
                       ? phrase("Format", "The line ends too soon. Expected %1.").arg(what)
                       : phrase("Format", "Expected %1, not \"%2\".").arg(what).arg(excerpt(found));
    return {found.empty() ? line.end() : line.placeOf(found), std::move(text)};
}

Message pieceChoices() {
    return phrase("Format", "a piece: pawn alone, or %1").arg(Option::piece(true).expectation());
}

char letterOf(const Line& line) {
    std::string_view rest = line.text;
    const std::string_view symbol = takeWord(rest);
    if (symbol.size() != 1 || !ascii::isLetter(symbol[0])) {
        throw expectedInRoster(line, symbol,
                               phrase("Format", "\"chess\", or one letter with its side and piece, "
                                                "as in \"X white rook\""));
    }
    return symbol[0];
}

Definition readDefinition(const Line& line, const Casting& casting) {
    std::string_view rest = line.text;
    const std::string_view symbol = takeWord(rest);
    const std::string_view sideWord = takeWord(rest);
    const auto* const sideName = std::ranges::find(sideNames, ascii::toLower(sideWord));
    if (sideName == sideNames.end()) {
        throw expectedInRoster(line, sideWord, phrase("Format", "a side: white, black or neutral"));
    }
    const auto side = static_cast<Side>(sideName - sideNames.begin());
    if (side == Side::Neutral && !casting.takesNeutrals) {
        throw InputError(line.placeOf(sideWord),
                         phrase("Format", "Only a swap can have neutral pieces."));
    }
    const std::optional<Piece> piece = Piece::parse(withPlainSpaces(rest));
    if (!piece) {
        throw expectedInRoster(line, withoutSpaces(rest), pieceChoices());
    }
    return {symbol[0], side, *piece};
}

/// All the lines that begin with one letter.
struct LetterLines {
    char symbol;
    Line first;
    std::optional<Line> second{};
    std::string text{};
};

Definition readLetter(const LetterLines& lines, const Casting& casting) {
    if (lines.second) {
        throw InputError(lines.second->start(),
                         phrase("Format", "The letter %1 is defined already, on line %2.")
                             .arg(std::string(1, lines.symbol))
                             .arg(lines.first.number));
    }
    return readDefinition(lines.first, casting);
}

} // namespace

RosterReading readRoster(const Entry& section, const Casting& casting) {
    RosterReading reading;
    std::vector<LetterLines> letters;
    SectionReader lines(section);
    while (const std::optional<Line> line = lines.next()) {
        if (ascii::toLower(line->text) == "chess") {
            reading.roster.isChess = !casting.isAlwaysChess;
            continue;
        }
        auto letter = std::ranges::find(letters, letterOf(*line), &LetterLines::symbol);
        if (letter == letters.end()) {
            letter = letters.insert(letter, {letterOf(*line), *line});
        } else if (!letter->second) {
            letter->second = line;
        }
        letter->text.append(line->text).push_back('\n');
    }
    for (LetterLines& letter : letters) {
        try {
            reading.roster.defined.push_back(readLetter(letter, casting));
        } catch (const InputError& flaw) {
            reading.roster.unclear.push_back({letter.symbol, std::move(letter.text), flaw.cause()});
            reading.flaw = reading.flaw.value_or(flaw);
        }
    }
    return reading;
}

std::string writeRoster(const Roster& roster) {
    if (roster.isEmpty()) {
        return {};
    }
    std::string text = roster.isChess ? "men: chess\n" : "men:\n";
    for (const auto& [symbol, side, piece] : roster.defined) {
        text += {symbol, ' '};
        text.append(sideNames.at(static_cast<std::size_t>(side))).push_back(' ');
        text.append(piece.name()).push_back('\n');
    }
    for (const UnclearLetter& letter : roster.unclear) {
        text += letter.lines;
    }
    return text;
}

} // namespace caracole
