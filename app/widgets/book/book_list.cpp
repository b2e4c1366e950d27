#include "app/widgets/book/book_list.h"

#include "app/common/wording.h"
#include "app/widgets/dialogs/forms.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/menus.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>

namespace caracole {
namespace {

/// Elsewhere in the window these work the board and its solution.
bool isKeyOfAList(const QKeyEvent& event) {
    const int key = event.key();
    const bool isPlain = (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    return event.matches(QKeySequence::Copy) ||
           (isPlain && (key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_PageUp ||
                        key == Qt::Key_PageDown || (key >= Qt::Key_0 && key <= Qt::Key_9)));
}

} // namespace

BookList::BookList(const WindowParts& parts)
    : parts_(parts), model_(new BookModel(parts.workspace, this)),
      painter_(new PagePainter(*model_, this)), menu_(makePageMenu(parts.actions, this)) {
    setObjectName("pages");
    setAccessibleName(tr("Puzzles of the book"));
    setModel(model_);
    setItemDelegate(painter_);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDefaultDropAction(Qt::CopyAction);

    Workspace& workspace = parts.workspace;
    const auto repaint = [this] { viewport()->update(); };
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (!isFollowing_ && !parts_.workspace.document().isChanging()) {
                    parts_.workspace.turnTo(current.row());
                }
            });
    // The open page is not on show while a guest is.
    connect(this, &QListView::clicked, this,
            [&workspace](const QModelIndex& index) { workspace.turnTo(index.row()); });
    connect(this, &QListView::doubleClicked, this, &BookList::open);
    connect(&workspace.document(), &Document::bookChanged, this, &BookList::followDocument);
    connect(&workspace.document(), &Document::replaced, this, &BookList::followDocument);
    connect(&workspace.document(), &Document::changed, this, repaint);
    connect(&workspace.survey(), &Survey::changed, this, repaint);
    connect(&workspace.comparison(), &Comparison::changed, this, repaint);
    connect(&workspace.scorekeeper(), &Scorekeeper::changed, this, repaint);
    connect(&workspace, &Workspace::modeChanged, this, &BookList::followMode);
    bindEdits();
    followMode();
}

void BookList::setNarrow(bool isNarrow) {
    if (isNarrow != painter_->isNarrow()) {
        painter_->setNarrow(isNarrow);
        doItemsLayout();
        scrollTo(currentIndex());
    }
}

void BookList::keyboardSearch(const QString& typed) {
    if (!sinceTyping_.isValid() ||
        sinceTyping_.hasExpired(2LL * QApplication::keyboardInputInterval())) {
        typedNumber_.clear();
    }
    sinceTyping_.start();
    typedNumber_ += typed;
    if (const QModelIndex wanted = model_->index(typedNumber_.toInt() - 1); wanted.isValid()) {
        selectionModel()->setCurrentIndex(wanted, QItemSelectionModel::ClearAndSelect);
    }
}

