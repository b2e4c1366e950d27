#pragma once

#include "app/control/editing/reshape.h"
#include "solver/format/book.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>

namespace caracole {

/// The open book, the puzzle of it that is on show, and their history. Every change passes through
/// here.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Puzzle&)>;
    /// Is told when its step has been undone or redone.
    using Echo = std::function<void(bool isUndone)>;

    Document();

    const Puzzle& puzzle() const { return puzzle_; }
    const Book& book() const { return book_; }
    /// Where the book is open. It is never a malformed page.
    int page() const { return page_; }
    /// Whether the puzzle on show is a guest, which the book does not hold.
    bool hasGuest() const { return hasGuest_; }
    QUndoStack& history() { return history_; }
    bool isModified() const;
    /// Whether a change is being announced, so that some who follow the document know the new
    /// puzzle and others still hold the old one.
    bool isChanging() const { return isChanging_; }

    /// Starts afresh, with no history. `isModified` is for work that no file holds.
    void reset(Book book, bool isModified, int page = 0);
    void reset(Puzzle puzzle, bool isModified) { reset(Book::of(std::move(puzzle)), isModified); }
    /// While it is locked, no edit has any effect.
    void setLocked(bool isLocked) { isLocked_ = isLocked; }

    /// Neither of these changes the book.
    void turnTo(int page);
    void welcome(Puzzle guest);
    /// Puts a guest into the book, after the open page. An edit of it does the same.
    void keepGuest();

    /// One undo step, which ends on the sound page that is nearest to `page`. There must be one.
    void rearrange(const QString& label, Book book, int page);

    /// Each is one undo step, or none if it changes nothing.
    void edit(const QString& label, const Change& change);
    void reshape(const QString& label, const Reshape& reshape);

    /// Shows a stroke as it is made. Each call starts again from the puzzle before the stroke.
    /// A change that gives the board another size must name its frame, as in area.h.
    void draft(const Change& change, std::optional<QRect> frame = {});
    void commitDraft(const QString& label, const Echo& echo = {});
    void cancelDraft();
    /// The puzzle without the draft.
    const Puzzle& settledPuzzle() const { return beforeDraft_ ? *beforeDraft_ : puzzle_; }
    /// Where the top left square on show lies on the board of that puzzle.
    QPoint draftCorner() const { return beforeDraft_ ? draftFrame_.topLeft() : QPoint(); }

signals:
    /// Comes while the old puzzle still stands, so that no answer outlives its question.
    void questionAboutToChange();
    /// A draft is about to give the board on show this frame.
    void aboutToReframe(const QRect& frame);
    /// The type, rules, board or goal is another. Comes before `changed`.
    void questionChanged();
    /// Anything at all, the title and notes included.
    void changed();
    /// The book has other pages, another order or another title. Comes before `changed`.
    void bookChanged();
    /// Another puzzle was put in, if only by turning a page. Comes last.
    void replaced();
    /// The history moved while a stroke was being made, which ended it.
    void draftDropped();

private:
    class Command;
    class Splice;

    /// `changeBook` may be null.
    void replacePuzzle(int page, const std::function<void()>& changeBook,
                       std::optional<Puzzle> guest = {});
    void showBook(Book book, int page);
    bool beginEdit();

    void record(const QString& label, const Puzzle& before, Puzzle after, const Reshape& reshape,
                const Echo& echo = {});
    void reframeDraft(const QRect& frame);
    void show(Puzzle puzzle);
    Puzzle takeSettledPuzzle();

    Puzzle puzzle_;
    Book book_;
    int page_ = 0;
    bool hasGuest_ = false;
    bool isLocked_ = false;
    std::optional<Puzzle> beforeDraft_;
    QRect draftFrame_;
    QUndoStack history_;
    bool isChanging_ = false;
};

} // namespace caracole
