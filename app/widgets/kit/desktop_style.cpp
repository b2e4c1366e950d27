#include "app/widgets/kit/desktop_style.h"

#include "app/widgets/kit/appearance.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#include <QGuiApplication>
#include <QStyleHints>

namespace caracole {
namespace {

// The XDG desktop portal, through which GNOME, KDE and others tell their style.
constexpr QLatin1String portalService("org.freedesktop.portal.Desktop");
constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String portalSettings("org.freedesktop.portal.Settings");
constexpr QLatin1String appearanceGroup("org.freedesktop.appearance");
constexpr QLatin1String schemeKey("color-scheme");
enum PortalScheme { NoPreference, PrefersDark, PrefersLight };

} // namespace

DesktopStyle::DesktopStyle(QObject* parent) : QObject(parent), wasDarkAtStart_(isDarkTheme()) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &DesktopStyle::changed);
#endif
    QDBusConnection bus = QDBusConnection::sessionBus();
    qRegisterMetaType<QDBusVariant>(); // or the slot is not found
    bus.connect({}, portalPath, portalSettings, "SettingChanged", this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));

    // The answer is not waited for: a portal that cannot start takes 25 seconds to say so.
    QDBusMessage question =
        QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "Read");
    question << QString(appearanceGroup) << QString(schemeKey);
    auto* watcher = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        if (const QDBusPendingReply<QDBusVariant> reply = *watcher; reply.isValid()) {
            // `Read` wraps the value twice.
            takeSetting(appearanceGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
        }
    });
}

bool DesktopStyle::isDark() const {
    if (isPortalDark_) {
        return *isPortalDark_;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    return wasDarkAtStart_;
}

void DesktopStyle::takeSetting(const QString& group, const QString& key,
                               const QDBusVariant& value) {
    if (group != appearanceGroup || key != schemeKey) {
        return;
    }

    const uint scheme = value.variant().toUInt();
    // GNOME leaves its dark style for "no preference", which is light.
    if (scheme != NoPreference || isPortalDark_) {
        isPortalDark_ = scheme == PrefersDark;
        emit changed();
    }
}

} // namespace caracole
