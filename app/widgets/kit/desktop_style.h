#pragma once

#include <QDBusVariant>
#include <QObject>

#include <optional>

namespace caracole {

/// Whether the desktop is dark. Make it before the application's palette is changed.
class DesktopStyle : public QObject {
    Q_OBJECT

public:
    explicit DesktopStyle(QObject* parent);

    bool isDark() const;

signals:
    void changed();

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    /// Unset where no portal answers, or it has never told of a preference.
    std::optional<bool> isPortalDark_;
    bool wasDarkAtStart_;
};

} // namespace caracole
