#pragma once

#include "solver/search/outcome.h"

#include <QObject>
#include <QSettings>
#include <QStringList>

namespace caracole {

enum class ThemeChoice { System, Light, Dark };

/// A remembered value: its key, which is never renamed, and what it is until it is set.
template <typename Value> struct Setting {
    const char* key;
    Value initial;
};

namespace setting {
constexpr Setting<bool> solveOnEdit{"solve/onEdit", true};
constexpr Setting<int> timeLimit{"solve/seconds", static_cast<int>(Limits().seconds)};
constexpr Setting<int> memoryLimit{"solve/mebibytes", static_cast<int>(Limits().bytes / mebibyte)};
constexpr Setting<bool> trailLines{"trail/lines", true};
constexpr Setting<bool> trailNumbers{"trail/numbers", true};
constexpr Setting<bool> guardedSquares{"board/guardedSquares", true};
constexpr Setting<int> speed{"playback/speed", 50};
constexpr Setting<bool> repeat{"playback/repeat", false};
constexpr Setting<bool> reducedMotion{"playback/reducedMotion", false};
constexpr Setting<int> theme{"window/theme", static_cast<int>(ThemeChoice::System)};
/// Empty to follow the system.
inline const Setting<QString> language{"window/language", {}};
inline const Setting<QByteArray> geometry{"window/geometry", {}};
inline const Setting<QByteArray> panels{"window/panels", {}};
inline const Setting<QStringList> recentFiles{"files/recent", {}};
} // namespace setting

class Settings : public QObject {
    Q_OBJECT

public:
    template <typename Value> Value get(const Setting<Value>& setting) const {
        return store_.value(setting.key, setting.initial).template value<Value>();
    }

    template <typename Value> void set(const Setting<Value>& setting, const Value& value) {
        if (value != get(setting)) {
            store_.setValue(setting.key, value);
            emit changed();
        }
    }

    Limits limits() const;
    void addRecentFile(const QString& path);

signals:
    void changed();

private:
    QSettings store_;
};

} // namespace caracole
