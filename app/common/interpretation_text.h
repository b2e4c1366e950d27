#pragma once

#include "solver/format/reading.h"

#include <QStringList>

namespace caracole {

/// What the text was taken for, with the puzzle's type and size.
QString readingSummary(const Reading& reading);
/// Whatever was skipped or assumed, a sentence each.
QStringList readingRemarks(const Reading& reading);
/// An error with its line and column, for the window.
QString placedText(const InputError& error);

} // namespace caracole
