#include "solver/puzzles/registry.h"

#include "solver/puzzles/built_in.h"

#include <stdexcept>

namespace caracole {

namespace {

std::vector<const PuzzleType*>& registered() {
    static std::vector<const PuzzleType*> types = {
        &capture::type(), &swapping::type(), &loop::type(), &tour::type(), &solitaire::type(),
    };
    return types;
}

} // namespace

const std::vector<const PuzzleType*>& puzzleTypes() {
    return registered();
}

ExtraType::ExtraType(const PuzzleType& type) {
    registered().push_back(&type);
}

ExtraType::~ExtraType() {
    registered().pop_back();
}

std::string typeIds() {
    std::string ids;
    for (const PuzzleType* type : puzzleTypes()) {
        ids += (ids.empty() ? "" : ", ") + type->description().id;
    }
    return ids;
}

const PuzzleType* findType(std::string_view id) {
    for (const PuzzleType* type : puzzleTypes()) {
        if (type->description().id == id) {
            return type;
        }
    }
    return nullptr;
}

const PuzzleType& typeOf(const Puzzle& puzzle) {
    if (const PuzzleType* type = findType(puzzle.type)) {
        return *type;
    }
    throw std::invalid_argument("unknown puzzle type: " + puzzle.type);
}

Board boardBefore(const Puzzle& puzzle, const Solution& solution) {
    Board board = puzzle.board;
    if (const Men men = menOf(puzzle);
        solution.first && board.exists(*solution.first) && men.walker() != nullptr) {
        board.set(*solution.first, men.walker()->symbol);
    }
    return board;
}

} // namespace caracole
