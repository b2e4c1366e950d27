#include "app/control/document.h"

#include "app/control/editing/area.h"
#include "app/control/editing/cast.h"
#include "app/control/editing/puzzle_patch.h"
#include "app/control/examples.h"
#include "solver/puzzles/registry.h"
#include "solver/study/generator/comments.h"

#include <QScopedValueRollback>

#include <utility>

namespace caracole {
namespace {

/// Stored moves, and an example's or the generator's words, belong to their question, so they go
/// when it changes.
Puzzle changedCopy(const Puzzle& puzzle, const Document::Change& change) {
    Puzzle copy = puzzle;
    change(copy);
    dropUnusedMen(puzzle, copy);
    if (!asksTheSame(puzzle, copy)) {
        copy.solution = {};
        dropWordsOfExample(puzzle, copy);
        generator::dropGeneratedComments(puzzle, copy);
    }
    return copy;
}

int nearestSoundPage(const Book& book, int wanted) {
    wanted = std::clamp(wanted, 0, book.size() - 1);
    for (int distance = 0;; ++distance) {
        assert(distance < book.size());
        for (const int page : {wanted + distance, wanted - distance}) {
            if (page >= 0 && page < book.size() && !book.pages[page]->fault) {
                return page;
            }
        }
    }
}

} // namespace

class Document::Command final : public QUndoCommand {
public:
    Command(Document& document, const QString& label, const Puzzle& before, const Puzzle& after,
            const Reshape& reshape, Echo echo)
        : QUndoCommand(label), document_(document), page_(document.page()),
          forward_(before, after, reshape.forward), backward_(after, before, reshape.backward),
          echo_(std::move(echo)) {}

    void undo() override { apply(backward_); }

    void redo() override {
        // The stack redoes each command as it is pushed, but `record` shows that one itself.
        if (!std::exchange(isNew_, false)) {
            apply(forward_);
        }
    }

private:
    void apply(const PuzzlePatch& patch) {
        document_.turnTo(page_);
        document_.show(patch.appliedTo(document_.takeSettledPuzzle()));
        if (echo_) {
            echo_(&patch == &backward_);
        }
    }

    Document& document_;
    int page_;
    PuzzlePatch forward_;
    PuzzlePatch backward_;
    Echo echo_;
    bool isNew_ = true;
};

/// Stores only the run of pages that differs, so its size follows the edit and not the book.
class Document::Splice final : public QUndoCommand {
public:
    Splice(Document& document, const QString& label, Book after, int pageAfter)
        : QUndoCommand(label),
          document_(document), before_{document.book(), document.page()}, after_{std::move(after),
                                                                                 pageAfter} {
        Pages& old = before_.part.pages;
        Pages& fresh = after_.part.pages;
        const auto [oldEnd, freshEnd] =
            std::mismatch(old.rbegin(), old.rend(), fresh.rbegin(), fresh.rend());
        const auto [oldBegin, freshBegin] =
            std::mismatch(old.begin(), oldEnd.base(), fresh.begin(), freshEnd.base());
        first_ = oldBegin - old.begin();
        old = Pages(oldBegin, oldEnd.base());
        fresh = Pages(freshBegin, freshEnd.base());
    }

    void undo() override { exchange(after_, before_); }
    void redo() override { exchange(before_, after_); }

private:
    struct State {
        Book part;
        int page;
    };

    void exchange(const State& from, const State& to) {
        document_.cancelDraft();
        Book book{to.part.title, document_.book().pages};
        const auto first = book.pages.begin() + first_;
        book.pages.insert(book.pages.erase(first, first + from.part.size()), to.part.pages.begin(),
                          to.part.pages.end());
        document_.showBook(std::move(book), to.page);
    }

