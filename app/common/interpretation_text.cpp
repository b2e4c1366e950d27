#include "app/common/interpretation_text.h"

#include "app/common/wording.h"
#include "solver/puzzles/registry.h"

namespace caracole {
namespace {

Message summaryPattern(Interpretation::Source source) {
    switch (source) {
    case Interpretation::Source::StepNumbers:
        return phrase("Import", "Read as step numbers: %1, %2, %3.");
    case Interpretation::Source::Fen:
        return phrase("Import", "Read as FEN: %1, %2, %3.");
    case Interpretation::Source::MoveList:
        return phrase("Import", "Read as a list of moves: %1, %2, %3.");
    default:
        return phrase("Import", "Read as a loose grid: %1, %2, %3.");
    }
}

} // namespace

QString readingSummary(const Reading& reading) {
    if (!reading.interpretation) {
        return {};
    }
    const Board& board = reading.puzzle.board;
    return translated(summaryPattern(reading.interpretation->source)
                          .arg(typeOf(reading.puzzle).description().name)
                          .arg(pluralPhrase("Cli", "%n row(s)").count(board.rows()))
                          .arg(pluralPhrase("Cli", "%n column(s)").count(board.columns())));
}

QString placedText(const InputError& error) {
    return translated(phrase("Import", "Line %1, column %2: %3")
                          .arg(error.place().line)
                          .arg(error.place().column)
                          .arg(error.cause()));
}

QStringList readingRemarks(const Reading& reading) {
    QStringList remarks;
    if (reading.interpretation) {
        for (const Message& remark : reading.interpretation->remarks) {
            remarks += translated(remark);
        }
    }
    remarks.removeDuplicates();
    return remarks;
}

} // namespace caracole
