#include "solver/study/argument/checking/forcing.h"

namespace caracole::argument {

Forcing::Forcing(const Area& area, int length, const Colouring& colours)
    : area_(area), rules_(*area.ground().route), length_(length), isRequired_(area.ground().board),
      isScarce_(area.ground().board), ends_(givenEnds(area.ground())) {
    if (length < 3 || (rules_.mustTurn && !rules_.mustClose)) {
        return; // nothing is required, so nothing can be shown
    }
    const std::vector<int> tally = colours.empty() ? std::vector<int>() : area.tally(colours);
    for (const Square square : area.squares()) {
        isScarce_.set(square, !tally.empty() && tally[colours[area.ground().board.index(square)]] <=
                                                    length / std::ssize(tally));
        if (isScarce_[square] || length == std::ssize(area.squares())) {
            required_.push_back(square);
            isRequired_.set(square, true);
        }
        if (isRequired_[square] && !rules_.mustClose && ends_.size() < 2 &&
            area.neighbours(square).size() == 1 && std::ranges::count(ends_, square) == 0) {
            ends_.push_back(square);
        }
    }
}

bool Forcing::isPassedByColour(Square square) const {
    return !rules_.mustClose && length_ % 2 != 0 && isScarce_[square];
}

const Squares& Forcing::forcedFrom(Square square) const {
    static const Squares none;
    const auto found = forced_.find(square);
    return found == forced_.end() ? none : found->second;
}

Squares Forcing::options(Square square) const {
    Squares open = area_.neighbours(square);
    std::erase_if(open, [&](Square other) {
        return std::ranges::count(forcedFrom(square), other) == 0 &&
               (rivalsOf({square, other}, forcedFrom(square)) >= room(square) ||
                rivalsOf({other, square}, forcedFrom(other)) >= room(other));
    });
    return open;
}

int Forcing::needs(Square square) const {
    const bool mayEnd = !rules_.mustClose && ends_.size() < 2 && !isPassedByColour(square);
    return mayEnd ? 1 : room(square);
}

int Forcing::room(Square square) const {
    return rules_.mustTurn || std::ranges::count(ends_, square) > 0 ? 1 : 2;
}

int Forcing::rivalsOf(Move move, const Squares& others) const {
    return static_cast<int>(std::ranges::count_if(others, [&](Square other) {
        return !rules_.mustTurn || (other.row == move.from.row) == (move.to.row == move.from.row);
    }));
}

bool Forcing::isForced(Move move) const {
    if (!isRequired_[move.from]) {
        return false;
    }
    const Squares open = options(move.from);
    return std::ranges::count(open, move.to) > 0 && rivalsOf(move, open) == needs(move.from);
}

void Forcing::add(Move move) {
    if (std::ranges::count(forcedFrom(move.from), move.to) == 0) {
        forced_[move.from].push_back(move.to);
        forced_[move.to].push_back(move.from);
        isRequired_.set(move.to, true);
    }
}

bool Forcing::isChain(const Squares& squares) const {
    return std::set(squares.begin(), squares.end()).size() == squares.size() &&
           std::ranges::adjacent_find(squares, [&](Square from, Square to) {
               return std::ranges::count(forcedFrom(from), to) == 0;
           }) == squares.end();
}

std::vector<Move> Forcing::gatesOf(const Squares& squares) const {
    const Area inside(area_.ground(), squares);
    std::vector<Move> gates;
    for (const Square from : squares) {
        for (const Square to : options(from)) {
            if (!inside.has(to)) {
                const bool leadsOut = runsForward({from, to}, area_.ground().board);
                gates.push_back(leadsOut ? Move{from, to} : Move{to, from});
            }
        }
    }
    return gates;
}

bool Forcing::isOneWay(const Squares& squares) const {
    const Area inside(area_.ground(), squares);
    const auto isInside = [&](Square square) { return inside.has(square); };
    const std::vector<Move> gates = gatesOf(squares);
    return rules_.mustTurn && std::ranges::any_of(required_, isInside) &&
           !std::ranges::all_of(required_, isInside) &&
           (std::ranges::all_of(gates, isInside, &Move::from) ||
            std::ranges::all_of(gates, isInside, &Move::to));
}

bool Forcing::shows(Forced::Snag snag, const Squares& squares) const {
    if (squares.empty() ||
        !std::ranges::all_of(squares, [&](Square at) { return area_.has(at); })) {
        return false;
    }
    const Square first = squares.front();
    const std::array<Move, 2> places = {
        {{first, first + Offset{0, 1}}, {first, first + Offset{1, 0}}}};
    const bool isShort = std::ssize(squares) < length_;
    switch (snag) {
    case Forced::Snag::TooMany:
        return std::ranges::any_of(
            places, [&](Move move) { return rivalsOf(move, forcedFrom(first)) > room(first); });
    case Forced::Snag::TooFew:
        return isRequired_[first] && std::ranges::any_of(places, [&](Move move) {
                   return rivalsOf(move, options(first)) < needs(first);
               });
    case Forced::Snag::Ring:
        return squares.size() > 2 && (isShort || !rules_.mustClose) && isChain(squares) &&
               isChain({squares.back(), first});
    case Forced::Snag::Joined:
        return isShort && isChain(squares) && ends_ == Squares{first, squares.back()};
    case Forced::Snag::OneWay:
        break;
    }
    return isOneWay(squares);
}

bool holds(const Forced& claim, Forcing forcing) {
    for (const std::vector<Move>& wave : claim.waves) {
        if (!std::ranges::all_of(wave, [&](Move move) { return forcing.isForced(move); })) {
            return false;
        }
        for (const Move move : wave) {
            forcing.add(move);
        }
    }
    return forcing.shows(claim.snag, claim.squares);
}

} // namespace caracole::argument
