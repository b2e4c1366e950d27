#include "app/common/argument_text.h"
#include "app/common/wording.h"
#include "app/control/workspace.h"
#include "app/render/board_theme.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/announcements.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "app/widgets/window_parts.h"

#include <QAbstractTextDocumentLayout>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace caracole {
namespace {

/// All the steps as one page, on which the present one stands out. A click goes to another.
class StepList final : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(WhyPanel)

public:
    explicit StepList(Workspace& workspace) : workspace_(workspace) {
        setObjectName("whySteps");
        setAccessibleName(tr("Steps of the argument"));
        setFocusPolicy(Qt::NoFocus); // the step keys go through it
        setTextInteractionFlags(Qt::NoTextInteraction);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        viewport()->setCursor(Qt::PointingHandCursor);
        document()->setDocumentMargin(0);
    }

    void refresh() {
        const Explainer& explainer = workspace_.explainer();
        if (explainer.explanation() == nullptr) {
            const bool isSearching =
                workspace_.solver().state() == SolveController::State::Searching;
            setPlainText(isSearching ? tr("The argument follows when the search has ended.") : "");
            return;
        }
        const QColor chosen = mixed(QPalette::Highlight, 0.16F);
        QString rows;
        int index = 0;
        for (const Explanation::Step& step : explainer.explanation()->steps) {
            const bool isOnShow = index++ == explainer.step();
            const QString style = isOnShow ? "background-color:" + chosen.name()
                                           : "color:" + mixed(QPalette::WindowText, 0.72F).name();
            rows += QString("<tr style='%1'><td width='1%' style='white-space:nowrap; "
                            "padding-right:0'><b>%2</b></td><td>%3</td></tr>")
                        .arg(style, (isOnShow ? "▸" : "") + QString::number(index), richText(step));
        }
        const int scrolled = verticalScrollBar()->value();
        setHtml("<table width='100%' cellspacing='0' cellpadding='8'>" + rows + "</table>");
        verticalScrollBar()->setValue(scrolled);
        reveal(explainer.step());
    }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        const QTextTable* steps = table();
        if (steps != nullptr && event->button() == Qt::LeftButton) {
            const QTextTableCell cell = steps->cellAt(cursorForPosition(event->pos()));
            if (cell.isValid()) {
                workspace_.explainer().goTo(cell.row());
            }
        }
    }

    void changeEvent(QEvent* event) override {
        QTextBrowser::changeEvent(event);
        if (event->type() == QEvent::PaletteChange && isVisible()) {
            refresh();
        }
    }

private:
    QColor mixed(QPalette::ColorRole role, double share) const {
        const QPalette colours = window()->palette();
        return blended(colours.color(QPalette::Window), colours.color(role), share);
    }

    const QTextTable* table() const {
        return qobject_cast<QTextTable*>(document()->rootFrame()->childFrames().value(0));
    }

    /// Scrolls as little as shows all of a step, or else its beginning.
    void reveal(int step) {
        const auto topOf = [&](int row) {
            return row < table()->rows()
                       ? qRound(document()
                                    ->documentLayout()
                                    ->blockBoundingRect(
                                        table()->cellAt(row, 0).firstCursorPosition().block())
                                    .top()) -
                             8
                       : qRound(document()->size().height());
        };
        const int lowest = topOf(step + 1) - viewport()->height();
        QScrollBar* bar = verticalScrollBar();
        bar->setValue(std::min(std::max(bar->value(), lowest), topOf(step)));
    }

    Workspace& workspace_;
};

class WhyPanel final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(WhyPanel)

public:
    explicit WhyPanel(const WindowParts& parts)
        : workspace_(parts.workspace), heading_(paragraph()),
          steps_(new StepList(parts.workspace)) {
        const Actions& actions = parts.actions;
        setObjectName("whyPanel");
        setMinimumWidth(fontMetrics().averageCharWidth() * 62);
        heading_->setObjectName("whyHeading");
        scaleFont(heading_, 1.25, true);
        auto* close = new QAction(lineIcon("close"), {}, this);
        setActionText(close, tr("Back to the Board"));
        connect(close, &QAction::triggered, this, [this] { workspace_.setMode(Mode::Edit); });

        auto* head = new QHBoxLayout;
        head->addWidget(heading_, 1);
        head->addWidget(toolButton(close), 0, Qt::AlignTop);
        auto* foot = new QHBoxLayout;
        foot->setSpacing(4);
        foot->addWidget(buttonFor(actions.challenge, actions.challenge->iconText(),
                                  tr("Play any line, and see what it costs at least")),
                        1);
        foot->addWidget(buttonFor(actions.copyArgument, tr("Copy"), tr("Copy the steps as text")));
        foot->addWidget(buttonFor(actions.exportFile, tr("Export…"),
                                  tr("The steps with their pictures and the solution, on paper")));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(14, 14, 14, 10);
        column->setSpacing(8);
        column->addLayout(head);
        column->addWidget(steps_, 1);
        column->addLayout(foot);

        connect(&workspace_, &Workspace::modeChanged, this, &WhyPanel::refresh);
        connect(&workspace_, &Workspace::answerChanged, this, &WhyPanel::refresh);
        connect(&workspace_.explainer(), &Explainer::changed, this, &WhyPanel::refresh);
    }

private:
    static QPushButton* buttonFor(QAction* action, const QString& text, const QString& help) {
        auto* button = new QPushButton(text);
        button->setObjectName(action->objectName() + "Button");
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return button;
    }

    void refresh() {
        const Explanation::Step* step =
            workspace_.mode() == Mode::Why ? workspace_.explainer().stepOnShow() : nullptr;
        if (std::exchange(announced_, step) != step && step != nullptr) {
            announce(window(), plainText(*step, workspace_.puzzle().board));
        }
        if (workspace_.mode() == Mode::Why) {
            heading_->setText(whyHeading(workspace_.puzzle(), workspace_.solver().outcome()));
            steps_->refresh();
        }
    }

    Workspace& workspace_;
    QLabel* heading_;
    StepList* steps_;
    const Explanation::Step* announced_ = nullptr;
};

} // namespace

QWidget* makeWhyPanel(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    Workspace& workspace = parts.workspace;
    onTrigger(actions.whyMode, [&] { workspace.setMode(Mode::Why); });
    onTrigger(actions.challenge, [&] { workspace.challenge(); });
    const auto enable = [&] {
        const bool isPlayable = workspace.solver().problems().empty();
        actions.whyMode->setEnabled(isPlayable);
        actions.challenge->setEnabled(isPlayable && !workspace.hidesAnswer());
    };
    follow(actions, workspace, &Workspace::answerChanged, enable);
    follow(actions, workspace, &Workspace::modeChanged, enable);
    return new WhyPanel(parts);
}

} // namespace caracole
