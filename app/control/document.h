#pragma once

#include "app/control/reshape.h"
#include "solver/model/puzzle.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>

namespace caracole {

/// The open puzzle and its history. Every change passes through here.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Puzzle&)>;

    Document();

    const Puzzle& puzzle() const { return puzzle_; }
    QUndoStack& history() { return history_; }
    bool isModified() const;
    /// Whether a change is being announced, so that some who follow the document know the new
    /// puzzle and others still hold the old one.
    bool isChanging() const { return isChanging_; }

    /// Starts afresh, with no history. `isModified` is for work that no file holds.
    void reset(Puzzle puzzle, bool isModified);

    /// Each is one undo step, or none if it changes nothing.
    void edit(const QString& label, const Change& change);
    void reshape(const QString& label, const Reshape& reshape);

    /// Shows a stroke as it is made. Each call starts again from the puzzle before the stroke.
    void draft(const Change& change);
    void commitDraft(const QString& label);
    void cancelDraft();

signals:
    /// Comes while the old puzzle still stands, so that no answer outlives its question.
    void questionAboutToChange();
    /// The type, rules, board or goal is another. Comes before `changed`.
    void questionChanged();
    /// Anything at all, the title and notes included.
    void changed();
    /// Another puzzle was put in. Comes last.
    void replaced();
    /// The history moved while a stroke was being made, which ended it.
    void draftDropped();

private:
    class Command;

    void record(const QString& label, const Puzzle& before, Puzzle after, const Reshape& reshape);
    void show(Puzzle puzzle);
    Puzzle takeSettledPuzzle();

    Puzzle puzzle_;
    std::optional<Puzzle> beforeDraft_;
    QUndoStack history_;
    bool isChanging_ = false;
};

} // namespace caracole
