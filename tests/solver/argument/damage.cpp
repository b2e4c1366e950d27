#include "tests/solver/argument/damage.h"

#include "solver/puzzles/registry.h"

namespace caracole::testing {
namespace {

using namespace argument;

class Vandal {
public:
    explicit Vandal(Random& random) : random_(random) {}

    void hit(int& number) { number += random_.pick(std::array{-2, -1, 1, 2}); }
    static void hit(bool& flag) { flag = !flag; }
    void hit(char& symbol) { symbol = random_.pick(std::string_view("WBAk.")); }
    void hit(std::uint8_t& colour) { colour = (colour + random_.between(1, 3)) % 4; }
    template <typename Choice>
    requires std::is_enum_v<Choice>
    void hit(Choice& choice) {
        choice = static_cast<Choice>(static_cast<int>(choice) == 0 ? 1 : 0);
    }
    template <typename Value> void hit(std::optional<Value>& value) {
        if (value && random_.percent(70)) {
            hit(*value);
        } else {
            value = value ? std::nullopt : std::optional(Value());
        }
    }
    template <typename Item> void hit(std::vector<Item>& items) {
        if (items.empty()) {
            items.emplace_back();
            return;
        }
        const int index = random_.below(static_cast<int>(items.size()));
        const int how = random_.below(8);
        if (how < 2) {
            items.erase(items.begin() + index);
        } else if (how == 2) {
            items.push_back(Item(items[index]));
        } else if (how == 3) {
            std::swap(items[index], items.front());
        } else {
            hit(items[index]);
        }
    }

    void hit(Square& it) { hitOneOf(it.row, it.column); }
    void hit(Move& it) { hitOneOf(it.from, it.to); }
    void hit(Stride& it) { hitOneOf(it.route, it.move); }
    void hit(Wait& it) { hitOneOf(it.later, it.earlier); }
    void hit(Jam& it) { hitOneOf(it.routes, it.waits); }
    void hit(Leg& it) { hitOneOf(it.from, it.to, it.moves); }
    void hit(Trial& it) { hitOneOf(it.line.moves, it.rest); }
    void hit(Sealed& it) { hitOneOf(it.squares, it.lack, it.symbol); }
    void hit(Parity& it) { hitOneOf(it.colours, it.isOdd); }
    void hit(OneEach& it) { hit(it.least); }
    void hit(Share& it) { hitOneOf(it.symbol, it.least, it.prices, it.ways, it.hasEveryWay); }
    void hit(Lane& it) { hitOneOf(it.squares, it.isRing, it.least); }
    void hit(Turns& it) { hit(it.least); }
    void hit(Plays& it) { hitOneOf(it.squares, it.isCrowded); }
    void hit(Plans& it) { hitOneOf(it.length, it.count, it.cases); }
    void hit(Legs& it) { hitOneOf(it.kind, it.legs); }
    void hit(Guarding& it) { hitOneOf(it.attacks, it.isDeadlock); }
    void hit(Trials& it) { hitOneOf(it.trials, it.bound); }
    void hit(Areas& it) { hit(it.parts); }
    void hit(Focus& it) { hit(it.part); }
    void hit(Colours& it) { hitOneOf(it.colours, it.isRounding); }
    void hit(Cut& it) { hitOneOf(it.removed, it.parts, it.visited); }
    void hit(Forced& it) { hitOneOf(it.waves, it.snag, it.squares); }
    void hit(Stations& it) { hit(it.one); }
    void hit(Gap& it) { hitOneOf(it.from, it.to, it.moves); }
    void hit(Claim& claim) {
        std::visit([this](auto& it) { this->hit(it); }, claim);
    }

private:
    template <typename... Fields> void hitOneOf(Fields&... fields) {
        int chosen = random_.below(sizeof...(fields));
        ((chosen-- == 0 ? hit(fields) : void()), ...);
    }

    Random& random_;
};

} // namespace

Argument damaged(Argument argument, Random& random) {
    Vandal(random).hit(argument);
    return argument;
}

Puzzle altered(Puzzle puzzle, Random& random) {
    const std::vector<Option>& options = typeOf(puzzle).description().options;
    if (random.percent(25)) {
        const Option& option = random.pick(options);
        option.set(puzzle, option.choices.empty() ? (option.isOnIn(puzzle) ? "no" : "yes")
                                                  : random.pick(option.choices).value);
        return puzzle;
    }
    const auto anySquare = [&] { return puzzle.board.square(random.below(puzzle.board.area())); };
    const Square one = anySquare();
    const Square other = anySquare();
    if (puzzle.board.at(one) == letter::hole) {
        puzzle.board.set(one, letter::empty);
        if (puzzle.goal) {
            puzzle.goal->set(one, letter::empty);
        }
    } else if (puzzle.board.exists(other)) {
        puzzle.board.set(one, puzzle.board.move(one, other));
    }
    return puzzle;
}

} // namespace caracole::testing
