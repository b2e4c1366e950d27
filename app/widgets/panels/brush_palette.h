#pragma once

#include "app/control/workspace.h"

#include <QGridLayout>
#include <QToolButton>
#include <QWidget>

#include <vector>

namespace caracole {

/// A button for each brush that the editor offers, with the keys 1 to 9, and one that opens the
/// picker of more men. Lettered pieces share one.
class BrushPalette : public QWidget {
    Q_OBJECT

public:
    explicit BrushPalette(Workspace& workspace);

signals:
    void rebuilt();

private:
    void changeEvent(QEvent* event) override;
    bool hasNames() const;
    QSize iconSize() const;
    void rebuild();
    void removeButtons();
    void place(QToolButton* button, int index) const;
    QAction* addButton(char content);
    void addLetterMenu(QAction* action);
    void showBrushOn(QAction* action, char content);
    void followEditor();

    Workspace& workspace_;
    QGridLayout* grid_;
    std::string type_;
    Men men_;
    Palette palette_;
    QToolButton* moreMen_ = nullptr;
    /// Each holds its letter as its data.
    std::vector<QAction*> actions_;
};

} // namespace caracole
