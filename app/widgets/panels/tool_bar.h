#pragma once

#include "app/widgets/kit/actions.h"

#include <QToolBar>
#include <QToolButton>

namespace caracole {

/// Where its buttons do not fit, it gives up texts and the buttons that the menus have too.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Loss { Text, Button };
    struct Economy {
        Loss loss;
        QList<QAction*> entries;
    };

    void apply(const Economy& economy, bool isNeeded) const;
    void addStretch();
    int widthNeeded() const;

    /// In the order in which they are made.
    QList<Economy> economies_;
};

} // namespace caracole
