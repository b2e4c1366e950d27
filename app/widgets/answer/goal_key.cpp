#include "app/widgets/answer/goal_key.h"

#include "app/common/wording.h"
#include "app/control/workspace.h"
#include "app/render/figures.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/kit/controls.h"

#include <QHBoxLayout>
#include <QPainter>

namespace caracole {
namespace {

class GoalSample final : public QWidget {
public:
    GoalSample() { setFixedSize(34, 34); }

    void showMan(const Man& man) {
        man_ = man;
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(currentBoardTheme().darkSquare);
        painter.drawRoundedRect(rect(), 4, 4);
        // The corner of a square as large as those of a small board.
        paintGoalFigure(painter, QRectF(0, 0, 2 * width(), 2 * height()), *man_);
    }

    std::optional<Man> man_;
};

} // namespace

QWidget* makeGoalKey(Workspace& workspace) {
    auto* key = new QWidget;
    key->setObjectName("goalKey");
    auto* sample = new GoalSample;
    QLabel* text = paragraph("muted");
    text->setText(goalKeyText());
    auto* row = new QHBoxLayout(key);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(sample);
    row->addWidget(text, 1);

    const auto refresh = [&workspace, key, sample] {
        const Editor& editor = workspace.editor();
        const Men& men = editor.men();
        const std::vector<const Man*> wanted =
            editor.goal() ? men.on(*editor.goal()) : std::vector<const Man*>();
        if (!wanted.empty()) {
            sample->showMan(*wanted.front());
        }
        // Until it has a parent, to show it would open a window.
        if (wanted.empty() || key->parent() != nullptr) {
            key->setVisible(!wanted.empty());
        }
    };
    QObject::connect(&workspace.document(), &Document::questionChanged, key, refresh);
    refresh();
    return key;
}

} // namespace caracole
