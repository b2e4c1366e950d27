#include "app/widgets/kit/selectable_text.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QLabel>

namespace caracole {
namespace {

class SelectionKeeper final : public QObject {
public:
    explicit SelectionKeeper(QWidget* panel)
        : QObject(panel), panel_(panel), labels_(panel->findChildren<QLabel*>()) {
        for (QLabel* label : labels_) {
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            label->setFocusPolicy(Qt::NoFocus);
            label->setCursor(Qt::IBeamCursor);
        }
    }

    bool eventFilter(QObject* target, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type != QEvent::MouseButtonPress && type != QEvent::ShortcutOverride &&
            type != QEvent::KeyPress) {
            return false;
        }
        const auto* widget = qobject_cast<QWidget*>(target);
        QLabel* label = selectedLabel();
        if (widget == nullptr || widget->window() != panel_->window() || label == nullptr) {
            return false;
        }
        if (type == QEvent::MouseButtonPress) {
            if (widget != label && !label->underMouse()) {
                label->setSelection(0, 0);
            }
            return false;
        }
        return takesKey(*static_cast<QKeyEvent*>(event), *label);
    }

private:
    QLabel* selectedLabel() const {
        const auto found = std::ranges::find_if(labels_, [](const QLabel* label) {
            return label->isVisible() && label->hasSelectedText();
        });
        return found != labels_.end() ? *found : nullptr;
    }

    /// Any other key ends the selection, so that Copy goes back to what the keys are working on.
    static bool takesKey(QKeyEvent& event, QLabel& label) {
        if (!event.matches(QKeySequence::Copy)) {
            if (event.key() < Qt::Key_Shift || event.key() > Qt::Key_ScrollLock) {
                label.setSelection(0, 0);
            }
            return false;
        }
        if (event.type() == QEvent::KeyPress) {
            QGuiApplication::clipboard()->setText(
                label.selectedText().replace(QChar::ParagraphSeparator, '\n'));
        }
        event.accept();
        return true;
    }

    QWidget* panel_;
    QList<QLabel*> labels_;
};

} // namespace

void letTextBeSelected(QWidget* panel) {
    qApp->installEventFilter(new SelectionKeeper(panel));
}

} // namespace caracole
