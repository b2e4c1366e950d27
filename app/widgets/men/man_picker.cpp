#include "app/widgets/men/man_picker.h"

#include "app/common/wording.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "app/widgets/men/piece_dialog.h"
#include "solver/puzzles/registry.h"

#include <QButtonGroup>
#include <QCoreApplication>
#include <QFrame>
#include <QGridLayout>
#include <QKeyEvent>
#include <QScreen>

#include <algorithm>

namespace caracole {
namespace {

std::vector<Side> sidesOf(const Puzzle& puzzle) {
    std::vector<Side> sides{Side::White, Side::Black};
    if (typeOf(puzzle).description().casting->takesNeutrals) {
        sides.push_back(Side::Neutral);
    }
    return sides;
}

void designBrush(QWidget* parent, Workspace& workspace) {
    Editor& editor = workspace.editor();
    Definition start;
    if (const Man* held = editor.men().find(editor.brush()); held != nullptr && held->fights()) {
        start = {held->symbol, held->side, held->piece()};
    }
    if (const std::optional<Definition> man =
            designMan(parent, start, sidesOf(workspace.puzzle()))) {
        editor.pickMan(man->side, man->piece);
    }
}

class ManPicker final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ManPicker)

public:
    ManPicker(QWidget* anchor, Workspace& workspace)
        : QFrame(anchor, Qt::Popup), workspace_(workspace), grid_(new QGridLayout(this)),
          buttons_(new QButtonGroup(this)) {
        setObjectName("manPicker");
        setAccessibleName(tr("More Pieces"));
        setAttribute(Qt::WA_DeleteOnClose);
        grid_->setContentsMargins(6, 6, 6, 6);
        grid_->setSpacing(0);
        buttons_->setExclusive(false); // the group is only there for the arrow keys

        int row = 0;
        for (const Side side : sidesOf(workspace.puzzle())) {
            int column = 0;
            for (const Definition& chessman : chessmen()) {
                if (chessman.side == Side::White) {
                    addMan(side, chessman.piece, row, column++);
                }
            }
            ++row;
        }
        QToolButton* other = addButton("otherPiece", tr("Compound or Other Piece…"), "quiet");
        other->setToolButtonStyle(Qt::ToolButtonTextOnly);
        other->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid_->addWidget(other, row, 0, 1, -1);
        // Queued, so that the picker has gone before the dialog comes.
        connect(
            other, &QToolButton::clicked, anchor,
            [anchor, &workspace] { designBrush(anchor, workspace); }, Qt::QueuedConnection);
        connect(&workspace.document(), &Document::questionChanged, this, &QWidget::close);
        buttons_->buttons().constFirst()->setFocus();
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        auto* button = qobject_cast<QAbstractButton*>(focusWidget());
        if (button != nullptr &&
            (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            button->click();
        } else {
            QFrame::keyPressEvent(event);
        }
    }

    QToolButton* addButton(const QString& name, const QString& text, const char* role) {
        auto* action = new QAction(this);
        action->setObjectName(name);
        setActionText(action, text);
        action->setIconText(text); // with its ellipsis
        connect(action, &QAction::triggered, this, &QWidget::close);
        QToolButton* button = toolButton(action, role);
        buttons_->addButton(button);
        return button;
    }

    void addMan(Side side, const Piece& piece, int row, int column) {
        // A neutral man shows the letter that he would get.
        Puzzle cast = workspace_.puzzle();
        const char symbol = typeOf(cast).enlist(cast, side, piece).value_or('?');
        const Man man = Definition{symbol, side, piece}.inRole(Role::Mover);
        QToolButton* button =
            addButton(QString("pick%1%2").arg(QString::fromStdString(piece.name())).arg(row),
                      translated(man.name), "");
        button->defaultAction()->setIcon(manIcon(man));
        button->setIconSize({36, 36});
        grid_->addWidget(button, row, column);
        connect(button, &QToolButton::clicked, this,
                [this, side, piece] { workspace_.editor().pickMan(side, piece); });
    }

    Workspace& workspace_;
    QGridLayout* grid_;
    QButtonGroup* buttons_;
};

} // namespace

void showManPicker(QWidget* anchor, Workspace& workspace) {
    auto* picker = new ManPicker(anchor, workspace);
    picker->adjustSize();
    const QRect room = anchor->screen()->availableGeometry();
    const QPoint wanted = anchor->mapToGlobal(anchor->rect().topRight());
    picker->move(std::max(room.left(), std::min(wanted.x(), room.right() - picker->width())),
                 std::max(room.top(), std::min(wanted.y(), room.bottom() - picker->height())));
    picker->show();
}

} // namespace caracole
