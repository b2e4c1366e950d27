#pragma once

#include "app/widgets/board/board_view.h"
#include "app/widgets/overlays/legend.h"
#include "app/widgets/window_parts.h"

#include <QWidget>

class QAction;
class QLabel;

namespace caracole {

/// An overlay and its strip under the board: a headline, one button and a legend.
class OverlayStrip : public QWidget, public BoardOverlay {
    Q_OBJECT

public:
    /// It does no work while it is off.
    void setActive(bool isActive);

protected:
    /// Its parts are named after it: `name` + "Headline" and so on.
    OverlayStrip(const WindowParts& parts, const QString& name);

    bool isActive() const { return isActive_; }
    /// Called when it is turned on or off.
    virtual void restart() = 0;

    const WindowParts& parts() const { return parts_; }
    QAction& command() const { return *command_; }
    /// Also redraws the board, and renews the words for the square that is pointed at.
    void present(const QString& headline, std::vector<TileLegend::Entry> legend);

private:
    void renewBoard();

    WindowParts parts_;
    bool isActive_ = false;
    QLabel* headline_;
    QAction* command_;
    TileLegend* legend_;
};

} // namespace caracole
