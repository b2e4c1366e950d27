#pragma once

#include "app/export/stage.h"

#include <QString>

/// The words of every export. A verdict comes only from the outcome's status, so that a solution
/// is never called optimal without a proof.
namespace caracole::exporting {

/// The puzzle's own title, or else the name of its type.
QString titleOf(const Puzzle& puzzle);
QString taskOf(const Puzzle& puzzle);
/// The rules in force, with those that are a number, such as a limit on the moves.
QString rulesOf(const Puzzle& puzzle);
QString sizeOf(const Board& board);

/// "Optimal: 16 moves".
QString verdictOf(const Exhibit& exhibit);
/// What else the type has to say, such as whether a limit is kept.
QString findingsOf(const Exhibit& exhibit);
/// Why the verdict holds, or what is known without a proof.
QString reasonOf(const Exhibit& exhibit);
/// For where room is short: the findings, and the reason unless the verdict is "optimal".
QString remarkOf(const Exhibit& exhibit);

/// These need a solution. "7. b1–c3", numbered as in the window's list.
QString stepLabel(const Stage& stage, int step);
/// "Move 7 of 16: b1–c3".
QString stepCaption(const Stage& stage, int step);
/// Every step's label in a row, or nothing if there are more than `mostMoves`.
QString moveListOf(const Stage& stage, int mostMoves);

/// Joins those that are not empty.
QString sentences(QStringList parts);

} // namespace caracole::exporting
