#pragma once

#include "solver/puzzles/registry.h"

namespace caracole::testing {

/// A whole puzzle type, from nothing but its rules and its description: bring every piece to the
/// top row or to a star. A piece that lands on a pawn takes it.
class RaceGame final : public Game {
public:
    explicit RaceGame(const Puzzle& puzzle)
        : Game(puzzle.board, menOf(puzzle)), stars_(puzzle.marks) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<RaceGame>(*this); }

    bool isSolved() const override {
        return std::ranges::all_of(board().find(men().symbols(Role::Mover)), [&](Square square) {
            return square.row == 0 || stars_.contains(square);
        });
    }

private:
    std::optional<Message> objection(Move move) const override {
        if (hasMoverOn(move.to)) {
            return Message::verbatim("A runner is there already.");
        }
        return std::nullopt;
    }

    Marks stars_;
};

class RaceType final : public PuzzleType {
public:
    RaceType()
        : PuzzleType(
              {.id = "race",
               .name = Message::verbatim("Race"),
               .task = Message::verbatim("Bring every runner home."),
               .men = Men(
                   {Man{{'R', Message::verbatim("Runner")}}.as(Piece()),
                    {{'x', Message::verbatim("Pawn"), Side::Black, Artwork::Pawn}, Role::Prey}}),
               .marks = {{{'*', Message::verbatim("Star"), Side::White, Artwork::Star}, "stars"}},
               .options = {Option::piece(true)}}) {}

    std::unique_ptr<Game> newGame(const Puzzle& puzzle) const override {
        return std::make_unique<RaceGame>(puzzle);
    }
};

} // namespace caracole::testing
