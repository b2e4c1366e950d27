#pragma once

#include "solver/format/book.h"
#include "solver/model/message.h"
#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"

#include <QLocale>
#include <QString>
#include <QStringList>

#include <span>
#include <string_view>

/// The solver's values in the user's language, worded alike in the window and the command line.
namespace caracole {

QString translated(const Message& message);
QStringList translatedEach(std::span<const Message> messages);
/// "Label: text", with the language's own colon.
QString labelled(const QString& label, const QString& text);

/// A user's text, cut with an ellipsis after `longest` characters. Qt takes seconds to lay out
/// what a file can hold.
QString shortened(std::string_view text, int longest);
/// Cut to fit a heading.
QString shortTitle(const Puzzle& puzzle);
QString shortTitle(const Book& book);
/// Its title, or else its kind.
QString headingFor(const Puzzle& puzzle);
/// The notes as one paragraph.
QString notesText(const Puzzle& puzzle, int longest = 2000);

QString statusLabel(Status status);
/// Where all solutions are equally long, there is nothing to call optimal.
QString statusLabel(const Puzzle& puzzle, Status status);
/// The status with any length: "Optimal: 16 moves".
QString verdictLabel(const Puzzle& puzzle, const Outcome& outcome);
/// What else the type has to say, such as whether a limit is kept, a sentence each.
QStringList findingTexts(const Puzzle& puzzle, const Outcome& outcome);
/// The kind of puzzle: "Collect the stars".
QString kindLabel(const Puzzle& puzzle);
/// The puzzle's own line for the player, if it has one, and then what its rules ask.
QString taskText(const Puzzle& puzzle);
QString lengthLabel(const Puzzle& puzzle, int length);
/// The rules in force, on one line.
QString rulesLabel(const Puzzle& puzzle);
/// The same for beside a board: empty if it would only name the pieces that anyone sees there.
QString notableRulesLabel(const Puzzle& puzzle);
/// For beside the task, which tells every rule but that.
QString unusualPieceLabel(const Puzzle& puzzle);
/// What the optimal solutions fall short of, such as a full tour or the limit; empty if nothing.
QString caveatOnCount(const Puzzle& puzzle, const Outcome& outcome);
/// What the bound says, for an outcome that has one and no proof.
QString boundLabel(const Puzzle& puzzle, int bound);

/// A count's decimal digits as "1.25 × 10⁹⁵". It must have more of them than the 2 to 9 `figures`
/// that are kept. A count that is not exact is rounded down, so that "at least" stays true.
QString roundedCount(std::string_view digits, int figures, bool isExact, const QLocale& locale);

/// What the text was taken for, with the puzzle's type and size.
QString readingSummary(const Reading& reading);
/// Its legend, but for real chessmen and squares whose letters stand for themselves.
Legend legendToShow(const Reading& reading);
/// Whatever was skipped or assumed, a sentence each.
QStringList readingRemarks(const Reading& reading);
/// An error with its line and column, for the window.
QString placedText(const InputError& error);

/// What the markers of a goal mean.
QString goalKeyText();

/// Those that are not empty, with a dot between them.
QString dotted(QStringList parts);

} // namespace caracole
