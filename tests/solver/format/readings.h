#pragma once

#include <QByteArray>
#include <QString>

namespace caracole::testing {

/// What a text is read as, on one line: "swap BB/../WW", with any goal, rules, clues and moves.
/// For a refusal it is "type?", "legend?", "board?", "piece?", "text?", or the place and the cause.
/// `hints` is any of a type, a piece, a legend and "chess", with spaces between.
QString readingOf(const QByteArray& text, const QByteArray& hints = {});

/// A table of texts and their readings, where an expectation ending in "…" is only a beginning.
void addReadingColumns();
void row(const char* name, const QByteArray& text, const char* expected, const char* hints = "");
void compareReading();

} // namespace caracole::testing
