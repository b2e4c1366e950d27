#pragma once

#include "solver/format/conversion.h"
#include "solver/search/outcome.h"

#include <QStringList>

/// A puzzle and its answer as text to pass on, in the user's language.
namespace caracole {

/// The `Wording` of the user's language.
std::string inUsersWords(const Message& message);

/// The verdict, what it means and why, a line each.
QStringList answerLines(const Puzzle& puzzle, const Outcome& outcome);

/// The title, the task and the diagram in Markdown, and then any answer in a spoiler, as Stack
/// Exchange writes one. The notes stay behind, since they often tell the answer.
std::string markdownPost(const Puzzle& puzzle, const Outcome& outcome);

} // namespace caracole
