#pragma once

#include "app/control/workspace.h"

#include <QGridLayout>
#include <QWidget>

#include <vector>

namespace caracole {

/// A button for each brush of the puzzle's type, with the keys 1 to 9. Lettered pieces share one.
class BrushPalette : public QWidget {
    Q_OBJECT

public:
    explicit BrushPalette(Workspace& workspace);

signals:
    void rebuilt();

private:
    void rebuild();
    QAction* addButton(char content);
    void addLetterMenu(QAction* action);
    void showBrushOn(QAction* action, char content);
    void followEditor();

    Workspace& workspace_;
    QGridLayout* grid_;
    std::string type_;
    Men men_;
    /// Each holds its letter as its data.
    std::vector<QAction*> actions_;
};

} // namespace caracole
