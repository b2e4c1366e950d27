#pragma once

#include "app/widgets/kit/actions.h"

#include <QToolBar>
#include <QToolButton>

namespace caracole {

/// Where its buttons do not fit, it takes their texts away one by one.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(const Actions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* add(QAction* action, const char* role = "");
    void addSpare(QAction* action);
    void addStretch();
    int widthNeeded() const;

    /// The buttons that may show a text, the first to lose it first.
    QList<QList<QToolButton*>> labelled_;
    /// These go next, and stay in the menus. Otherwise Solve would be pushed off the end.
    QList<QAction*> spare_;
};

} // namespace caracole
