#include "app/widgets/kit/key_priority.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>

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

class KeyPriority final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* control, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride &&
            uses(control, static_cast<QKeyEvent*>(event)->key())) {
            event->accept();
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
