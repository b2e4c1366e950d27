#pragma once

#include "app/control/document.h"

#include <QObject>

#include <optional>

namespace caracole {

/// Turns digits into the clue of a square. The document shows each at once, and one number is one
/// undo step, however many keys it takes.
class ClueTypist : public QObject {
    Q_OBJECT

public:
    explicit ClueTypist(Document& document);

    /// The first digit replaces the square's clue. Returns false if the number would be too large.
    bool type(Square square, int digit);
    /// Takes back the latest digit, or else erases the clue.
    void backspace(Square square);
    /// The latest undo step put a number on the square, which typing replaces within that step.
    void adopt(Square square);
    /// The next digit begins another number.
    void finish() { entry_.reset(); }

    bool isTyping() const { return entry_ && entry_->number > 0; }

private:
    struct Entry {
        Square square;
        /// It is 0 before the first digit.
        int number = 0;
        bool isLatestStep = false;
    };

    Entry entryOn(Square square) const;
    void write(Entry entry);

    Document& document_;
    std::optional<Entry> entry_;
};

} // namespace caracole
