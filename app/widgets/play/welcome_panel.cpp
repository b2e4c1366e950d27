#include "app/widgets/play/welcome_panel.h"

#include "app/widgets/answer/goal_key.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"

#include <QBoxLayout>
#include <QPushButton>

namespace caracole {

WelcomePanel::WelcomePanel(const WindowParts& parts) {
    setObjectName("welcome");
    Workspace& workspace = parts.workspace;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(18, 18, 18, 18);
    column->setSpacing(10);
    const auto addText = [&](const QString& text, const char* role) {
        QLabel* label = paragraph(role);
        label->setText(text);
        column->addWidget(label);
        return label;
    };
    const auto addChoice = [&](const char* name, const char* icon, const QString& text, auto act) {
        auto* button = new QPushButton(lineIcon(icon), ' ' + text);
        button->setObjectName(name);
        button->setIconSize({22, 22});
        button->setMinimumWidth(1);
        setRole(button, "choice");
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this, [act, &board = parts.board] {
            act();
            board.setFocus();
        });
    };

    column->addStretch(2);
    scaleFont(addText(tr("Can the white and black knights change places?"), ""), 1.6, true);
    addText(tr("A knight jumps in an L: two squares one way, then one to the side. How few moves "
               "do you need?"),
            "");
    column->addWidget(makeGoalKey(workspace));
    column->addSpacing(10);
    addChoice("watchIt", "watch", tr("Watch the Solution"), [&workspace] {
        workspace.setMode(Mode::Edit);
        workspace.solveAndWatch();
    });
    addChoice("tryIt", "hand", tr("Try It Myself"), [this] { end(); });
    addChoice("paintMyOwn", "brush", tr("Paint My Own"),
              [&files = parts.files] { files.newPuzzle(); });
    column->addSpacing(10);
    addText(tr("New to such puzzles? The course begins with one rook and one star."), "muted");
    column->addWidget(
        toolButton(wayToCourse(parts.actions, this), "quiet", Qt::ToolButtonTextOnly));
    column->addStretch(3);
    holdAsPanel(*this, content);

    connect(&workspace, &Workspace::modeChanged, this, &WelcomePanel::end);
    connect(&workspace.player(), &Player::moved, this, &WelcomePanel::end);
    connect(&workspace.player(), &Player::hinted, this, &WelcomePanel::end);
}

void WelcomePanel::greet() {
    isWanted_ = true;
    emit wantedChanged();
}

void WelcomePanel::end() {
    if (std::exchange(isWanted_, false)) {
        emit wantedChanged();
    }
}

} // namespace caracole
