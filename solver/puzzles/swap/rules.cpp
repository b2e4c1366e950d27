#include "solver/puzzles/swap/rules.h"

#include "solver/puzzles/built_in.h"

#include <algorithm>

namespace caracole::swapping {
namespace {

Option turnsOption() {
    return {"turns",
            Option::Kind::Choice,
            phrase("Swap", "Turns"),
            phrase("Swap", "Whether the colours must alternate, with no passing"),
            {{"any", phrase("Swap", "Any order")},
             {"white-first", phrase("Swap", "White first")},
             {"black-first", phrase("Swap", "Black first")}}};
}

Option countOption() {
    return {"count",
            Option::Kind::Choice,
            phrase("Swap", "Count"),
            phrase("Swap", "A play is any number of consecutive moves of one piece"),
            {{"moves", phrase("Swap", "Moves")}, {"plays", phrase("Swap", "Plays")}}};
}

Option safeOption() {
    return {"safe", Option::Kind::Switch, phrase("Swap", "No attacks"),
            phrase("Swap", "After each move, no piece may attack one of the other colour")};
}

/// It remembers where the last move landed, plus 1, if turns or plays depend on that.
class SwapGame final : public Game {
public:
    SwapGame(const Puzzle& puzzle, const Rules& rules)
        : Game(puzzle.board, rules.men), rules_(rules), goal_(goalOf(puzzle)) {
        // Where all move alike, attacks are mutual and White's are enough to look at.
        if (rules.safe) {
            attackers_ =
                board().find(men().moveAlike() ? men().symbols(Side::White) : men().symbols());
        }
    }

    std::unique_ptr<Game> clone() const override { return std::make_unique<SwapGame>(*this); }
    bool isSolved() const override { return board() == goal_; }

private:
    std::optional<Message> objection(Move move) const override {
        if (board().at(move.to) != letter::empty) {
            return occupied(move.to);
        }
        if (rules_.firstTurn && manOn(move.from).side != turn()) {
            return turn() == Side::White ? phrase("Swap", "It is White's turn.")
                                         : phrase("Swap", "It is Black's turn.");
        }
        return rules_.safe ? attackAfter(move) : std::nullopt;
    }

    std::optional<Square> lastLanding() const {
        return memory() == 0 ? std::nullopt : std::optional(board().square(memory() - 1));
    }

    Side turn() const {
        return lastLanding() ? opponentOf(manOn(*lastLanding()).side) : *rules_.firstTurn;
    }

    std::optional<Message> attackAfter(Move move) const {
        const auto contentAfter = [&](Square square) {
            return square == move.from ? letter::empty
                                       : board().at(square == move.to ? move.from : square);
        };
        for (const Square before : attackers_) {
            const Square attacker = before == move.from ? move.to : before;
            std::optional<Square> target;
            const Man& man = manOn(before);
            man.rays.walk(attacker, [&](Square square) {
                const char content = board().contains(square) ? contentAfter(square) : letter::hole;
                if (const Man* met = men().find(content);
                    !target && met != nullptr && met->side == opponentOf(man.side)) {
                    target = square;
                }
                return content == letter::empty;
            });
            if (target) {
                return phrase("Swap", "The pieces on %1 and %2 would attack each other.")
                    .arg(board().name(attacker))
                    .arg(board().name(*target))
                    .about({attacker, *target});
            }
        }
        return std::nullopt;
    }

    void record(Move move, Ledger& ledger) override {
        if (!rules_.countsPlays || move.from != lastLanding()) {
            ++ledger.length;
        }
        if (rules_.countsPlays || rules_.firstTurn) {
            ledger.memory = board().index(move.to) + 1;
        }
        std::replace(attackers_.begin(), attackers_.end(), move.from, move.to);
    }

    void forget(Move move) override {
        std::replace(attackers_.begin(), attackers_.end(), move.to, move.from);
    }

    Rules rules_;
    Board goal_;
    std::vector<Square> attackers_;
};

} // namespace

std::vector<Option> Rules::options() {
    return {Option::piece(true), turnsOption(), countOption(), safeOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    Rules rules;
    rules.men = type().men(puzzle);
    if (const std::string turns = turnsOption().valueIn(puzzle); turns != "any") {
        rules.firstTurn = turns == "white-first" ? Side::White : Side::Black;
    }
    rules.safe = safeOption().isOnIn(puzzle);
    rules.countsPlays = countOption().valueIn(puzzle) == "plays";
    return rules;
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
    for (const char white : men.symbols(Side::White)) {
        for (const char black : men.symbols(Side::Black)) {
            if (men[white].rays == men[black].rays) {
                replace(white, black);
                replace(black, white);
            }
        }
    }
    return goal;
}

std::unique_ptr<Game> newGame(const Puzzle& puzzle) {
    return std::make_unique<SwapGame>(puzzle, Rules::of(puzzle));
}

} // namespace caracole::swapping
