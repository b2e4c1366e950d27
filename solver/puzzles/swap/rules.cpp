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

class SwapGame final : public Game {
public:
    SwapGame(const Puzzle& puzzle, const Rules& rules)
        : Game(puzzle.board, rules.piece), rules_(rules), goal_(goalOf(puzzle)),
          turn_(rules.firstTurn), whiteSquares_(puzzle.board.find(white)) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<SwapGame>(*this); }
    bool isSolved() const override { return board() == goal_; }
    int length() const override { return length_; }

private:
    bool isMovable(char content) const override { return ascii::isUpper(content); }

    std::optional<Message> objection(Move move) const override {
        if (board().at(move.to) != letter::empty) {
            return phrase("Swap", "%1 is occupied.").arg(board().name(move.to)).about({move.to});
        }
        if (turn_ && board().at(move.from) != *turn_) {
            return *turn_ == white ? phrase("Swap", "It is White's turn.")
                                   : phrase("Swap", "It is Black's turn.");
        }
        return rules_.safe ? attackAfter(move) : std::nullopt;
    }

    // All pieces move alike, so attacks are mutual and White's are enough to look at.
    std::optional<Message> attackAfter(Move move) const {
        const auto contentAfter = [&](Square square) {
            return square == move.from ? letter::empty
                                       : board().at(square == move.to ? move.from : square);
        };
        for (const Square before : whiteSquares_) {
            const Square attacker = before == move.from ? move.to : before;
            for (const Square target : reach(attacker, contentAfter)) {
                if (contentAfter(target) == black) {
                    return phrase("Swap", "The pieces on %1 and %2 would attack each other.")
                        .arg(board().name(attacker))
                        .arg(board().name(target))
                        .about({attacker, target});
                }
            }
        }
        return std::nullopt;
    }

    void record(Move move) override {
        if (!rules_.countsPlays || move.from != lastLanding_) {
            ++length_;
        }
        lastLanding_ = move.to;
        if (turn_) {
            turn_ = opposite(*turn_);
        }
        std::replace(whiteSquares_.begin(), whiteSquares_.end(), move.from, move.to);
    }

    Rules rules_;
    Board goal_;
    std::optional<char> turn_;
    std::vector<Square> whiteSquares_;
    std::optional<Square> lastLanding_;
    int length_ = 0;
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
