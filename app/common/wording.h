#pragma once

#include "solver/model/message.h"
#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"

#include <QString>

/// The solver's values in the user's language, worded alike in the window and the command line.
namespace caracole {

QString translated(const Message& message);

/// Cut to fit a heading.
QString shortTitle(const Puzzle& puzzle);
/// All the notes as one paragraph.
QString notesText(const Puzzle& puzzle);

QString statusLabel(Status status);
QString lengthLabel(const Puzzle& puzzle, int length);
/// The rules in force, on one line.
QString rulesLabel(const Puzzle& puzzle);
/// What the bound says, for an outcome that has one and no proof.
QString boundLabel(const Puzzle& puzzle, int bound);

} // namespace caracole
