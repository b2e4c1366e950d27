#include "solver/study/generator/boards.h"

#include "solver/puzzles/registry.h"
#include "solver/study/generator/symmetric.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace caracole::generator {
namespace {

int spareSquares(const Request& request) {
    return request.rows * request.columns - static_cast<int>(request.pieces().size());
}

std::string lettersWith(const Request& request, int holes) {
    return request.pieces() + std::string(holes, letter::hole) +
           std::string(spareSquares(request) - holes, letter::empty);
}

Board boardWith(const Request& request, std::string_view letters) {
    Board board(request.rows, request.columns);
    for (int index = 0; index < board.area(); ++index) {
        board.set(board.square(index), letters[index]);
    }
    return board;
}

/// A long route needs squares, and one that is to be unique can use few to spare.
int chooseHoles(const Request& request, Random& random) {
    const int spare = spareSquares(request);
    if (request.length && typeOf(request.rules).description().objective == Objective::Most) {
        const int unused = std::clamp(request.rows * request.columns - *request.length, 0, spare);
        return random.between(unused / 2, unused);
    }
    return random.between(spare / 12, spare / 3);
}

struct Taker {
    Square square;
    int moves = 0;
};

/// The empty squares from which the man on this one could have come.
std::vector<Square> originsOf(const Board& board, const Man& man, Square square) {
    std::vector<Square> origins;
    Rays(man.piece(), man.side != Side::Black).walk(square, [&](Square from) {
        const bool isFree = board.contains(from) && board.at(from) == letter::empty;
        if (isFree) {
            origins.push_back(from);
        }
        return isFree;
    });
    return origins;
}

/// Steps a taker back and leaves the victim in its place, or else puts the victim anywhere.
Square untake(Board& board, const Men& men, std::vector<Taker>& takers, char victim,
              Random& random) {
    // The work is shared out, which suits rules that limit each man's moves.
    random.shuffle(takers);
    std::ranges::stable_partition(takers, [](const Taker& taker) { return taker.moves < 2; });
    for (Taker& taker : takers) {
        const Square landing = taker.square;
        if (const auto origins = originsOf(board, men[board.at(landing)], landing);
            !origins.empty()) {
            taker = {random.pick(origins), taker.moves + 1};
            board.moveBack(taker.square, landing, victim);
            return landing;
        }
    }
    const Square anywhere = random.pick(board.find(letter::empty));
    board.set(anywhere, victim);
    return anywhere;
}

} // namespace

Board randomBoard(const Request& request, Random& random) {
    const int holes = request.holes ? *request.holes : chooseHoles(request, random);
    if (request.symmetry != Symmetry::None) {
        return symmetricBoard(request, holes, random);
    }
    std::string letters = lettersWith(request, holes);
    random.shuffle(letters);
    const Board board = boardWith(request, letters);
    return std::ranges::any_of(request.variations(), &Variation::alwaysTakes)
               ? playedBackwards(request.puzzleOn(board), random)
               : board;
}

void exchangeCells(Board& board, Square one, Square other) {
    const char content = board.at(one);
    board.set(one, board.at(other));
    board.set(other, content);
}

void mutate(Board& board, const Request& request, Random& random) {
    if (request.symmetry != Symmetry::None) {
        mutateSymmetric(board, request, random);
        return;
    }
    const auto anySquare = [&] { return board.square(random.below(board.area())); };
    if (!request.holes && random.percent(50)) {
        const bool fills = random.percent(50);
        const std::vector<Square> squares = board.find(fills ? letter::hole : letter::empty);
        if (!squares.empty()) {
            board.set(random.pick(squares), fills ? letter::empty : letter::hole);
            return;
        }
    }
    Square one = anySquare();
    // Pieces are few and matter most, so they get more than their share.
    if (const std::vector<Square> pieces = board.find(request.pieces());
        !pieces.empty() && random.percent(40)) {
        one = random.pick(pieces);
    }
    const char content = board.at(one);
    if (board.count({&content, 1}) == board.area()) {
        return;
    }
    Square other = anySquare();
    while (board.at(other) == content) {
        other = anySquare();
    }
    exchangeCells(board, one, other);
}

