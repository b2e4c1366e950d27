#include "tests/support/men_brute_force.h"

#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"

#include <deque>
#include <map>

namespace caracole::testing {

namespace {

class MenBruteForce {
public:
    explicit MenBruteForce(const Puzzle& puzzle)
        : puzzle_(puzzle), men_(menOf(puzzle)), goal_(puzzle.goal.value_or(exchanged())) {}

    MenAnswer run(const Solution& played) const {
        const auto [start, length] = replay(played);
        std::map<State, std::pair<int, std::int64_t>> best{{start, {length, 1}}};
        MenAnswer answer;
        for (std::deque<std::pair<State, int>> queue{{start, length}}; !queue.empty();) {
            const auto [state, cost] = queue.front();
            queue.pop_front();
            if (cost != best[state].first || cost > answer.optimum.value_or(cost)) {
                continue;
            }
            if (isSolved(state.cells)) {
                answer = {cost, answer.count + best[state].second};
            }
            if (answer.optimum) {
                continue;
            }
            for (const auto& [next, isFree] : successors(state)) {
                const int total = isFree ? cost : cost + 1;
                auto& [known, ways] = best.try_emplace(next, total + 1, 0).first->second;
                if (total < known) {
                    known = total;
                    ways = 0;
                    queue.emplace(isFree ? queue.begin() : queue.end(), next, total);
                }
                ways += total == known && value("count").empty() ? best[state].second : 0;
            }
        }
        return answer;
    }

private:
    struct State {
        std::string cells;
        std::string movesMade;
        int turn = -1;
        int playing = -1;

        auto operator<=>(const State&) const = default;
    };

    /// The position after these moves, and their length.
    std::pair<State, int> replay(const Solution& played) const {
        State state{std::string(puzzle_.board.letters()), std::string(puzzle_.board.area(), 0)};
        state.turn = value("turns") == "white-first" ? 0 : (value("turns").empty() ? -1 : 1);
        int length = 0;
        for (const Move move : played.moves) {
            const int from = puzzle_.board.index(move.from);
            length += from == state.playing ? 0 : 1;
            state = after(state, from, puzzle_.board.index(move.to)).value();
        }
        return {state, length};
    }

    std::string value(const std::string& key) const {
        const auto found = puzzle_.options.find(key);
        return found == puzzle_.options.end() ? "" : found->second;
    }

    bool has(const std::string& key) const { return value(key) == "yes"; }

    /// Null for a blocker or a star too.
    const Man* manOf(char cell) const {
        const Man* man = men_.find(cell);
        return man != nullptr && man->fights() ? man : nullptr;
    }

    bool isOf(char cell, Side side) const {
        return manOf(cell) != nullptr && manOf(cell)->side == side;
    }

    Board exchanged() const {
        Board goal = puzzle_.board;
        for (const Square square : goal.find(men_.symbols())) {
            const Man& man = men_[puzzle_.board.at(square)];
            for (const char other : puzzle_.board.letters()) {
                if (man.side != Side::Neutral && isOf(other, opponentOf(man.side)) &&
                    men_[other].piece() == man.piece()) {
                    goal.set(square, other);
                }
            }
        }
        return goal;
    }

    bool reaches(const std::string& cells, int from, int to, std::string_view clear) const {
        const Man& man = men_[cells[from]];
        const auto [down, across] = puzzle_.board.square(to) - puzzle_.board.square(from);
        const Offset size{std::min(std::abs(down), std::abs(across)),
                          std::max(std::abs(down), std::abs(across))};
        bool isOpen = size.columns > 0 && (size.rows == 0 || size.rows == size.columns);
        for (int step = 1; isOpen && step < size.columns; ++step) {
            isOpen = clear.find(cells[from + (to - from) / size.columns * step]) != clear.npos;
        }
        return std::ranges::any_of(man.piece().parts(), [&, down = down](const Piece& part) {
            switch (part.kind()) {
            case Piece::Kind::Pawn:
                return size == Offset{1, 1} && (down < 0) == (man.side == Side::White);
            case Piece::Kind::King:
                return size.columns == 1;
            case Piece::Kind::Rook:
                return isOpen && size.rows == 0;
            case Piece::Kind::Bishop:
                return isOpen && size.rows != 0;
            case Piece::Kind::Queen:
                return isOpen;
            default:
                return size == part.leap();
            }
        });
    }

