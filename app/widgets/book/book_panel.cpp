#include "app/common/wording.h"
#include "app/widgets/book/book_list.h"
#include "app/widgets/dialogs/gallery.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "app/widgets/menus.h"

#include <QBoxLayout>
#include <QMenu>

namespace caracole {
namespace {

class BookPanel final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(BookPanel)

public:
    explicit BookPanel(const WindowParts& parts)
        : parts_(parts), title_(paragraph("strong")), tally_(paragraph("muted")),
          list_(new BookList(parts)), tools_(makeTools()) {
        setObjectName("bookPanel");
        title_->setObjectName("bookTitle");
        tally_->setObjectName("bookTally");
        auto* head = new QVBoxLayout;
        head->setContentsMargins(8, 6, 4, 4);
        head->setSpacing(2);
        head->addWidget(title_);
        head->addWidget(tally_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 6, 3, 4);
        column->setSpacing(2);
        column->addLayout(head);
        column->addWidget(list_, 1);
        column->addWidget(tools_);
        hide();

        // Counting ten thousand pages at each touch of the brush would be felt.
        delay_.setSingleShot(true);
        connect(&delay_, &QTimer::timeout, this, &BookPanel::refresh);
        const auto refreshSoon = [this] { delay_.start(0); };
        Workspace& workspace = parts.workspace;
        connect(&workspace.survey(), &Survey::changed, this, refreshSoon);
        connect(&workspace.scorekeeper(), &Scorekeeper::changed, this, refreshSoon);
        connect(&workspace, &Workspace::modeChanged, this, [this, refreshSoon] {
            parts_.workspace.document().isChanging() ? refreshSoon() : refresh();
        });
        connect(&workspace.document(), &Document::bookChanged, this, refreshSoon);
        connect(parts.actions.bookList, &QAction::toggled, this, &BookPanel::refresh);
        parts.actions.bookList->setChecked(true);
        parts.window->installEventFilter(this);
    }

    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fitWindow();
        }
        return false;
    }

private:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::FontChange) {
            fitWindow();
        }
        QFrame::changeEvent(event);
    }

    QWidget* makeTools() {
        const Actions& actions = parts_.actions;
        auto* add = new QAction(lineIcon("add"), {}, this);
        setActionText(add, tr("Add Puzzles"));
        QToolButton* addButton = toolButton(add);
        addButton->setObjectName("addPuzzles");
        addButton->setMenu(makeAddMenu(actions, this));
        addButton->setPopupMode(QToolButton::InstantPopup);
        auto* tools = new QWidget;
        auto* row = new QHBoxLayout(tools);
        row->setContentsMargins({});
        row->setSpacing(2);
        row->addWidget(addButton);
        row->addWidget(toolButton(actions.duplicate));
        row->addWidget(toolButton(actions.remove));
        row->addStretch();
        return tools;
    }

    void refresh() {
        const Workspace& workspace = parts_.workspace;
        const bool isWanted = parts_.actions.bookList->isChecked() || workspace.isForPupil();
        if (workspace.book().size() == 1 || !isWanted || workspace.isPresenting()) {
            hide();
            return;
        }
        setOptionalText(title_, shortTitle(workspace.book()));
        tally_->setText(list_->pages().tally());
        tools_->setVisible(!workspace.hidesAnswer());
        fitWindow();
        show();
    }

    // Beside the brushes, a small window has room for thumbnails alone.
    void fitWindow() {
        const int character = parts_.window->fontMetrics().averageCharWidth();
        const bool isNarrow = !parts_.workspace.hidesAnswer() &&
                              parts_.window->width() < std::max(1300, 185 * character);
        const int usual = isNarrow ? std::max(140, 20 * character) : std::max(230, 33 * character);
        setFixedWidth(qRound(usual * textScaleOf(*this)));
        list_->setNarrow(isNarrow);
    }

    WindowParts parts_;
    QLabel* title_;
    QLabel* tally_;
    BookList* list_;
    QWidget* tools_;
    QTimer delay_;
};

void bindAdding(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    onTrigger(actions.addBlank,
              [parts] { parts.files.add({pageOf(blankLike(parts.workspace.puzzle()))}); });
    onTrigger(actions.addFiles, [parts] { parts.files.chooseFilesToAdd(); });
    onTrigger(actions.addExample, [parts] {
        if (std::optional<Puzzle> example = askForExample(parts.window, true)) {
            parts.files.add({pageOf(std::move(*example))});
        }
    });
    follow(actions, parts.workspace.document(), &Document::bookChanged,
           [&actions, &workspace = parts.workspace] {
               for (QAction* action :
                    {actions.remove, actions.moveEarlier, actions.moveLater,
                     actions.sortByDifficulty, actions.sortByLength, actions.sortBySolutions,
                     actions.sortByTitle, actions.bookList}) {
                   action->setEnabled(workspace.book().size() > 1);
               }
           });
}

} // namespace

QWidget* makeBookPanel(const WindowParts& parts) {
    bindAdding(parts);
    return new BookPanel(parts);
}

} // namespace caracole
