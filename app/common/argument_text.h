#pragma once

#include "solver/study/argument/explanation.h"

#include <QString>

namespace caracole {

/// The question that an explanation answers: "Why 16 moves?"
QString whyHeading(const Puzzle& puzzle, const Verdict& verdict);

/// One step with its table and its details, a line each, and the squares that its picture marks.
QString plainText(const Explanation::Step& step, const Board& board);
/// The same as markup for a label.
QString richText(const Explanation::Step& step);
/// All the steps, numbered.
QString plainText(const Explanation& explanation, const Board& board);

} // namespace caracole