bool dig(Board& board, Square square, const Request& request, Random& random) {
    if (request.holes == 0 || request.symmetry != Symmetry::None) {
        return false;
    }
    if (request.holes) {
        board.set(random.pick(board.find(letter::hole)), letter::empty);
    }
    board.set(square, letter::hole);
    return true;
}

double countOrders(std::string_view letters) {
    constexpr double plenty = 1e36;
    std::map<char, int> placed;
    auto vacant = std::ssize(letters);
    double count = 1;
    for (const char content : letters) {
        if (content != letter::empty) {
            count = std::min(count * static_cast<double>(vacant--) / ++placed[content], plenty);
        }
    }
    return count;
}

double countBoards(const Request& request) {
    const double orders = countOrders(lettersWith(request, request.holes.value_or(0)));
    return request.holes ? orders : std::ldexp(orders, std::min(spareSquares(request), 100));
}

bool forEachBoard(const Request& request, const std::function<bool(const Board&)>& visit) {
    for (int holes = request.holes.value_or(0);
         holes <= request.holes.value_or(spareSquares(request)); ++holes) {
        std::string letters = lettersWith(request, holes);
        std::sort(letters.begin(), letters.end());
        do {
            if (!visit(boardWith(request, letters))) {
                return false;
            }
        } while (std::next_permutation(letters.begin(), letters.end()));
    }
    return true;
}

Board boardWithMarks(const Puzzle& puzzle) {
    Board board = puzzle.board;
    for (const auto& [square, symbol] : puzzle.marks) {
        board.set(square, symbol);
    }
    for (const auto& [square, number] : puzzle.clues) {
        board.set(square, static_cast<char>(number | 0x80));
    }
    return board;
}

void liftMarks(Puzzle& puzzle) {
    for (const Mark& mark : typeOf(puzzle).description().marks) {
        for (const Square square : puzzle.board.find(mark.symbol)) {
            puzzle.marks[square] = mark.symbol;
            puzzle.board.set(square, letter::empty);
        }
    }
}

bool hasForward(const Puzzle& sample) {
    const Men men = menOf(sample);
    const Traits traits = traitsOf(sample);
    return std::ranges::any_of(men.on(sample.board), [&](const Man* man) {
        const bool attacks =
            man->side == Side::White ? traits.whiteGuards || traits.givesCheck : traits.blackGuards;
        return man->is(Piece::Kind::Pawn) && (man->role == Role::Mover || attacks);
    });
}

std::string shapeOf(const Board& board, bool hasForward) {
    std::string least(board.letters());
    Board turned = board;
    for (int quarter = 0; quarter < (hasForward ? 1 : 4); ++quarter) {
        if (turned.rows() == board.rows()) {
            least = std::min({least, std::string(turned.letters()),
                              std::string(turned.mirroredLeftToRight().letters())});
        }
        turned = turned.rotatedClockwise();
    }
    return least;
}

Board playedBackwards(const Puzzle& puzzle, Random& random) {
    const Men men = menOf(puzzle);
    Board board = puzzle.board;
    std::vector<Square> taken = board.find(men.symbols(Role::Prey));
    // With no prey the movers take one another, and a king had better be the last.
    if (taken.empty()) {
        taken = board.find(men.symbols(Role::Mover));
        random.shuffle(taken);
        std::ranges::stable_partition(
            taken, [&](Square square) { return !men[board.at(square)].is(Piece::Kind::King); });
        taken.pop_back();
    }
    std::string victims;
    for (const Square square : taken) {
        victims += board.at(square);
        board.set(square, letter::empty);
    }
    std::vector<Taker> takers;
    for (const Square square : board.find(men.symbols(Role::Mover))) {
        takers.push_back({square});
    }
    for (const char victim : victims) {
        const Square square = untake(board, men, takers, victim, random);
        if (men.is(victim, Role::Mover)) {
            takers.push_back({square});
        }
    }
    return board;
}

} // namespace caracole::generator
