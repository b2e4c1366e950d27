#include "solver/study/generator/symmetric.h"

#include "solver/puzzles/registry.h"

#include <map>

namespace caracole::generator {
namespace {

/// A square and its images.
using Orbit = std::vector<Square>;

int fullOrbit(Symmetry symmetry) {
    return symmetry == Symmetry::QuarterTurn ? 4 : 2;
}

/// Those with nothing on them.
std::vector<Orbit> emptyOrbits(const Board& board, Symmetry symmetry) {
    std::vector<Orbit> orbits;
    for (const Square square : board.find(letter::empty)) {
        Orbit orbit = imagesOf(square, board, symmetry);
        if (square == std::ranges::min(orbit) &&
            std::ranges::all_of(orbit, [&](Square at) { return board.at(at) == letter::empty; })) {
            orbits.push_back(std::move(orbit));
        }
    }
    return orbits;
}

/// Makes as many of these holes as whole orbits allow.
void digOrbits(Board& board, int holes, Symmetry symmetry, Random& random) {
    std::vector<Orbit> orbits = emptyOrbits(board, symmetry);
    random.shuffle(orbits);
    auto onTheAxis = std::ranges::count(orbits, 1U, &Orbit::size);
    for (const Orbit& orbit : orbits) {
        const auto left = holes - std::ssize(orbit);
        onTheAxis -= orbit.size() == 1 ? 1 : 0;
        // A square that is its own image must not leave a number that the rest cannot make up.
        if (left >= 0 && (orbit.size() > 1 || left % fullOrbit(symmetry) <= onTheAxis)) {
            std::ranges::for_each(orbit, [&](Square at) { board.set(at, letter::hole); });
            holes = static_cast<int>(left);
        }
    }
}

/// How many of each of the request's men the board lacks.
std::map<char, int> missingMen(const Board& board, const Request& request) {
    std::map<char, int> missing;
    for (const char man : request.pieces()) {
        ++missing[man];
    }
    for (auto& [man, count] : missing) {
        count -= board.count({&man, 1});
    }
    return missing;
}

void placeMissingMen(Board& board, const Request& request, Random& random) {
    const Puzzle sample = request.sample();
    const Men men = menOf(sample);
    const bool swapsColours = typeOf(sample).goal(sample).has_value();
    std::map<char, int> missing = missingMen(board, request);
    std::vector<Orbit> orbits = emptyOrbits(board, request.symmetry);
    random.shuffle(orbits);
    for (Orbit& orbit : orbits) {
        std::rotate(orbit.begin(), orbit.begin() + random.below(static_cast<int>(orbit.size())),
                    orbit.end());
        for (const auto& [man, count] : missing) {
            const char twin = swapsColours ? twinOf(man, men, sample.board) : man;
            const auto each = std::ssize(orbit) / (twin == man ? 1 : 2);
            if (each == 0 || count < each || missing[twin] < each) {
                continue;
            }
            for (std::size_t image = 0; image < orbit.size(); ++image) {
                board.set(orbit[image], image % 2 == 0 ? man : twin);
                --missing[board.at(orbit[image])];
            }
            break;
        }
    }
    for (const auto& [man, count] : missing) {
        for (int placed = 0; placed < count; ++placed) {
            board.set(random.pick(board.find(letter::empty)), man);
        }
    }
}

} // namespace

std::optional<Message> whyNotSymmetric(const Request& request) {
    if (request.symmetry == Symmetry::None) {
        return std::nullopt;
    }
    if (request.isForJudge) {
        return phrase("Generator", "Test cases cannot have a symmetry.");
    }
    if (request.symmetry == Symmetry::QuarterTurn && request.rows != request.columns) {
        return phrase("Generator", "A quarter turn needs as many rows as columns.");
    }
    const auto onTheAxis = std::ranges::count(
        emptyOrbits(Board(request.rows, request.columns), request.symmetry), 1U, &Orbit::size);
    if (request.holes.value_or(0) % fullOrbit(request.symmetry) > onTheAxis) {
        return phrase("Generator", "On this board and with this symmetry, holes come in groups of "
                                   "%1, so there cannot be %2.")
            .arg(fullOrbit(request.symmetry))
            .arg(*request.holes);
    }
    return std::nullopt;
}

Board symmetricBoard(const Request& request, int holes, Random& random) {
    Board board;
    do {
        board = Board(request.rows, request.columns);
        digOrbits(board, holes, request.symmetry, random);
    } while (request.holes && board.area() - board.squareCount() != holes);
    placeMissingMen(board, request, random);
    return board;
}

void mutateSymmetric(Board& board, const Request& request, Random& random) {
    const std::vector<Square> men = board.find(request.pieces());
    const Square square = !men.empty() && random.percent(40)
                              ? random.pick(men)
                              : board.square(random.below(board.area()));
    const Orbit orbit = imagesOf(square, board, request.symmetry);
    const bool wasEmpty =
        std::ranges::all_of(orbit, [&](Square at) { return board.at(at) == letter::empty; });
    const bool wasHole = !board.exists(square);
    const bool hasRoom = board.count({&letter::empty, 1}) >= std::ssize(orbit);
    Board changed = board;
    for (const Square image : orbit) {
        changed.set(image, wasEmpty && !request.holes && hasRoom ? letter::hole : letter::empty);
    }
    if (wasHole && request.holes) {
        digOrbits(changed, static_cast<int>(orbit.size()), request.symmetry, random);
    }
    if (!request.holes || changed.squareCount() == board.squareCount()) {
        placeMissingMen(changed, request, random);
        board = std::move(changed);
    }
}

} // namespace caracole::generator
