#pragma once

#include "solver/puzzles/registry.h"

namespace caracole::testing {

/// A whole puzzle type, from nothing but its rules and its description: bring every piece to the
/// top row. A piece that lands on a pawn takes it.
class RaceGame final : public Game {
public:
    explicit RaceGame(const Puzzle& puzzle) : Game(puzzle.board, pieceOf(puzzle)) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<RaceGame>(*this); }

    bool isSolved() const override {
        return board().letters().find('R', board().columns()) == std::string_view::npos;
    }

private:
    bool isMovable(char content) const override { return content == 'R'; }

    std::optional<Message> objection(Move move) const override {
        if (board().at(move.to) == 'R') {
            return Message::verbatim("A runner is there already.");
        }
        return std::nullopt;
    }
};

class RaceType final : public PuzzleType {
public:
    RaceType()
        : PuzzleType({.id = "race",
                      .name = Message::verbatim("Race"),
                      .task = Message::verbatim("Bring every runner to the top row."),
                      .brushes = {{'R', Message::verbatim("Runner")},
                                  {'x',
                                   Message::verbatim("Pawn"),
                                   Role::Prey,
                                   {Figure::Shape::Pawn, Figure::Side::Black}}},
                      .options = {Option::piece(true)}}) {}

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return std::make_unique<RaceGame>(puzzle);
    }
};

} // namespace caracole::testing
