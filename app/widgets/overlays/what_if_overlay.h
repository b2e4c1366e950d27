#pragma once

#include "app/widgets/overlays/overlay_strip.h"
#include "app/widgets/overlays/what_if_controller.h"

namespace caracole {

/// On each free square, how the optimum would change if that square became a hole.
class WhatIfOverlay final : public OverlayStrip {
    Q_OBJECT

public:
    explicit WhatIfOverlay(const WindowParts& parts);

    void paint(QPainter& painter, const Geometry& geometry, const BoardTheme& theme) const override;
    QString describe(Square square) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void restart() override;
    void showState();
    void keepStopEnabled();
    bool isWorking() const { return controller_.state() == WhatIfController::State::Working; }
    QString headline() const;
    std::vector<TileLegend::Entry> legend() const;

    WhatIfController controller_;
    bool holdsStop_ = false;
};

} // namespace caracole
