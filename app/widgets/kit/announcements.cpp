#include "app/widgets/kit/announcements.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace caracole {
namespace {

constexpr QLatin1String announcerName("announcer");

QAccessibleInterface* makeNotification(const QString& /*className*/, QObject* object) {
    return object->objectName() == announcerName
               ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification)
               : nullptr;
}

/// A widget of no size, which screen readers take for a notification.
QWidget* announcerOf(QWidget* window) {
    auto* announcer = window->findChild<QWidget*>(announcerName, Qt::FindDirectChildrenOnly);
    if (announcer == nullptr) {
        QAccessible::installFactory(makeNotification);
        announcer = new QWidget;
        announcer->setObjectName(announcerName);
        announcer->setParent(window);
        announcer->setGeometry({});
    }
    return announcer;
}

} // namespace

// Linux's bridge drops `QAccessible::Alert`, and Qt has announcements only from 6.8. A notification
// that appears is read out with every version.
void announce(QWidget* source, const QString& text) {
    if (text.isEmpty()) {
        return;
    }
    QWidget* announcer = announcerOf(source->window());
    announcer->hide();
    announcer->setAccessibleName(text);
    announcer->show();
}

} // namespace caracole
