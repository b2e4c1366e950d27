#include "app/widgets/kit/appearance.h"
#include "tests/app/rig.h"
#include "tests/support/suite.h"

#include <QDBusConnection>
#include <QProcess>
#include <QStandardPaths>

namespace caracole {

/// The part of the XDG desktop portal that tells the colour scheme.
class MockPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    enum Scheme : uint { NoPreference, Dark };

    void change(const QString& key, uint scheme) {
        emit SettingChanged("org.freedesktop.appearance", key, QDBusVariant(scheme));
    }

    // NOLINTBEGIN(readability-identifier-naming): the portal's own names
public slots:
    static QDBusVariant Read(const QString& /*group*/, const QString& /*key*/) {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(uint{Dark})));
    }

signals:
    void SettingChanged(const QString& /*group*/, const QString& /*key*/,
                        const QDBusVariant& /*value*/);
    // NOLINTEND(readability-identifier-naming)
};

class DesktopStyleTest : public QObject {
    Q_OBJECT

    QProcess daemon_;

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty()) {
            QSKIP("It needs dbus-daemon.");
        }
        daemon_.start("dbus-daemon",
                      {"--session", "--print-address",
                       "--address=" + qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS")});
        QVERIFY(daemon_.waitForReadyRead(-1));
        if (!QDBusConnection::sessionBus().isConnected()) {
            QSKIP("It must run in a process of its own, as under ctest.");
        }
    }

    void cleanupTestCase() {
        daemon_.kill();
        daemon_.waitForFinished();
    }

    void theSystemThemeFollowsTheDesktop() {
        MockPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal,
                                   QDBusConnection::ExportAllContents));

        testing::Rig rig;
        QVERIFY(testing::Rig::waitFor(isDarkTheme));
        portal.change("color-scheme", MockPortal::NoPreference);
        QVERIFY(testing::Rig::waitFor(std::not_fn(isDarkTheme)));

        rig.trigger("lightTheme");
        portal.change("color-scheme", MockPortal::Dark);
        QVERIFY(testing::Rig::waitFor([] { return desktopStyle().isDark(); }));
        QVERIFY(!isDarkTheme());
        rig.trigger("systemTheme");
        QVERIFY(isDarkTheme());
    }
};

CARACOLE_SUITE(DesktopStyleTest)

} // namespace caracole

#include "desktop_style_test.moc"
