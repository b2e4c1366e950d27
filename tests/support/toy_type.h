#pragma once

#include "solver/puzzles/registry.h"

namespace caracole::testing {

/// A whole puzzle type, from nothing but its rules and its description: bring every piece to the
/// top row. A piece that lands on a pawn takes it.
class RaceGame final : public Game {
public:
    explicit RaceGame(const Puzzle& puzzle) : Game(puzzle.board, menOf(puzzle)) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<RaceGame>(*this); }

    bool isSolved() const override {
        return board().letters().find_first_of(men().symbols(Role::Mover), board().columns()) ==
               std::string_view::npos;
    }

private:
    std::optional<Message> objection(Move move) const override {
        if (hasMoverOn(move.to)) {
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
                      .men = Men({Man{{'R', Message::verbatim("Runner")}}.as(Piece()),
                                  {{'x', Message::verbatim("Pawn"), Side::Black, Artwork::Pawn},
                                   Role::Prey}}),
                      .options = {Option::piece(true)}}) {}

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return std::make_unique<RaceGame>(puzzle);
    }
};

} // namespace caracole::testing
