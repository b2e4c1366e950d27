#include "solver/puzzles/puzzle_type.h"

#include "solver/engines/general_search.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <utility>

namespace caracole {

namespace {

Message problemWith(const UnclearLetter& letter, const Puzzle& puzzle) {
    return (puzzle.uses(letter.symbol)
                ? phrase("PuzzleType", "The file's letter %1 is unclear. %2 Paint over every %1.")
                : phrase("PuzzleType", "The file's letter %1 is unclear. %2 No piece has that "
                                       "letter, so the next change drops it."))
        .arg(std::string(1, letter.symbol))
        .arg(letter.why)
        .about(puzzle.board.find(letter.symbol));
}

} // namespace

PuzzleType::PuzzleType(Description description) : description_(std::move(description)) {}

std::vector<Message> PuzzleType::problems(const Puzzle& puzzle) const {
    if (!puzzle.men.unclear.empty()) {
        return {problemWith(puzzle.men.unclear.front(), puzzle)};
    }
    std::vector<Message> found = ownProblems(puzzle);
    const Men table = men(puzzle);
    std::vector<Square> walkers = table.walker() != nullptr && puzzle.men.isEmpty()
                                      ? puzzle.board.find(table.walker()->symbol)
                                      : std::vector<Square>();
    if (walkers.size() > 1) {
        // The surplus one leads, since an error in a file points at the first square named.
        std::swap(walkers[0], walkers[1]);
        found.push_back(
            phrase("PuzzleType", "Only one piece moves, but there is one on %1 and another on %2.")
                .arg(puzzle.board.name(walkers[1]))
                .arg(puzzle.board.name(walkers[0]))
                .about(walkers));
    }
    return found;
}

Men PuzzleType::men(const Puzzle& puzzle) const {
    const std::optional<Piece> piece = chosenPiece(puzzle);
    if (puzzle.men.isEmpty()) {
        return piece ? tableFor(piece, {}) : description_.men;
    }
    const Men table = tableFor(piece, puzzle.men);
    const std::string movers = table.symbols(Role::Mover);
    const bool isAlone = description_.casting->walksWhenAlone && puzzle.board.count(movers) == 1;
    return table.withWalker(isAlone ? &table[puzzle.board.at(puzzle.board.find(movers).front())]
                                    : nullptr);
}

Men PuzzleType::tableFor(const std::optional<Piece>& piece, const Roster& roster) const {
    // The generator asks for the same table several times for each of its boards.
    thread_local struct {
        Men usual;
        std::optional<Piece> piece;
        Roster roster;
        Men table;
    } latest;
    if (latest.usual.rows().data() == description_.men.rows().data() && latest.piece == piece &&
        latest.roster == roster) {
        return latest.table;
    }
    std::vector<Man> rows;
    for (const Man& man : description_.men.rows()) {
        rows.push_back(piece && man.role == Role::Mover ? man.as(*piece) : man);
    }
    const auto put = [&](Man man) {
        std::erase_if(rows, [&](const Man& other) { return other.symbol == man.symbol; });
        rows.push_back(std::move(man));
    };
    const auto define = [&](const Definition& definition) {
        put(definition.inRole(description_.casting.value().roleOf(definition)));
    };
    if (roster.isChess) {
        std::ranges::for_each(chessmen(), define);
    }
    std::ranges::for_each(roster.defined, define);
    std::ranges::for_each(roster.unclear, put, &UnclearLetter::standIn);
    latest = {description_.men, piece, roster, Men(std::move(rows))};
    return latest.table;
}

std::optional<char> PuzzleType::enlist(Puzzle& puzzle, Side side, const Piece& piece) const {
    if (!description_.casting || (side == Side::Neutral && !description_.casting->takesNeutrals)) {
        return std::nullopt;
    }
    const Men table = men(puzzle);
    const auto isInUse = [&](char symbol) { return puzzle.uses(symbol); };
    std::string known = table.symbolsWhere([&](const Man& man) {
        return man.fights() && !man.isSingle && man.side == side && man.piece() == piece;
    });
    if (const auto used = std::ranges::find_if(known, isInUse); !known.empty()) {
        return used != known.end() ? *used : known.front();
    }
    // Its letter in FEN reads best, and then one in its side's case.
    std::string wishes;
    for (const Definition& chessman : chessmen()) {
        wishes.append(chessman.side == side && chessman.piece == piece ? 1 : 0, chessman.symbol);
    }
    const std::string capitals = "XYZVUTSMLJHGFEDCAIOWKQRBNP";
    const std::string small = ascii::toLower(capitals);
    wishes += side == Side::Black ? small + capitals : capitals + small;
    const auto isFree = [&](char symbol) {
        const Man* man = table.find(symbol);
        return man == nullptr ||
               (man->side == Side::Neutral && !isInUse(symbol) && !puzzle.men.redefines(symbol));
    };
    const auto symbol = std::ranges::find_if(wishes, isFree);
    if (symbol == wishes.end()) {
        return std::nullopt;
    }
    puzzle.men.defined.push_back({*symbol, side, piece});
    return *symbol;
}

Traits PuzzleType::traits(const Puzzle& puzzle) const {
    Traits stated = ownTraits(puzzle);
    stated.hasOneWalker = men(puzzle).walker() != nullptr;
    return stated;
}

std::vector<Figure> PuzzleType::brushes(const Puzzle& puzzle) const {
    const Men table = men(puzzle);
    std::vector<Figure> figures(table.rows().begin(), table.rows().end());
    figures.insert(figures.end(), description_.marks.begin(), description_.marks.end());
    return figures;
}

std::vector<Message> PuzzleType::rules(const Puzzle& puzzle) const {
    return {moversText(puzzle)};
}

Message PuzzleType::moversText(const Puzzle& puzzle) const {
    constexpr std::size_t mostNamed = 3;
    const Men table = men(puzzle);
    std::vector<Piece> pieces;
    Message text = table.firstMover().pieceName;
    for (const Man* man : table.on(puzzle.board)) {
        if (man->role == Role::Mover && std::ranges::count(pieces, man->piece()) == 0) {
            text = pieces.empty() ? man->pieceName
                                  : phrase("PuzzleType", "%1, %2").arg(text).arg(man->pieceName);
            pieces.push_back(man->piece());
        }
    }
    return pieces.size() <= mostNamed ? text
                                      : pluralPhrase("PuzzleType", "%n kind(s) of piece")
                                            .count(static_cast<int>(pieces.size()));
}

Message PuzzleType::lengthText(const Puzzle& puzzle, int length) const {
    switch (traits(puzzle).unit) {
    case Traits::Unit::Plays:
        return pluralPhrase("PuzzleType", "%n play(s)").count(length);
    case Traits::Unit::Squares:
        return pluralPhrase("PuzzleType", "%n square(s)").count(length);
    case Traits::Unit::Moves:
        break;
    }
    return movesText(length);
}

Convention PuzzleType::convention(const Puzzle& /*puzzle*/) const {
    return {phrase("PuzzleType", "Every sequence of moves counts."), Likeness::None,
            phrase("PuzzleType", "Only one sequence of moves is shortest.")};
}

void PuzzleType::search(const SearchStart& position, SearchContext& context) const {
    if (const std::optional<Specialist> engine = engineFor(position.puzzle)) {
        engine->search(position, context);
    } else {
        searchByTheRules(position, context);
    }
}

PuzzleType::Counter PuzzleType::counter(const Puzzle& puzzle) const {
    const std::optional<Specialist> engine = engineFor(puzzle);
    return engine ? engine->counter : nullptr;
}

void PuzzleType::searchByTheRules(const SearchStart& position, SearchContext& context) const {
    const bool choosesStart = traits(position.puzzle).hasOneWalker && !position.played.first;
    searchGenerally(*newGame(position.puzzle), position.played, choosesStart,
                    description_.objective, context);
}

std::unique_ptr<StateSpace> PuzzleType::stateSpace(const SearchStart& start,
                                                   SearchContext& context) const {
    if (const std::optional<Specialist> engine = engineFor(start.puzzle)) {
        return engine->stateSpace != nullptr ? engine->stateSpace(start, context) : nullptr;
    }
    const Traits stated = traits(start.puzzle);
    const bool isEachMoveAStep =
        stated.unit == Traits::Unit::Moves && (!stated.hasOneWalker || start.played.first);
    return isEachMoveAStep ? generalSpace(*newGame(start.puzzle), description_.objective, context)
                           : nullptr;
}

} // namespace caracole
