#include "solver/format/chess/fen.h"
#include "solver/format/chess/game_moves.h"
#include "solver/format/chess/pgn.h"
#include "solver/format/chess/placement.h"
#include "solver/format/file/entries.h"
#include "solver/format/moves/move_list.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <map>

namespace caracole {
namespace {

struct PgnGame {
    Line start{};
    /// By their names in lower case.
    std::map<std::string, Line> tags{};
    Movetext moves{};

    /// Empty for the "?" of an unknown value too.
    std::string tag(std::string_view name) const {
        const auto found = tags.find(ascii::toLower(name));
        const std::string value =
            found == tags.end() ? "" : withPlainSpaces(fromPgnString(found->second.text));
        return value.find_first_not_of('?') == std::string::npos ? "" : value;
    }

    std::string players() const {
        const std::string white = tag("White");
        const std::string black = tag("Black");
        return white + (white.empty() || black.empty() ? "" : " – ") + black;
    }

    std::string title() const {
        const std::string chapter = tag("ChapterName");
        const std::string event = tag("Event");
        return !chapter.empty() ? chapter : !event.empty() ? event : players();
    }
};

/// Words before the first tag are a covering note.
std::optional<LineReader> fromFirstTag(std::string_view text) {
    for (LineReader lines(text);;) {
        const LineReader before = lines;
        const std::optional<Line> line = lines.next();
        if (line && beginsPgnTag(line->text)) {
            return before;
        }
        const bool isAside = line && line->text.find_first_of("%;{") == 0;
        if (!line || (!isAside && !placementIn(line->text).empty())) {
            return std::nullopt;
        }
    }
}

/// A game ends at its result, or where the tags of another begin.
template <typename Visit> void forEachGame(const LineReader& lines, Visit visit) {
    PgnGame game;
    const auto endGame = [&] {
        if (!game.tags.empty() || (game.moves.isNumbered() && !game.moves.isEmpty())) {
            visit(game);
        }
        game = {};
    };
    PgnScanner scanner(lines);
    while (const std::optional<PgnToken> token = scanner.next()) {
        const std::string name = ascii::toLower(token->tagName);
        const bool isTag = token->kind == PgnToken::Kind::Tag;
        if (isTag && (!game.moves.isEmpty() || game.tags.contains(name))) {
            endGame();
        }
        if (game.tags.empty() && game.moves.isEmpty()) {
            game.start = token->line;
        }
        if (isTag) {
            game.tags[name] = token->line;
        } else if (token->kind == PgnToken::Kind::Result) {
            endGame();
        } else if (!placementIn(token->line.text).empty()) {
            throw Doubt(
                Doubt::About::Text, token->line.start(),
                phrase("Import",
                       "Line %1 has a position outside a tag. Put it in a FEN tag, or remove it.")
                    .arg(token->line.number));
        } else {
            game.moves.add(*token);
        }
    }
    endGame();
}

/// What the user says comes before what the game says.
Hints hintsForGame(const PgnGame& game, Hints hints) {
    const std::string type = game.tag(pgnTypeTag);
    if (type.empty()) {
        return hints;
    }
    if (hints.type.empty() && findType(type) == nullptr) {
        throw badValue(
            {std::string(pgnTypeTag), {}, game.tags.at(ascii::toLower(pgnTypeTag)), LineReader({})},
            phrase("Format", "one of: %1").arg(typeIds()));
    }
    hints.type = hints.type.empty() ? type : hints.type;
    if (hints.chessmen != Chessmen::Everywhere) {
        hints.chessmen = game.tag(pgnMenTag) == "chess" ? Chessmen::InFen : Chessmen::Nowhere;
    }
    return hints;
}

Reading readGame(const PgnGame& game, const Hints& hints) {
    const Line& fen = game.tags.at("fen");
    Interpretation how{Interpretation::Source::Fen};
    how.isCertain = !game.tag(pgnTypeTag).empty();
    Reading reading = readFenTag(fen, hintsForGame(game, hints), how);
    reading.puzzle.title = game.title();
    if (!game.moves.isEmpty() && !how.doubt) {
        readGameMoves(game.moves, placementIn(fen.text), reading, how);
    }
    reading.interpretation = std::make_shared<Interpretation>(std::move(how));
    return reading;
}

/// Without a position of its own, a game may still be an answer to the open puzzle.
std::optional<Reading> answerIn(const PgnGame& game, const Hints& hints) {
    if (hints.openPuzzle == nullptr || game.moves.isEmpty()) {
        return std::nullopt;
    }
    try {
        Reading reading = unanswered(*hints.openPuzzle);
        readMoveList(game.moves, reading);
        reading.interpretation =
            std::make_shared<Interpretation>(Interpretation{Interpretation::Source::MoveList});
        return reading.illegalMove && !game.moves.reply().empty()
                   ? std::nullopt
                   : std::optional(std::move(reading));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

Message skippedGame(const PgnGame& game, int number) {
    const std::string title = game.title();
    return title.empty() ? phrase("Import", "Game %1, on line %2, has no FEN tag and was skipped.")
                               .arg(number)
                               .arg(game.start.number)
                         : phrase("Import", "Game %1, \"%2\", has no FEN tag and was skipped.")
                               .arg(number)
                               .arg(excerpt(title));
}

/// An event that all the games share names the book, if the players tell the games apart.
void titleByPlayers(std::vector<Reading>& readings, const std::vector<std::string>& players) {
    const std::string event = readings.front().puzzle.title;
    const auto isOfEvent = [&](const Reading& reading) { return reading.puzzle.title == event; };
    if (readings.size() > 1 && std::ranges::all_of(readings, isOfEvent) &&
        std::ranges::count(players, players.front()) < std::ssize(players)) {
        readings.front().bookTitle = event;
        for (std::size_t index = 0; index < readings.size(); ++index) {
            readings[index].puzzle.title = players[index];
        }
    }
}

} // namespace

bool looksLikePgn(std::string_view text) {
    return text.find('"') != std::string_view::npos && fromFirstTag(text).has_value();
}

std::vector<Reading> readPgn(std::string_view text, const Hints& hints) {
    constexpr int mostNamed = 10;
    std::vector<Reading> readings;
    std::vector<std::string> players;
    std::vector<Message> remarks;
    std::optional<Reading> answer;
    PositionCount count;
    int games = 0;
    int skipped = 0;
    forEachGame(fromFirstTag(text).value_or(LineReader(text)), [&](const PgnGame& game) {
        ++games;
        if (!game.tags.contains("fen")) {
            answer = games == 1 ? answerIn(game, hints) : std::nullopt;
            if (++skipped <= mostNamed) {
                remarks.push_back(skippedGame(game, games));
            }
            return;
        }
        count.requireRoom(game.start);
        count.add(readings.emplace_back(readGame(game, hints)));
        readings.back().bookTitle = readings.size() == 1 ? game.tag("StudyName") : "";
        players.push_back(game.players());
    });
    if (readings.empty()) {
        if (!answer) {
            throw InputError({},
                             phrase("Import", "This PGN has no FEN tag, so it holds no puzzle."));
        }
        readings.push_back(std::move(*answer));
        return readings;
    }
    titleByPlayers(readings, players);
    if (skipped > mostNamed) {
        remarks.push_back(
            pluralPhrase("Import", "So were %n more game(s).").count(skipped - mostNamed));
    }
    Interpretation how = *readings.front().interpretation;
    how.remarks.insert(how.remarks.end(), remarks.begin(), remarks.end());
    readings.front().interpretation = std::make_shared<Interpretation>(std::move(how));
    return readings;
}

} // namespace caracole
