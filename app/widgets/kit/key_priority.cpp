#include "app/widgets/kit/key_priority.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>

namespace caracole {
namespace {

bool uses(const QObject* control, int key) {
    if (key == Qt::Key_Space) {
        return qobject_cast<const QAbstractButton*>(control) != nullptr ||
               qobject_cast<const QComboBox*>(control) != nullptr;
    }
    return qobject_cast<const QAbstractSlider*>(control) != nullptr &&
           (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home ||
            key == Qt::Key_End);
}

/// Qt lets any field claim every letter, and Undo.
bool isNoUseToNumberField(const QObject* control, const QKeyEvent& event) {
    const auto* field = qobject_cast<const QWidget*>(control);
    if (field == nullptr || !field->inputMethodHints().testFlag(Qt::ImhDigitsOnly)) {
        return false;
    }
    if (event.matches(QKeySequence::Undo) || event.matches(QKeySequence::Redo)) {
        const auto* text = qobject_cast<const QLineEdit*>(field);
        text = text != nullptr ? text : field->findChild<QLineEdit*>();
        return text == nullptr || !text->isModified();
    }
    const bool isDigit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
    const bool isCharacter = event.key() < Qt::Key_Escape;
    const auto editing = {QKeySequence::SelectAll, QKeySequence::Cut, QKeySequence::Copy,
                          QKeySequence::Paste};
    return isCharacter && !isDigit &&
           std::ranges::none_of(editing, [&](auto keys) { return event.matches(keys); });
}

/// A command or a click can come while a field keeps the focus, and must see what was typed there.
void applyTypedNumber(const QObject* target, QEvent::Type event) {
    if (event != QEvent::Shortcut && event != QEvent::MouseButtonPress && event != QEvent::Close) {
        return;
    }
    auto* box = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget());
    if (box != nullptr && !target->isWindowType() && target != box && target->parent() != box) {
        box->interpretText();
        emit box->editingFinished();
    }
}

class KeyPriority final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* control, QEvent* event) override {
        applyTypedNumber(control, event->type());
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool isKept = uses(control, key.key());
        if (isKept || isNoUseToNumberField(control, key)) {
            event->setAccepted(isKept);
            return true;
        }
        return false;
    }
};

} // namespace

void letControlsKeepTheirKeys(QWidget* window) {
    qApp->installEventFilter(new KeyPriority(window));
}

} // namespace caracole
