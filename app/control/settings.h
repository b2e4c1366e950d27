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
/// A `TourLook`.
constexpr Setting<int> tourLook{"trail/tourLook", 0};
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
/// Whose scores are kept, outside pupil mode and in it.
inline const Setting<QString> player{"play/player", {}};
inline const Setting<QString> pupil{"play/pupil", {}};
/// A pupil's name is kept apart, so that what the coach plays afterwards is not the pupil's.
inline const Setting<QString>& playerName(bool isForPupil) {
    return isForPupil ? pupil : player;
}
/// Where the person was. See `Bookmark`.
inline const Setting<QString> lastPath{"last/path", {}};
inline const Setting<QString> lastChapter{"last/chapter", {}};
inline const Setting<QString> lastText{"last/text", {}};
/// Negative until the first window has been used.
constexpr Setting<int> lastPage{"last/page", -1};
constexpr Setting<bool> wasPlaying{"last/playing", false};
constexpr Setting<bool> wasForPupil{"last/pupil", false};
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

    /// The same for what nothing follows, so with no signal.
    template <typename Value> void note(const Setting<Value>& setting, const Value& value) {
        const QSignalBlocker quiet(this);
        set(setting, value);
    }

    Limits limits() const;
    void addRecentFile(const QString& path);

signals:
    void changed();

private:
    QSettings store_;
};

} // namespace caracole
