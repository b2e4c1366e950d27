#pragma once

#include "app/widgets/board/board_view.h"
#include "app/widgets/overlays/tiles.h"
#include "app/widgets/window_parts.h"

#include <QWidget>

#include <vector>

class QAction;
class QLabel;

namespace caracole {

/// Sample tiles with their meanings, in as many lines as they need.
class TileLegend : public QWidget {
public:
    struct Entry {
        Tile tile;
        QString meaning;
    };

    explicit TileLegend(std::vector<Entry> entries = {});

    void setEntries(std::vector<Entry> entries);
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The room of each entry.
    std::vector<QRect> flow(int width) const;

    std::vector<Entry> entries_;
};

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
    /// Puts a control between the headline and the button.
    void addControl(QWidget* control);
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