bool BookList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        isKeyOfAList(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void BookList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        if (!parts_.workspace.isForPupil()) {
            QGuiApplication::clipboard()->setText(model_->textOf(chosenRows()));
        }
    } else if (event->matches(QKeySequence::Delete)) {
        parts_.actions.remove->trigger();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        open(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

void BookList::contextMenuEvent(QContextMenuEvent* event) {
    if (!parts_.workspace.hidesAnswer()) {
        menu_->popup(event->globalPos());
    }
}

void BookList::dropEvent(QDropEvent* event) {
    const QModelIndex under = indexAt(event->position().toPoint());
    const int before =
        !under.isValid()
            ? model_->rowCount()
            : under.row() + (event->position().y() > visualRect(under).center().y() ? 1 : 0);
    if (event->source() == this) {
        moveChosen(before);
    } else if (FileCommands::canTake(*event->mimeData())) {
        parts_.files.take(*event->mimeData(), before);
    }
    // After a move, the program that it came from would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
}

void BookList::paintEvent(QPaintEvent* event) {
    parts_.workspace.survey().beginAt(std::max(0, indexAt({1, 1}).row()));
    QListView::paintEvent(event);
}

void BookList::bindEdits() {
    const Actions& actions = parts_.actions;
    const auto bind = [this](QAction* action, auto act) {
        connect(action, &QAction::triggered, this, act);
    };
    bind(actions.duplicate, [this] {
        Document& document = parts_.workspace.document();
        document.hasGuest() ? document.keepGuest() : tell(edits().duplicate(chosenRows()));
    });
    bind(actions.remove, [this] {
        Document& document = parts_.workspace.document();
        if (document.hasGuest()) {
            parts_.workspace.turnTo(document.page());
        } else {
            edits().remove(chosenRows());
        }
    });
    bind(actions.moveEarlier, [this] { moveChosen(chosenRows().front() - 1); });
    bind(actions.moveLater, [this] { moveChosen(chosenRows().back() + 2); });
    bind(actions.sortByDifficulty, [this] { sort(BookEdits::Order::Difficulty); });
    bind(actions.sortByLength, [this] { sort(BookEdits::Order::Length); });
    bind(actions.sortBySolutions, [this] { sort(BookEdits::Order::Solutions); });
    bind(actions.sortByTitle, [this] { sort(BookEdits::Order::Title); });
}

void BookList::followDocument() {
    const QScopedValueRollback following(isFollowing_, true);
    if (const QModelIndex open = model_->index(parts_.workspace.document().page());
        open != currentIndex()) {
        selectionModel()->setCurrentIndex(open, QItemSelectionModel::ClearAndSelect);
        scrollTo(open);
    }
}

// A player's keys stay with the board.
void BookList::followMode() {
    // A turn of the page passes through Edit mode, in the midst of the click that asked for it.
    if (parts_.workspace.document().isChanging() && !parts_.workspace.hidesAnswer()) {
        QTimer::singleShot(0, this, &BookList::followMode);
        return;
    }
    const bool isPlaying = parts_.workspace.hidesAnswer();
    setFocusPolicy(isPlaying ? Qt::TabFocus : Qt::StrongFocus);
    setSelectionMode(isPlaying ? SingleSelection : ExtendedSelection);
    setDragDropMode(isPlaying ? NoDragDrop : DragDrop);
    viewport()->update();
}

void BookList::open(const QModelIndex& index) {
    const SharedPage page = model_->pageAt(index.row());
    if (!page || parts_.workspace.hidesAnswer()) {
        return;
    }
    if (!page->fault) {
        parts_.actions.details->trigger();
    } else if (const std::optional<Pages> mended = mendPage(parts_.window, *page)) {
        parts_.files.notify({});
        tell(edits().mend(index.row(), *mended));
    }
}

BookEdits::Rows BookList::chosenRows() const {
    const BookEdits::Rows rows = rowsIn(selectedIndexes());
    return rows.empty() ? BookEdits::Rows{parts_.workspace.document().page()} : rows;
}

BookEdits BookList::edits() const {
    parts_.workspace.editor().release();
    return BookEdits(parts_.workspace.document());
}

void BookList::moveChosen(int before) {
    if (parts_.workspace.document().hasGuest()) {
        return; // it has no place in the book
    }
    const BookEdits::Rows rows = chosenRows();
    const int first = edits().move(rows, before);
    selectionModel()->select(
        {model_->index(first), model_->index(first + static_cast<int>(rows.size()) - 1)},
        QItemSelectionModel::ClearAndSelect);
}

void BookList::sort(BookEdits::Order order) {
    const Survey& survey = parts_.workspace.survey();
    const bool isEarly = order != BookEdits::Order::Title && !survey.isComplete();
    edits().sort(order, survey);
    parts_.files.notify(
        isEarly ? tr("Puzzles that are not measured yet went last. Sort again once they are.")
                : QString());
}

void BookList::tell(const std::optional<Message>& refusal) const {
    if (refusal) {
        ask(parts_.window, FileCommands::tr("Nothing was added."), translated(*refusal));
    }
}

} // namespace caracole
