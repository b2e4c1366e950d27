#include "solver/puzzles/swap/rules.h"

#include "solver/model/guards.h"
#include "solver/puzzles/built_in.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

Option turnsOption() {
    return {.key = "turns",
            .kind = Option::Kind::Choice,
            .label = phrase("Swap", "Turns"),
            .help = phrase("Swap", "Whether the colours must alternate, with no passing"),
            .choices = {{"any", phrase("Swap", "Any order")},
                        {"white-first", phrase("Swap", "White first")},
                        {"black-first", phrase("Swap", "Black first")}},
            .isAdvanced = true};
}

Option countOption() {
    return {.key = "count",
            .kind = Option::Kind::Choice,
            .label = phrase("Swap", "Count"),
            .help = phrase("Swap", "A play is any number of consecutive moves of one piece"),
            .choices = {{"moves", phrase("Swap", "Moves")}, {"plays", phrase("Swap", "Plays")}},
            .isAdvanced = true};
}

Option safeOption() {
    return {.key = "safe",
            .label = phrase("Swap", "No attacks"),
            .help = phrase("Swap", "After each move, no piece may attack one of the other colour"),
            .isAdvanced = true};
}

Option partialOption() {
    return {.key = "partial",
            .label = phrase("Swap", "Only some must arrive"),
            .help = phrase("Swap", "The goal shows only some of the pieces, and the others may end "
                                   "anywhere"),
            .since = 2,
            .isAdvanced = true};
}

/// It remembers where the last move landed, plus 1, if turns or plays depend on that.
class SwapGame final : public Game {
public:
    SwapGame(const Puzzle& puzzle, const Rules& rules)
        : Game(puzzle.board, rules.men), rules_(rules) {
        const Board goal = goalOf(puzzle);
        for (const Square square : goal.find(men().symbols())) {
            goal_.emplace_back(square, goal.at(square));
        }
        if (rules.safe) {
            white_ = Guards(board(), men(), Side::White);
            black_ = Guards(board(), men(), Side::Black);
            standing_ = board().find(men().symbols());
            std::ranges::stable_sort(standing_, {}, [&](Square at) { return manOn(at).side; });
        }
    }

    std::unique_ptr<Game> clone() const override { return std::make_unique<SwapGame>(*this); }

    bool isSolved() const override {
        return std::ranges::all_of(
            goal_, [&](const auto& wanted) { return board().at(wanted.first) == wanted.second; });
    }

    std::optional<Move> threatAfter(Move move) const override {
        for (const Square before : standing_) {
            const Square victim = before == move.from ? move.to : before;
            const Guards& foes = manOn(before).side == Side::White ? black_ : white_;
            if (const std::optional<Square> attacker = foes.attackerOf(board(), victim, move)) {
                return Move{*attacker, victim};
            }
        }
        return std::nullopt;
    }

private:
    std::optional<Message> objection(Move move) const override {
        if (board().at(move.to) != letter::empty) {
            return occupied(move.to);
        }
        if (rules_.firstTurn && manOn(move.from).side != turn()) {
            return turn() == Side::White ? phrase("Swap", "It is White's turn.")
                                         : phrase("Swap", "It is Black's turn.");
        }
        const std::optional<Move> threat = threatAfter(move);
        return threat ? std::optional(describeThreat(*threat, move)) : std::nullopt;
    }

    std::optional<Square> lastLanding() const {
        return memory() == 0 ? std::nullopt : std::optional(board().square(memory() - 1));
    }

    Side turn() const {
        return lastLanding() ? opponentOf(manOn(*lastLanding()).side) : *rules_.firstTurn;
    }

    Message describeThreat(Move threat, Move move) const {
        const auto manAfter = [&](Square square) -> const Man& {
            return manOn(square == move.to ? move.from : square);
        };
        if (manAfter(threat.from).rays != manAfter(threat.to).rays) {
            return threatened(threat, manAfter(threat.from));
        }
        return phrase("Swap", "The pieces on %1 and %2 would attack each other.")
            .arg(board().name(threat.to))
            .arg(board().name(threat.from))
            .about({threat.to, threat.from});
    }

    void record(Move move, Ledger& ledger) override {
        if (!rules_.countsPlays || move.from != lastLanding()) {
            ++ledger.length;
        }
        if (rules_.countsPlays || rules_.firstTurn) {
            ledger.memory = board().index(move.to) + 1;
        }
        std::replace(standing_.begin(), standing_.end(), move.from, move.to);
    }

    void forget(Move move) override {
        std::replace(standing_.begin(), standing_.end(), move.to, move.from);
    }

    Rules rules_;
    std::vector<std::pair<Square, char>> goal_;
    /// These three are empty where attacks are allowed.
    Guards white_;
    Guards black_;
    std::vector<Square> standing_;
};

} // namespace

std::vector<Option> Rules::options() {
    return {Option::piece(true), turnsOption(), countOption(), safeOption(), partialOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    Rules rules;
    rules.men = type().men(puzzle);
    if (const std::string turns = turnsOption().valueIn(puzzle); turns != "any") {
        rules.firstTurn = turns == "white-first" ? Side::White : Side::Black;
    }
    rules.safe = safeOption().isOnIn(puzzle);
    rules.countsPlays = countOption().valueIn(puzzle) == "plays";
    rules.partial = partialOption().isOnIn(puzzle);
    return rules;
}

std::vector<Twins> twinsOf(const Puzzle& puzzle, const Men& men) {
    // The usual men are twins even while one side is still to be painted.
    std::vector<const Man*> kinds = men.on(puzzle.board);
    if (puzzle.men.isEmpty()) {
        kinds = {&men[men.symbols(Side::White).front()], &men[men.symbols(Side::Black).front()]};
    }
    std::vector<Twins> twins;
    for (const Man* white : kinds) {
        for (const Man* black : kinds) {
            if (white->side == Side::White && black->side == Side::Black &&
                white->piece() == black->piece()) {
                twins.emplace_back(white, black);
            }
        }
    }
    return twins;
}

Board goalOf(const Puzzle& puzzle) {
    if (puzzle.goal) {
        return *puzzle.goal;
    }
    const Men men = type().men(puzzle);
    Board goal = puzzle.board;
    const auto replace = [&](char one, char other) {
        for (const Square square : puzzle.board.find(one)) {
            goal.set(square, other);
        }
    };
    for (const auto& [white, black] : twinsOf(puzzle, men)) {
        replace(white->symbol, black->symbol);
        replace(black->symbol, white->symbol);
    }
    return goal;
}

std::unique_ptr<Game> newGame(const Puzzle& puzzle) {
    return std::make_unique<SwapGame>(puzzle, Rules::of(puzzle));
}

} // namespace caracole::swapping
