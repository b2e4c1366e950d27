#include "app/control/editing/clue_typist.h"

#include "app/control/editing/edits.h"

#include <QUndoStack>

namespace caracole {

ClueTypist::ClueTypist(Document& document) : document_(document) {
    connect(&document.history(), &QUndoStack::indexChanged, this, &ClueTypist::finish);
    connect(&document, &Document::questionChanged, this, &ClueTypist::finish);
}

bool ClueTypist::type(Square square, int digit) {
    Entry entry = entryOn(square);
    entry.number = entry.number * 10 + digit;
    if (entry.number > 0 && entry.number <= largestClue) {
        write(entry);
    }
    return entry.number <= largestClue;
}

void ClueTypist::backspace(Square square) {
    Entry entry = entryOn(square);
    entry.number /= 10;
    write(entry);
}

void ClueTypist::adopt(Square square) {
    entry_ = {.square = square, .isLatestStep = true};
}

ClueTypist::Entry ClueTypist::entryOn(Square square) const {
    return entry_ && entry_->square == square ? *entry_ : Entry{square};
}

// An open draft would be simpler, but Undo and Save must work in the middle of a number.
void ClueTypist::write(Entry entry) {
    if (entry.isLatestStep) {
        document_.history().undo();
    }
    const Clues before = document_.puzzle().clues;
    const auto number = entry.number > 0 ? std::optional(entry.number) : std::nullopt;
    document_.edit(number ? tr("Set Clue") : tr("Erase Clue"),
                   [&](Puzzle& puzzle) { setClue(puzzle, entry.square, number); });
    entry.isLatestStep = document_.puzzle().clues != before;
    entry_ = entry;
}

} // namespace caracole