    bool attacks(const std::string& cells, Side side, bool onlyKing = false) const {
        for (int from = 0; from < std::ssize(cells); ++from) {
            for (int to = 0; isOf(cells[from], side) && to < std::ssize(cells); ++to) {
                if (isOf(cells[to], opponentOf(side)) && reaches(cells, from, to, ".*") &&
                    (!onlyKing || men_[cells[to]].piece().name() == "king")) {
                    return true;
                }
            }
        }
        return false;
    }

    std::optional<State> after(const State& state, int from, int to) const {
        const Man* man = manOf(state.cells[from]);
        const char target = state.cells[to];
        if (man == nullptr || !reaches(state.cells, from, to, ".") ||
            (man->piece().name() == "pawn" && puzzle_.type != "solitaire")) {
            return std::nullopt;
        }
        State next = state;
        next.cells[to] = std::exchange(next.cells[from], '.');
        bool isLegal = !has("safe") || !attacks(next.cells, Side::Black);
        if (puzzle_.type == "capture") {
            isLegal =
                isLegal && man->side == Side::White &&
                (target == '*' || isOf(target, Side::Black) || (target == '.' && !has("chain")));
        } else if (puzzle_.type == "swap") {
            isLegal =
                isLegal && target == '.' && !(has("safe") && attacks(next.cells, Side::White));
            isLegal = isLegal && (state.turn < 0 || state.turn == static_cast<int>(man->side));
            next.turn = state.turn < 0 ? -1 : 1 - state.turn;
            next.playing = value("count") == "plays" ? to : -1;
        } else if (manOf(target) == nullptr) {
            isLegal = false;
        } else if (has("solo")) {
            next.movesMade[to] = static_cast<char>(std::exchange(next.movesMade[from], 0) + 1);
            isLegal = next.movesMade[to] <= 2 && men_[target].piece().name() != "king";
        }
        return isLegal ? std::optional(next) : std::nullopt;
    }

    std::vector<std::pair<State, bool>> successors(const State& state) const {
        std::vector<std::pair<State, bool>> found;
        for (int from = 0; from < std::ssize(state.cells); ++from) {
            for (int to = 0; manOf(state.cells[from]) && to < std::ssize(state.cells); ++to) {
                if (std::optional<State> next = after(state, from, to)) {
                    found.emplace_back(std::move(*next), from == state.playing);
                }
            }
        }
        return found;
    }

    bool isSolved(const std::string& cells) const {
        if (puzzle_.type == "solitaire") {
            return std::ranges::count_if(cells, [&](char cell) { return manOf(cell); }) == 1;
        }
        if (puzzle_.type == "swap") {
            return std::ranges::equal(cells, goal_.letters(), [](char cell, char wanted) {
                return wanted == '.' || wanted == cell;
            });
        }
        if (value("aim") == "check") {
            return attacks(cells, Side::White, true);
        }
        return std::ranges::equal(cells, puzzle_.board.letters(), [&](char cell, char atStart) {
            const bool isLeft = cell == '*' || (value("aim").empty() && isOf(cell, Side::Black));
            const bool isAway = has("closed") && isOf(cell, Side::White) && cell != atStart;
            return !isLeft && !isAway;
        });
    }

