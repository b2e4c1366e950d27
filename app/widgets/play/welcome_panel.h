#pragma once

#include "app/widgets/window_parts.h"

#include <QScrollArea>

namespace caracole {

/// On the first launch it poses the open puzzle as a question, and offers three ways to begin.
class WelcomePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePanel(const WindowParts& parts);

    bool isWanted() const { return isWanted_; }
    /// Until the person chooses, moves a piece, or does anything else with the window.
    void greet();

signals:
    void wantedChanged();

private:
    void end();

    bool isWanted_ = false;
};

} // namespace caracole
