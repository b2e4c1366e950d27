#include "solver/puzzles/capture/rules.h"

#include "solver/model/guards.h"
#include "solver/puzzles/built_in.h"

#include <algorithm>

namespace caracole::capture {
namespace {

Option closedOption() {
    return {.key = "closed",
            .label = phrase("Capture", "Return to the start"),
            .help = phrase("Capture", "The route must end on its first square"),
            .isAdvanced = true};
}

Option limitOption() {
    return {"limit", Option::Kind::Number, phrase("Capture", "Move limit"),
            phrase("Capture", "Also answer whether this many moves are enough")};
}

Option aimOption() {
    return {.key = "aim",
            .kind = Option::Kind::Choice,
            .label = phrase("Capture", "Aim"),
            .help = phrase("Capture", "What White must do"),
            .choices = {{"all", phrase("Capture", "Take everything")},
                        {"stars", phrase("Capture", "Collect the stars")},
                        {"check", phrase("Capture", "Give check")}},
            .since = 2,
            .isAdvanced = true};
}

Option safeOption() {
    return {.key = "safe",
            .label = phrase("Capture", "Stay safe"),
            .help = phrase("Capture", "After each move, no black piece may attack a white one"),
            .since = 2,
            .isAdvanced = true};
}

Option chainOption() {
    return {.key = "chain",
            .label = phrase("Capture", "Take with every move"),
            .help = phrase("Capture", "Every move must take a piece or a star"),
            .since = 2,
            .isAdvanced = true};
}

/// It remembers how many targets are left.
class CaptureGame final : public Game {
public:
    CaptureGame(const Board& board, const Rules& rules)
        : Game(board, rules.men, {.memory = rules.targetCount(board)}), rules_(rules) {
        if (rules.closed) {
            home_ = men().walkerOn(board);
        }
        if (rules.safe) {
            black_ = Guards(board, men(), Side::Black);
            whiteAtStart_ = board.find(men().symbolsWhere(
                [](const Man& man) { return man.side == Side::White && man.fights(); }));
        }
        if (rules.aim == Aim::Check) {
            white_ = Guards(board, men(), Side::White);
            king_ = rules.men.blackKingsOn(board).front();
        }
    }

    std::unique_ptr<Game> clone() const override { return std::make_unique<CaptureGame>(*this); }

    bool isSolved() const override {
        if (king_) {
            return men().is(board().at(*king_), Role::Prey) && white_.attackerOf(board(), *king_);
        }
        return memory() == 0 && (!home_ || hasMoverOn(*home_));
    }

    // Once all are safe, no line of attack ends on a white man or on one that can be taken, so no
    // move opens one. From then on only the man that moves can come to harm.
    std::optional<Move> threatAfter(Move move) const override {
        if (const std::optional<Square> attacker = black_.attackerOf(board(), move.to, move)) {
            return Move{*attacker, move.to};
        }
        if (length() > 0) {
            return std::nullopt;
        }
        for (const Square other : whiteAtStart_) {
            if (const std::optional<Square> attacker = black_.attackerOf(board(), other, move);
                attacker && other != move.from) {
                return Move{*attacker, other};
            }
        }
        return std::nullopt;
    }

private:
    std::optional<Message> objection(Move move) const override {
        if (hasMoverOn(move.to)) {
            return occupied(move.to);
        }
        if (rules_.chain && board().at(move.to) == letter::empty) {
            return phrase("Capture", "Every move must take something.");
        }
        const std::optional<Move> threat = rules_.safe ? threatAfter(move) : std::nullopt;
        return threat ? std::optional(threatened(*threat, manOn(threat->from))) : std::nullopt;
    }

    void record(Move move, Ledger& ledger) override {
        ++ledger.length;
        const Man* taken = men().find(board().at(move.to));
        ledger.memory -= taken != nullptr && rules_.isTarget(*taken) ? 1 : 0;
    }

    Rules rules_;
    /// Where the walker must stand at the end.
    std::optional<Square> home_;
    /// The king to attack.
    std::optional<Square> king_;
    Guards black_;
    Guards white_;
    std::vector<Square> whiteAtStart_;
};

} // namespace

std::vector<Option> Rules::options() {
    return {Option::piece(true), aimOption(),  limitOption(),
            closedOption(),      safeOption(), chainOption()};
}

Rules Rules::of(const Puzzle& puzzle) {
    const Description& description = type().description();
    const auto option = [&](std::string_view key) { return description.option(key); };
    Rules rules{.men = type().men(puzzle),
                .safe = option("safe")->isOnIn(puzzle),
                .chain = option("chain")->isOnIn(puzzle),
                .closed = option("closed")->isOnIn(puzzle),
                .limit = option("limit")->numberIn(puzzle)};
    if (const std::string aim = option("aim")->valueIn(puzzle); aim != "all") {
        rules.aim = aim == "stars" ? Aim::Stars : Aim::Check;
    }
    return rules;
}

std::unique_ptr<Game> newGame(const Puzzle& puzzle) {
    return std::make_unique<CaptureGame>(puzzle.board, Rules::of(puzzle));
}

} // namespace caracole::capture