    const Puzzle& puzzle_;
    Men men_;
    Board goal_;
};

/// The chessmen, with a compound or a leaper for each side.
Puzzle emptyMenPuzzle(Random& random, std::string_view type, int rows, int columns) {
    const std::vector<std::string> compounds = {"bishop + knight", "rook + leaper 0,2",
                                                "wazir + knight",  "king + leaper 2,2",
                                                "rook + bishop",   "leaper 0,2"};
    Puzzle puzzle = chessPuzzle(std::string(type), ".");
    puzzle.board = holedBoard(random, rows, columns, random.below(3) * 8);
    const Piece compound = Piece::parse(random.pick(compounds)).value();
    puzzle.men.defined = {{'X', Side::White, compound}, {'x', Side::Black, compound}};
    return puzzle;
}

void scatterSome(Random& random, Board& board, std::string_view letters, int count) {
    for (; count > 0; --count) {
        scatter(random, board, random.pick(letters), 1);
    }
}

void setByLot(Random& random, Puzzle& puzzle, std::string_view key, int percent) {
    const Option& option = *typeOf(puzzle).description().option(key);
    if (random.percent(percent)) {
        option.set(puzzle, option.choices.empty() ? "yes" : random.pick(option.choices).value);
    }
}

Puzzle randomMenCapture(Random& random) {
    Puzzle puzzle = emptyMenPuzzle(random, "capture", random.between(3, 5), random.between(3, 4));
    if (random.percent(25)) { // beside the blockers of version 1
        puzzle.men.isChess = false;
        setByLot(random, puzzle, "piece", 50);
        scatterSome(random, puzzle.board, "kkX", random.between(1, 2));
        scatterSome(random, puzzle.board, "PPPpK**x", random.between(1, 5));
    } else {
        setByLot(random, puzzle, "aim", 80);
        scatterSome(random, puzzle.board, "NNRBQKX", random.percent(50) ? 1 : random.between(2, 3));
        scatterSome(random, puzzle.board, "k", puzzle.options.contains("aim") ? 1 : 0);
        scatterSome(random, puzzle.board, "ppppnbrqx****P", random.between(1, 4));
    }
    setByLot(random, puzzle, "safe", 50);
    setByLot(random, puzzle, "chain", 15);
    setByLot(random, puzzle, "closed", 20);
    return puzzle;
}

Puzzle randomMenSwap(Random& random) {
    Puzzle puzzle = emptyMenPuzzle(random, "swap", 3, random.between(3, 4));
    for (int pairs = random.between(1, 2); pairs > 0; --pairs) {
        const Definition& man = chessmen()[random.below(5)];
        const bool isCompound = random.percent(20);
        scatter(random, puzzle.board, isCompound ? 'X' : man.symbol, 1);
        scatter(random, puzzle.board, isCompound ? 'x' : (&man)[6].symbol, 1);
    }
    scatterSome(random, puzzle.board, "PpAN", random.percent(30) ? 1 : 0);
    setByLot(random, puzzle, "partial", 40);
    if (puzzle.options.contains("partial") || random.percent(30)) {
        Board& goal = puzzle.goal.emplace(puzzle.board);
        const std::vector<Square> movers = goal.find(menOf(puzzle).symbols(Role::Mover));
        std::ranges::for_each(movers, [&](Square from) { goal.set(from, letter::empty); });
        for (const Square from : movers) {
            const bool isShown = !puzzle.options.contains("partial") || random.percent(50);
            scatter(random, goal, puzzle.board.at(from), isShown ? 1 : 0);
        }
    }
    setByLot(random, puzzle, "turns", 35);
    setByLot(random, puzzle, "count", 40);
    setByLot(random, puzzle, "safe", 25);
    return puzzle;
}

Puzzle randomSolitaire(Random& random) {
    Puzzle puzzle = emptyMenPuzzle(random, "solitaire", random.between(3, 4), 4);
    scatterSome(random, puzzle.board, "KQRRBBNNPPpnkX", random.between(1, 7));
    setByLot(random, puzzle, "solo", 50);
    return puzzle;
}

} // namespace

MenAnswer menByBruteForce(const Puzzle& puzzle, const Solution& played) {
    return MenBruteForce(puzzle).run(played);
}

Puzzle randomMenPuzzle(Random& random, std::string_view type) {
    const auto draw =
        type == "capture" ? randomMenCapture : (type == "swap" ? randomMenSwap : randomSolitaire);
    Puzzle puzzle = draw(random);
    while (!typeOf(puzzle).problems(puzzle).empty()) {
        puzzle = draw(random);
    }
    return puzzle;
}

} // namespace caracole::testing
