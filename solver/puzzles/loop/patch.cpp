#include "solver/puzzles/loop/patch.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace caracole::loop {
namespace {

Sides transposedSides(Sides sides) {
    return (sides & side::alongColumn) << 1 | (sides & side::alongRow) >> 1;
}

} // namespace

Patch::Patch(int rows, int columns, std::pmr::memory_resource* memory)
    : rows_(rows), columns_(columns), cells_(area(), memory),
      partners_(2 * (rows + columns), noPort, memory) {}

void Patch::close(Square square, Sides sides) {
    (*this)[square].open &= ~sides;
    for (const Sides one : side::all) {
        if ((sides & one) != 0 && whole().contains(beyond(square, one))) {
            (*this)[beyond(square, one)].open &= ~opposite(one);
        }
    }
}

void Patch::force(Square square, Sides one) {
    (*this)[square].isRequired = true;
    close(square, opposite(one));
}

int Patch::requiredCount() const {
    return static_cast<int>(std::ranges::count_if(cells_, &Cell::isRequired));
}

int Patch::length() const {
    return static_cast<int>(
        std::ranges::count_if(cells_, [](Cell cell) { return cell.taken != 0; }));
}

void Patch::eraseLoop() {
    for (Cell& cell : cells_) {
        cell.taken = 0;
    }
}

std::pmr::vector<Square> Patch::route(SearchContext& context) const {
    std::pmr::vector<Square> squares(context.memory());
    squares.reserve(length() + 1); // callers repeat the first square
    const Square start = firstVisited(whole()).value_or(Square());
    Square square = start;
    do {
        context.poll();
        squares.push_back(square);
        square = beyond(square, exitOf(square));
    } while (square != start);
    return squares;
}

std::optional<Square> Patch::firstVisited(const Rectangle& within) const {
    for (int row = 0; row < within.rows; ++row) {
        for (int column = 0; column < within.columns; ++column) {
            if (const Square square = within.toOuter({row, column}); (*this)[square].taken != 0) {
                return square;
            }
        }
    }
    return std::nullopt;
}

Patch Patch::cut(const Rectangle& part, SearchContext& context) const {
    Patch piece(part.rows, part.columns, context.memory());
    for (int row = 0; row < part.rows; ++row) {
        std::copy_n(&(*this)[part.toOuter({row, 0})], part.columns, &piece[Square{row, 0}]);
    }
    linkPorts(piece, part, context);
    for (int place = 0; place < piece.rimSize(); ++place) {
        const Step step = piece.outwardsAt(place);
        if (piece.partner(place) == noPort) {
            piece.close(step.from, step.side);
        } else {
            piece.force(step.from, step.side);
        }
    }
    return piece;
}

void Patch::paste(const Patch& part, Square corner) {
    for (int row = 0; row < part.rows(); ++row) {
        for (int column = 0; column < part.columns(); ++column) {
            (*this)[corner + Offset{row, column}].taken = part[Square{row, column}].taken;
        }
    }
}

Patch Patch::transposed(SearchContext& context) const {
    Patch turned(columns_, rows_, context.memory());
    for (int row = 0; row < rows_; ++row) {
        context.poll(1 + columns_ / 4);
        for (int column = 0; column < columns_; ++column) {
            const Cell cell = (*this)[Square{row, column}];
            turned[Square{column, row}] = {transposedSides(cell.open), transposedSides(cell.taken),
                                           cell.isRequired};
        }
    }
    return turned;
}

int Patch::placeOf(Step outwards) const {
    switch (outwards.side) {
    case side::left:
        return rows_ - 1 - outwards.from.row;
    case side::up:
        return rows_ + outwards.from.column;
    case side::right:
        return rows_ + columns_ + outwards.from.row;
    default:
        return rimSize() - 1 - outwards.from.column;
    }
}

