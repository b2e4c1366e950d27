#pragma once

#include "app/control/editing/reshape.h"
#include "solver/model/message.h"
#include "solver/model/puzzle.h"

#include <QRegion>

#include <optional>
#include <string>

namespace caracole {

/// A part of a puzzle that was picked up, with its men, goal, marks and clues.
struct Clip {
    /// A puzzle of its own, so that its letters keep their meaning anywhere. What lies outside the
    /// outline is a hole.
    Puzzle part;
    /// Of the same size. Its holes are what was not picked up, and cover nothing.
    Board outline;

    /// The area must lie on the board, and not be empty.
    static Clip of(const Puzzle& puzzle, const QRegion& area);
    /// The outline on one line, and then the part as a puzzle file.
    std::string write() const;
    /// Throws `InputError` if the text is malformed.
    static Clip read(std::string_view text);

    QSize size() const { return {outline.columns(), outline.rows()}; }
    QRegion area() const;
    void reshape(const Reframe& reframe);

    /// Puts it down with its top left square at `corner`, as far as it lies on the board. Returns
    /// the reason if something was left out.
    std::optional<Message> stamp(Puzzle& puzzle, QPoint corner) const;
};

/// Takes an area away. What is left there is what lies around it: holes or empty squares.
void vacate(Puzzle& puzzle, const QRegion& area);

} // namespace caracole
