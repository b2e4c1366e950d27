#pragma once

#include "app/widgets/window_parts.h"

#include <QObject>

namespace caracole {

/// Notes where the person is, as they go, so that the next launch can return there.
class Bookmark : public QObject {
    Q_OBJECT

public:
    explicit Bookmark(const WindowParts& parts);

    /// Whether a window has been used before.
    bool exists() const;
    /// Opens the same book at the same page, and in Play or pupil mode if it was left so. If that
    /// book is gone, the open one stays.
    void goBack();
    /// Until this is called, it notes nothing.
    void beginNoting();
    void note();

private:
    void followFile();

    WindowParts parts_;
    bool isNoting_ = false;
    /// A small book that no file or chapter holds, such as an example, as it was opened.
    QString text_;
};

} // namespace caracole