Patch::Step Patch::outwardsAt(int place) const {
    if (place < rows_) {
        return {{rows_ - 1 - place, 0}, side::left};
    }
    if (place < rows_ + columns_) {
        return {{0, place - rows_}, side::up};
    }
    if (place < 2 * rows_ + columns_) {
        return {{place - rows_ - columns_, columns_ - 1}, side::right};
    }
    return {{rows_ - 1, rimSize() - 1 - place}, side::down};
}

// Walks once round the loop, and pairs each way out of the part with the next way in.
void Patch::linkPorts(Patch& piece, const Rectangle& part, SearchContext& context) const {
    const std::optional<Square> start = firstVisited(part);
    if (!start) {
        return;
    }
    int leftBy = noPort;
    int steps = 0;
    Square square = *start;
    do {
        const Sides exit = exitOf(square);
        Step back{beyond(square, exit), opposite(exit)};
        if (leftBy == noPort && !part.contains(back.from)) {
            leftBy = piece.placeOf({part.toLocal(square), exit});
        }
        if (!whole().contains(back.from)) {
            back = outwardsAt(partner(placeOf({square, exit})));
        }
        square = back.from;
        if (leftBy != noPort && part.contains(square)) {
            const int enteredBy = piece.placeOf({part.toLocal(square), back.side});
            piece.partners_[leftBy] = enteredBy;
            piece.partners_[enteredBy] = leftBy;
            leftBy = noPort;
        }
        ++steps;
    } while (square != *start);
    context.poll(steps / 2);
}

Canvas Canvas::indented(int columns, SearchContext& context) const {
    Patch wider(patch.rows(), columns + patch.columns(), context.memory());
    context.poll(patch.area() / 32);
    for (int row = 0; row < patch.rows(); ++row) {
        std::copy_n(&patch[Square{row, 0}], patch.columns(), &wider[Square{row, columns}]);
    }
    return {std::move(wider), onBoard({0, -columns}), isTransposed, isUpsideDown};
}

Canvas Canvas::upsideDown(SearchContext& context) const {
    const int last = patch.area() - 1;
    Patch turned(patch.rows(), patch.columns(), context.memory());
    context.poll(patch.area() / 8);
    for (int index = 0; index <= last; ++index) {
        const Cell cell = patch[index];
        turned[last - index] = {opposite(cell.open), opposite(cell.taken), cell.isRequired};
    }
    return {std::move(turned), onBoard(patch.square(last)), isTransposed, !isUpsideDown};
}

Square Canvas::onBoard(Square local) const {
    const int sign = isUpsideDown ? -1 : 1;
    const Offset way{sign * local.row, sign * local.column};
    return corner + (isTransposed ? Offset{way.columns, way.rows} : way);
}

Square Canvas::inPatch(Square square) const {
    const Square local{std::abs(square.row - corner.row), std::abs(square.column - corner.column)};
    return isTransposed ? Square{local.column, local.row} : local;
}

void Canvas::adoptLoop(const Canvas& inner, SearchContext& context) {
    context.poll(patch.area() / 4);
    patch.eraseLoop();
    for (int index = 0; index < inner.patch.area(); ++index) {
        Sides taken = inner.patch[index].taken;
        if (taken == 0) {
            continue;
        }
        taken = isUpsideDown == inner.isUpsideDown ? taken : opposite(taken);
        patch[inPatch(inner.onBoard(inner.patch.square(index)))].taken =
            isTransposed == inner.isTransposed ? taken : transposedSides(taken);
    }
}

void Canvas::offer(const Solution& played, SearchContext& context) const {
    if (patch.length() <= context.best().value_or(0)) {
        return;
    }
    std::pmr::vector<Square> route = patch.route(context);
    for (Square& square : route) {
        square = onBoard(square);
    }
    if (played.first) {
        std::rotate(route.begin(), std::ranges::find(route, *played.first), route.end());
    }
    route.push_back(route.front());
    if (!played.moves.empty() && route[1] != played.moves.front().to) {
        std::ranges::reverse(route);
    }
    Solution solution = Solution::along(route);
    context.poll(std::ssize(route));
    context.offer(std::move(solution));
}

} // namespace caracole::loop
