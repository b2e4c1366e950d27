#include "solver/study/generator/cases.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/boards.h"

#include <algorithm>
#include <array>
#include <limits>

namespace caracole::generator {
namespace {

constexpr int contestSide = 8;

/// What a case is there to test.
enum class Trap { None, WalledPrey, KingInTheWay, Fewest, Most, WalledWalker };

/// They come by turns and not by lot, so that a short input has each of them too.
Trap trapOf(int index) {
    using enum Trap;
    constexpr std::array turns = {None, KingInTheWay, WalledPrey, None, Fewest,       None, Most,
                                  None, KingInTheWay, None,       None, WalledPrey,   None, None,
                                  None, KingInTheWay, None,       None, WalledWalker, None};
    return turns.at(index % turns.size());
}

std::vector<Square> waysInto(Square square, const Board& board, const Men& men) {
    std::vector<Square> ways;
    for (const Offset step : men.firstMover().piece().steps()) {
        if (board.exists(square + step)) {
            ways.push_back(square + step);
        }
    }
    return ways;
}

/// Moves a man of this role to a square that the board's obstacles can shut off, and them around
/// it. The amounts stay as they are, so with too few obstacles nothing changes.
void wallIn(Role role, Board& board, const Men& men, Random& random) {
    const std::string obstacles = men.symbols(Role::Obstacle);
    const std::vector<Square> victims = board.find(men.symbols(role));
    std::vector<Square> cells = board.find(letter::empty);
    std::erase_if(cells, [&](Square cell) {
        return std::ssize(waysInto(cell, board, men)) > board.count(obstacles);
    });
    if (victims.empty() || cells.empty()) {
        return;
    }
    const Square cell = random.pick(cells);
    exchangeCells(board, random.pick(victims), cell);
    const std::vector<Square> ways = waysInto(cell, board, men);
    std::vector<Square> spare = board.find(obstacles);
    std::erase_if(spare, [&](Square square) { return std::ranges::count(ways, square) > 0; });
    random.shuffle(spare);
    for (const Square way : ways) {
        if (!men.is(board.at(way), Role::Obstacle)) {
            exchangeCells(board, way, spare.back());
            spare.pop_back();
        }
    }
}

/// Where it stands at random, a program that walks over the king is seldom caught.
void putKingInTheWay(Generated& found, const SolveOptions& solving, Random& random) {
    const Board& board = found.puzzle.board;
    const Square king = board.find(menOf(found.puzzle).symbolsWhere(isOwnKing)).front();
    std::vector<Square> route = found.outcome.solution->route();
    std::erase_if(route, [&](Square square) { return board.at(square) != letter::empty; });
    random.shuffle(route);
    for (const Square square : route) {
        Puzzle blocked = found.puzzle;
        exchangeCells(blocked.board, king, square);
        Outcome outcome = solve(blocked, solving);
        if (!outcome.length || outcome.length > found.outcome.length) {
            found = {std::move(blocked), std::move(outcome)};
            return;
        }
    }
}

Request amountsFor(Trap trap, const Request& request, Random& random) {
    return request.narrowed([&](int least, int most) {
        switch (trap) {
        case Trap::Fewest:
            return least;
        case Trap::Most:
            return most;
        case Trap::WalledPrey:
        case Trap::WalledWalker:
            return random.between(std::min(least + 1, most), most);
        default:
            return random.between(least, most);
        }
    });
}

} // namespace

std::optional<Request> usualCases(const PuzzleType& type) {
    constexpr int usualCount = 100;
    constexpr int mostPawns = 8;
    constexpr int mostBlockers = 20;
    if (type.description().option("limit") == nullptr) {
        return std::nullopt;
    }
    Request request = Request::usual(type);
    request.rows = request.columns = contestSide;
    request.count = usualCount;
    request.amounts["pawns"] = request.amounts["blockers"] = 0;
    request.upTo = {{"pawns", mostPawns}, {"blockers", mostBlockers}};
    request.hasTightLimit = request.isForJudge = true;
    return request;
}

std::optional<Message> whyNotForJudge(const Request& request) {
    const Description& type = typeOf(request.rules).description();
    if (request.rows > contestSide || request.columns > contestSide) {
        return phrase("Convert", "Judge input holds no board larger than 8 by 8.");
    }
    for (const Option& option : type.options) {
        if (option.key != "limit" && request.rules.options.contains(option.key)) {
            return phrase("Generator", "Judge input cannot state the rule \"%1\".")
                .arg(option.label);
        }
    }
    if (!request.chessmen.empty() ||
        request.pieces().find_first_of(type.men.symbolsWhere(&Man::isStar)) != std::string::npos) {
        return phrase("Generator", "Judge input holds only a knight, a king, pawns and blockers.");
    }
    return std::nullopt;
}

std::optional<Generated> drawCase(const Request& request, int index, Random& random,
                                  const Options& options) {
    const Trap trap = trapOf(index);
    const Request one = amountsFor(trap, request, random);
    if (whyInvalid(one)) {
        return std::nullopt;
    }
    Generated found{one.puzzleOn(randomBoard(one, random)), {}};
    const Men men = menOf(found.puzzle);
    const SolveOptions solving{
        .limits = {std::numeric_limits<double>::infinity(), 512 * mebibyte, options.effort},
        .observer = {options.stop}};
    if (trap == Trap::WalledPrey || trap == Trap::WalledWalker) {
        wallIn(trap == Trap::WalledPrey ? Role::Prey : Role::Mover, found.puzzle.board, men,
               random);
    }
    found.outcome = solve(found.puzzle, solving);
    if (trap == Trap::KingInTheWay && found.outcome.status() == Status::Optimal) {
        putKingInTheWay(found, solving, random);
    }
    return found.outcome.isProved() ? std::optional(std::move(found)) : std::nullopt;
}

void tightenLimit(Generated& found, Random& random) {
    const std::optional<int> optimum = found.outcome.length;
    const int area = found.puzzle.board.area();
    const int limit =
        optimum ? std::max(0, *optimum - random.below(2)) : random.between(area / 2, area);
    typeOf(found.puzzle).description().option("limit")->set(found.puzzle, std::to_string(limit));
}

} // namespace caracole::generator
