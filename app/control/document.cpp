#include "app/control/document.h"

#include "app/control/cast.h"
#include "app/control/examples.h"
#include "app/control/puzzle_patch.h"
#include "solver/puzzles/registry.h"

#include <QScopedValueRollback>

#include <utility>

namespace caracole {
namespace {

/// Stored moves and an example's words belong to their question, so they go when it changes.
Puzzle changedCopy(const Puzzle& puzzle, const Document::Change& change) {
    Puzzle copy = puzzle;
    change(copy);
    dropUnusedMen(puzzle, copy);
    if (!asksTheSame(puzzle, copy)) {
        copy.solution = {};
        dropWordsOfExample(puzzle, copy);
    }
    return copy;
}

} // namespace

class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const QString& label, const Puzzle& before, const Puzzle& after,
            const Reshape& reshape)
        : QUndoCommand(label), document_(document), forward_(before, after, reshape.forward),
          backward_(after, before, reshape.backward) {}

    void undo() override { document_.show(backward_.appliedTo(document_.takeSettledPuzzle())); }

    void redo() override {
        // The stack redoes each command as it is pushed, but `record` shows that one itself.
        if (!std::exchange(isNew_, false)) {
            document_.show(forward_.appliedTo(document_.takeSettledPuzzle()));
        }
    }

private:
    Document& document_;
    PuzzlePatch forward_;
    PuzzlePatch backward_;
    bool isNew_ = true;
};

Document::Document() : puzzle_{.type = puzzleTypes().front()->description().id} {}

bool Document::isModified() const {
    return !history_.isClean() || (beforeDraft_ && *beforeDraft_ != puzzle_);
}

void Document::reset(Puzzle puzzle, bool isModified) {
    const QScopedValueRollback changing(isChanging_, true);
    takeSettledPuzzle();
    emit questionAboutToChange();
    puzzle_ = std::move(puzzle);
    history_.clear();
    if (isModified) {
        history_.resetClean();
    }
    emit questionChanged();
    emit changed();
    emit replaced();
}

void Document::edit(const QString& label, const Change& change) {
    const Puzzle before = takeSettledPuzzle();
    record(label, before, changedCopy(before, change), {});
}

void Document::reshape(const QString& label, const Reshape& reshape) {
    const Puzzle before = takeSettledPuzzle();
    const auto change = [&](Puzzle& puzzle) { reshape.forward.applyTo(puzzle); };
    record(label, before, changedCopy(before, change), reshape);
}

void Document::draft(const Change& change) {
    if (!beforeDraft_) {
        beforeDraft_ = puzzle_;
    }
    show(changedCopy(*beforeDraft_, change));
}

void Document::commitDraft(const QString& label) {
    if (const std::optional<Puzzle> before = std::exchange(beforeDraft_, std::nullopt)) {
        record(label, *before, puzzle_, {});
    }
}

void Document::cancelDraft() {
    show(takeSettledPuzzle());
}

void Document::record(const QString& label, const Puzzle& before, Puzzle after,
                      const Reshape& reshape) {
    if (before != after) {
        history_.push(new Command(*this, label, before, after, reshape));
    }
    show(std::move(after));
}

void Document::show(Puzzle puzzle) {
    if (puzzle == puzzle_) {
        return;
    }
    const QScopedValueRollback changing(isChanging_, true);
    const bool isNewQuestion = !asksTheSame(puzzle, puzzle_);
    if (isNewQuestion) {
        emit questionAboutToChange();
    }
    puzzle_ = std::move(puzzle);
    if (isNewQuestion) {
        emit questionChanged();
    }
    emit changed();
}

/// The puzzle as the history knows it: without the stroke under way, which ends here.
Puzzle Document::takeSettledPuzzle() {
    if (std::optional<Puzzle> settled = std::exchange(beforeDraft_, std::nullopt)) {
        emit draftDropped();
        return std::move(*settled);
    }
    return puzzle_;
}

} // namespace caracole
