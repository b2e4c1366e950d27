#include "solver/puzzles/swap/rules.h"

#include "solver/model/ascii.h"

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
        : Game(puzzle.board, rules.piece), rules_(rules), goal_(goalOf(puzzle)),
          whiteSquares_(puzzle.board.find(white)) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<SwapGame>(*this); }
    bool isSolved() const override { return board() == goal_; }

private:
    bool isMovable(char content) const override { return ascii::isUpper(content); }

    std::optional<Message> objection(Move move) const override {
        if (board().at(move.to) != letter::empty) {
            return phrase("Swap", "%1 is occupied.").arg(board().name(move.to)).about({move.to});
        }
        if (rules_.firstTurn && board().at(move.from) != turn()) {
            return turn() == white ? phrase("Swap", "It is White's turn.")
                                   : phrase("Swap", "It is Black's turn.");
        }
        return rules_.safe ? attackAfter(move) : std::nullopt;
    }

    std::optional<Square> lastLanding() const {
        return memory() == 0 ? std::nullopt : std::optional(board().square(memory() - 1));
    }

    char turn() const {
        return lastLanding() ? opposite(board().at(*lastLanding())) : *rules_.firstTurn;
    }

    // All pieces move alike, so attacks are mutual and White's are enough to look at.
    std::optional<Message> attackAfter(Move move) const {
        const auto contentAfter = [&](Square square) {
            return square == move.from ? letter::empty
                                       : board().at(square == move.to ? move.from : square);
        };
        for (const Square before : whiteSquares_) {
            const Square attacker = before == move.from ? move.to : before;
            std::optional<Square> target;
            rays().walk(attacker, [&](Square square) {
                const char content = board().contains(square) ? contentAfter(square) : letter::hole;
                target = !target && content == black ? square : target;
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
        std::replace(whiteSquares_.begin(), whiteSquares_.end(), move.from, move.to);
    }

    void forget(Move move) override {
        std::replace(whiteSquares_.begin(), whiteSquares_.end(), move.to, move.from);
    }

    Rules rules_;
    Board goal_;
    std::vector<Square> whiteSquares_;
};

} // namespace

Message nameOf(char letter) {
    if (letter == white) {
        return phrase("Swap", "White");
    }
    return letter == black ? phrase("Swap", "Black")
                           : phrase("Swap", "Piece %1").arg(std::string(1, letter));
}

std::vector<Option> Rules::options() {
    return {Option::piece(true), turnsOption(), countOption(), safeOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    Rules rules;
    rules.piece = pieceOf(puzzle);
    if (const std::string turns = turnsOption().valueIn(puzzle); turns != "any") {
        rules.firstTurn = turns == "white-first" ? white : black;
    }
    rules.safe = safeOption().isOnIn(puzzle);
    rules.countsPlays = countOption().valueIn(puzzle) == "plays";
    return rules;
}

Board goalOf(const Puzzle& puzzle) {
    if (puzzle.goal) {
        return *puzzle.goal;
    }
    Board goal = puzzle.board;
    for (const char colour : {white, black}) {
        for (const Square square : puzzle.board.find(colour)) {
            goal.set(square, opposite(colour));
        }
    }
    return goal;
}

std::unique_ptr<Game> newGame(const Puzzle& puzzle) {
    return std::make_unique<SwapGame>(puzzle, Rules::of(puzzle));
}

} // namespace caracole::swapping
