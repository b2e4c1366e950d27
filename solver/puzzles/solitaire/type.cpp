#include "solver/puzzles/built_in.h"
#include "solver/puzzles/puzzle_type.h"
#include "solver/puzzles/solitaire/rules.h"
#include "solver/puzzles/solitaire/search.h"

namespace caracole::solitaire {

namespace {

std::optional<Message> whyPointless(const Puzzle& sample) {
    const Rules rules = Rules::of(sample);
    if (sample.board.count(rules.men.symbols()) < 2) {
        return phrase("Solitaire", "There must be at least two pieces.");
    }
    const auto isImmune = [&](const Man& man) { return rules.isImmune(man); };
    if (sample.board.count(rules.men.symbolsWhere(isImmune)) > 1) {
        return phrase("Solitaire", "A king is never taken, so there can be only one.");
    }
    return std::nullopt;
}

Description describe() {
    std::vector<Man> rows;
    for (const Definition& man : chessmen()) {
        rows.push_back(man.inRole(Role::Mover));
    }
    return {
        .id = "solitaire",
        .name = phrase("Solitaire", "Solitaire"),
        .task = phrase("Solitaire", "Take a piece with every move, until only one is left."),
        .objective = Objective::Fewest,
        .men = Men(std::move(rows)),
        .casting = Casting{.roleOf = [](const Definition& /*man*/) { return Role::Mover; },
                           .isAlwaysChess = true},
        .options = Rules::options(),
        .quotas = {{[](const Man& /*man*/) { return true; }, mostMen,
                    phrase("Solitaire", "A solitaire can have at most %1 pieces.").arg(mostMen)}},
        .recipe = {.rows = 4,
                   .columns = 4,
                   .choosesHoles = false,
                   .chessmen = "RBBNNP",
                   .variations = {{.chessmen = "RBBNNP", .alwaysTakes = true},
                                  {.key = "solo", .value = "yes", .chessmen = "KRBNNP"}},
                   .whyPointless = whyPointless},
        .since = 2,
    };
}

class SolitaireType final : public PuzzleType {
public:
    SolitaireType() : PuzzleType(describe()) {}

    std::optional<Message> invitation(const Puzzle& puzzle) const override {
        if (manCount(puzzle) > 1) {
            return std::nullopt;
        }
        return phrase("Solitaire", "Paint more pieces, so that there is one to take.");
    }

    Message task(const Puzzle& puzzle) const override {
        if (!Rules::of(puzzle).solo) {
            return description().task;
        }
        return followedBy(
            description().task,
            phrase("Solitaire", "No piece may move more than twice, and a king is never taken."));
    }

    std::vector<Message> rules(const Puzzle& puzzle) const override {
        std::vector<Message> phrases = {phrase("Solitaire", "Every move takes")};
        if (Rules::of(puzzle).solo) {
            phrases.push_back(phrase("Solitaire", "two moves each at most"));
            phrases.push_back(phrase("Solitaire", "a king is never taken"));
        }
        return phrases;
    }

    Convention convention(const Puzzle& /*puzzle*/) const override {
        return {phrase("Solitaire", "Every sequence of moves counts, so the same moves in another "
                                    "order are another solution."),
                Likeness::Reordering,
                phrase("Solitaire", "All solutions make the same moves, apart from their order.")};
    }

    std::optional<Message> whyNeverOptimal(const Puzzle& sample, int length) const override {
        if (length == manCount(sample) - 1) {
            return std::nullopt;
        }
        return phrase("Solitaire",
                      "Every move takes one piece, so with these pieces every solution "
                      "has %1.")
            .arg(movesText(manCount(sample) - 1));
    }

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return solitaire::newGame(puzzle);
    }

    std::optional<Specialist> engineFor(const Puzzle& /*puzzle*/) const override {
        return Specialist{solitaire::search, solitaire::stateSpace};
    }

private:
    int manCount(const Puzzle& puzzle) const { return puzzle.board.count(men(puzzle).symbols()); }

    Traits ownTraits(const Puzzle& puzzle) const override {
        return {.holesOnlyHinder = true,
                .holesOnlyBlockMoves = true,
                .hasOneLength = true,
                .everyMoveTakes = true,
                .movesEach = Rules::of(puzzle).solo ? std::optional(soloMoves) : std::nullopt};
    }

    std::vector<Message> ownProblems(const Puzzle& puzzle) const override {
        if (manCount(puzzle) > 0) {
            return {};
        }
        return {phrase("Solitaire", "Place some chessmen.")};
    }
};

} // namespace

const PuzzleType& type() {
    static const SolitaireType instance;
    return instance;
}

} // namespace caracole::solitaire
