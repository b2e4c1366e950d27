#include "app/widgets/kit/selectable_text.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLabel>
#include <QTableView>

namespace caracole {
namespace {

QString textOfRows(const QTableView& table) {
    const QAbstractItemModel& model = *table.model();
    QString text;
    for (const QItemSelectionRange& range : table.selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            QStringList cells;
            for (int column = 0; column < model.columnCount(); ++column) {
                cells += model.index(row, column).data().toString();
            }
            text += cells.join(' ').trimmed() + '\n';
        }
    }
    return text;
}

class SelectionKeeper final : public QObject {
public:
    explicit SelectionKeeper(QWidget* panel)
        : QObject(panel), panel_(panel), labels_(panel->findChildren<QLabel*>()),
          table_(panel->findChild<QTableView*>()) {
        for (QLabel* label : labels_) {
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            label->setFocusPolicy(Qt::NoFocus);
            label->setCursor(Qt::IBeamCursor);
        }
        table_->setSelectionMode(QTableView::ContiguousSelection);
    }

    bool eventFilter(QObject* target, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::MouseButtonPress && type != QEvent::ShortcutOverride &&
            type != QEvent::KeyPress) {
            return false;
        }
        const auto* widget = qobject_cast<QWidget*>(target);
        QWidget* holder = widget != nullptr && widget->window() == panel_->window()
                              ? holderOfSelection()
                              : nullptr;
        if (holder == nullptr) {
            return false;
        }
        if (type != QEvent::MouseButtonPress) {
            return takesKey(*static_cast<QKeyEvent*>(event), *holder);
        }
        if (widget != holder && !holder->isAncestorOf(widget) && !holder->underMouse()) {
            deselect(*holder);
        }
        return false;
    }

private:
    /// One row of the table is always marked, so it counts only while the table has the keys.
    QWidget* holderOfSelection() const {
        const auto found = std::ranges::find_if(labels_, [](const QLabel* label) {
            return label->isVisible() && label->hasSelectedText();
        });
        if (found != labels_.end()) {
            return *found;
        }
        const QItemSelection rows = table_->selectionModel()->selection();
        const bool hasRows =
            !rows.isEmpty() && (table_->hasFocus() || rows.size() > 1 || rows.front().height() > 1);
        return table_->isVisible() && hasRows ? table_ : nullptr;
    }

    void deselect(QWidget& holder) const {
        if (auto* label = qobject_cast<QLabel*>(&holder)) {
            label->setSelection(0, 0);
        } else {
            table_->selectionModel()->select(table_->currentIndex(),
                                             QItemSelectionModel::ClearAndSelect |
                                                 QItemSelectionModel::Rows);
        }
    }

    /// Any other key ends the selection, so that Copy goes back to what the keys are working on.
    bool takesKey(QKeyEvent& event, QWidget& holder) const {
        if (!event.matches(QKeySequence::Copy)) {
            if (!holder.hasFocus() &&
                (event.key() < Qt::Key_Shift || event.key() > Qt::Key_ScrollLock)) {
                deselect(holder);
            }
            return false;
        }
        if (event.type() == QEvent::KeyPress) {
            const auto* label = qobject_cast<QLabel*>(&holder);
            QGuiApplication::clipboard()->setText(
                label != nullptr ? label->selectedText().replace(QChar::ParagraphSeparator, '\n')
                                 : textOfRows(*table_));
        }
        event.accept();
        return true;
    }

    QWidget* panel_;
    QList<QLabel*> labels_;
    QTableView* table_;
};

} // namespace

void letTextBeSelected(QWidget* panel) {
    qApp->installEventFilter(new SelectionKeeper(panel));
}

} // namespace caracole