    Document& document_;
    State before_;
    State after_;
    std::ptrdiff_t first_ = 0;
};

Document::Document()
    : puzzle_{.type = puzzleTypes().front()->description().id}, book_(Book::of(puzzle_)) {}

bool Document::isModified() const {
    return !history_.isClean() || (beforeDraft_ && *beforeDraft_ != puzzle_);
}

void Document::reset(Book book, bool isModified, int page) {
    takeSettledPuzzle();
    replacePuzzle(nearestSoundPage(book, page), [&] {
        book_ = std::move(book);
        history_.clear();
        if (isModified) {
            history_.resetClean();
        }
    });
}

void Document::turnTo(int page) {
    if (page != page_ || hasGuest_) {
        cancelDraft();
        replacePuzzle(nearestSoundPage(book_, page), nullptr);
    }
}

void Document::welcome(Puzzle guest) {
    cancelDraft();
    replacePuzzle(page_, nullptr, std::move(guest));
}

void Document::keepGuest() {
    if (hasGuest_) {
        Book book = book_;
        book.pages.insert(book.pages.begin() + page_ + 1, pageOf(puzzle_));
        rearrange(tr("Keep the Puzzle"), std::move(book), page_ + 1);
    }
}

void Document::rearrange(const QString& label, Book book, int page) {
    cancelDraft();
    if (!isLocked_ && (book.pages != book_.pages || book.title != book_.title)) {
        page = nearestSoundPage(book, page);
        history_.push(new Splice(*this, label, std::move(book), page));
    }
}

void Document::edit(const QString& label, const Change& change) {
    if (beginEdit()) {
        const Puzzle before = takeSettledPuzzle();
        record(label, before, changedCopy(before, change), {});
    }
}

void Document::reshape(const QString& label, const Reshape& reshape) {
    if (!beginEdit()) {
        return;
    }
    const Puzzle before = takeSettledPuzzle();
    const auto change = [&](Puzzle& puzzle) { reshape.forward.applyTo(puzzle); };
    record(label, before, changedCopy(before, change), reshape);
}

void Document::draft(const Change& change, std::optional<QRect> frame) {
    if (!beginEdit()) {
        return;
    }
    if (!beforeDraft_) {
        beforeDraft_ = puzzle_;
        draftFrame_ = frameOf(puzzle_.board);
    }
    reframeDraft(frame.value_or(frameOf(beforeDraft_->board)));
    show(changedCopy(*beforeDraft_, change));
}

void Document::commitDraft(const QString& label, const Echo& echo) {
    if (const std::optional<Puzzle> before = std::exchange(beforeDraft_, std::nullopt)) {
        record(label, *before, puzzle_,
               Reshape::toFrame(before->board, draftFrame_, surroundingsOf(puzzle_.board)), echo);
    }
}

void Document::cancelDraft() {
    if (beforeDraft_) {
        reframeDraft(frameOf(beforeDraft_->board));
        show(takeSettledPuzzle());
    }
}

void Document::reframeDraft(const QRect& frame) {
    if (const QRect shown = std::exchange(draftFrame_, frame); shown != frame) {
        emit aboutToReframe(frame.translated(-shown.topLeft()));
    }
}

void Document::replacePuzzle(int page, const std::function<void()>& changeBook,
                             std::optional<Puzzle> guest) {
    const QScopedValueRollback changing(isChanging_, true);
    emit questionAboutToChange();
    page_ = page;
    hasGuest_ = guest.has_value();
    if (changeBook) {
        changeBook();
    }
    puzzle_ = guest ? std::move(*guest) : Puzzle(book_.pages[page]->puzzle);
    emit questionChanged();
    if (changeBook) {
        emit bookChanged();
    }
    emit changed();
    emit replaced();
}

void Document::showBook(Book book, int page) {
    if (book.pages[page]->puzzle != puzzle_) {
        replacePuzzle(page, [&] { book_ = std::move(book); });
        return;
    }
    book_ = std::move(book);
    page_ = page;
    hasGuest_ = false;
    emit bookChanged();
    emit changed();
}

bool Document::beginEdit() {
    keepGuest();
    return !isLocked_;
}

void Document::record(const QString& label, const Puzzle& before, Puzzle after,
                      const Reshape& reshape, const Echo& echo) {
    if (before != after) {
        history_.push(new Command(*this, label, before, after, reshape, echo));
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
    book_.pages[page_] = pageOf(puzzle_);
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
