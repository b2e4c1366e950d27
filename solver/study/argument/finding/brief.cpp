#include "solver/study/argument/finding/brief.h"

#include "solver/study/argument/checking/targets.h"

#include <stdexcept>

namespace caracole::argument {
namespace {

std::optional<Sealed> firstSeal(const Ground& ground, const Squares& squares, Sealed sample,
                                const std::function<Squares(Square)>& neighbours) {
    std::vector<Squares> groups = groupsOf(squares, ground.board, neighbours);
    std::ranges::stable_sort(groups, {}, &Squares::size);
    for (Squares& group : groups) {
        ground.spend(20 * std::ssize(group) + ground.board.area() / 8);
        sample.squares = std::move(group);
        if (holds(sample, ground)) {
            return sample;
        }
    }
    return std::nullopt;
}

std::optional<Sealed> findLackOfMen(const Ground& ground) {
    for (const Man* man : ground.men.on(*ground.goal)) {
        const auto steps = [&](Square from) {
            return man->role == Role::Mover ? ground.stepsFrom(from, {&man, 1}) : Squares();
        };
        if (auto seal = firstSeal(ground, ground.goal->find(man->symbol),
                                  {{}, Sealed::Lack::Men, man->symbol}, steps)) {
            return seal;
        }
    }
    return std::nullopt;
}

/// For men who only ever stand where one of them began.
std::optional<Sealed> findLackOfUnion(const Ground& ground) {
    const Squares posts = ground.moversOn(ground.board);
    std::map<Square, Squares> inReach;
    for (const Square from : posts) {
        for (const Man* man : ground.movers) {
            for (const Square to : ground.movesFrom(from, *man)) {
                if (ground.board.at(to) != letter::empty) {
                    inReach[from].push_back(to);
                    inReach[to].push_back(from);
                }
            }
        }
    }
    return firstSeal(ground, posts, {{}, Sealed::Lack::Union},
                     [&](Square from) { return inReach[from]; });
}

std::optional<Sealed> findSeal(const Ground& ground) {
    const auto steps = [&](Square from) { return ground.stepsFrom(from); };
    if (ground.traits.hasOneLength) {
        return findLackOfUnion(ground);
    }
    if (!ground.goal) {
        return firstSeal(ground, ground.targetsOn(ground.board), {{}, Sealed::Lack::Mover}, steps);
    }
    const std::optional<Sealed> seal = findLackOfMen(ground);
    return seal ? seal
                : firstSeal(ground, ground.moversOn(ground.board), {{}, Sealed::Lack::Room}, steps);
}

} // namespace

Brief::Brief(const Ground& ground, std::optional<int> aim)
    : ground_(ground), objective_(ground.type.description().objective), aim_(aim),
      ruling_(check(ground, {})) {}

bool Brief::isComplete() const {
    return ruling_.proved().isImpossible || ruling_.proved().bound == aim_;
}

bool Brief::offer(Argument argument) {
    Ruling ruling = check(ground_, argument);
    const Proved proved = ruling.proved();
    if (ruling.rejected ||
        (aim_ && (proved.isImpossible || isBetter(objective_, *aim_, proved.bound)))) {
        throw std::logic_error("an argument does not hold");
    }
    if (!isComplete() &&
        (proved.isImpossible || isBetter(objective_, ruling_.proved().bound, proved.bound))) {
        argument_ = std::move(argument);
        ruling_ = std::move(ruling);
    }
    return isComplete();
}

void argue(Brief& brief) {
    const Ground& ground = brief.ground();
    if (brief.isComplete()) {
        return;
    }
    if (ground.route) {
        argueAboutRoute(brief);
    } else if (ground.type.description().objective != Objective::Fewest) {
        return;
    } else if (const auto seal = brief.aim() ? std::nullopt : findSeal(ground)) {
        brief.offer({*seal});
    } else {
        (ground.goal ? argueAboutGoal : argueAboutTargets)(brief);
    }
    if (!brief.isComplete() && !ground.traits.seeksPrey) {
        if (const std::optional<Trials> trials = findTrials(ground, brief.aim())) {
            brief.offer({*trials});
        }
    }
}

std::optional<Parity> findParity(const Ground& ground) {
    std::optional<Colouring> colours = findTwoColours(ground);
    const std::optional<bool> isOdd = colours ? parityOf(ground, *colours) : std::nullopt;
    return isOdd ? std::optional(Parity{std::move(*colours), *isOdd}) : std::nullopt;
}

std::vector<Squares> groupsOf(const Squares& squares, const Board& board,
                              const std::function<Squares(Square)>& neighbours) {
    std::vector<Squares> groups;
    SquareMap<bool> isSeen(board);
    for (const Square seed : squares) {
        if (isSeen[seed]) {
            continue;
        }
        isSeen.set(seed, true);
        Squares& group = groups.emplace_back(1, seed);
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const Square square : neighbours(group[next])) {
                if (!isSeen[square]) {
                    isSeen.set(square, true);
                    group.push_back(square);
                }
            }
        }
    }
    return groups;
}

std::optional<Colouring> findTwoColours(const Ground& ground) {
    const Board& board = ground.board;
    Colouring colours(board.area());
    for (int index = 0; index < board.area(); ++index) {
        colours[index] = board.isDark(board.square(index)) ? 1 : 0;
    }
    if (std::ranges::all_of(ground.movers, &Piece::changesColour, &Man::piece)) {
        return colours;
    }
    // The flood meets each square after one of its neighbours, which has coloured it by then.
    groupsOf(ground.openSquares(), board, [&](Square from) {
        Squares steps = ground.stepsFrom(from);
        for (const Square to : steps) {
            colours[board.index(to)] = 1 - colours[board.index(from)];
        }
        return steps;
    });
    return ground.alternates(colours) ? std::optional(colours) : std::nullopt;
}

} // namespace caracole::argument
