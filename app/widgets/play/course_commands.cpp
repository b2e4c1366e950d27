// Going from puzzle to puzzle: through a book, through the course, and to a fresh one.

#include "app/common/wording.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/book/book_model.h"
#include "app/widgets/dialogs/gallery.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/window_parts.h"
#include "solver/study/generator/variant.h"

#include <QApplication>
#include <QRandomGenerator>

namespace caracole {
namespace {

class CourseCommands final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(CourseCommands)

public:
    explicit CourseCommands(const WindowParts& parts)
        : QObject(parts.window), parts_(parts), course_(loadCourse()) {
        const Actions& actions = parts.actions;
        Workspace& workspace = parts.workspace;
        connect(actions.course, &QAction::triggered, this, &CourseCommands::playChapter);
        connect(actions.addChapter, &QAction::triggered, this, [this] {
            if (const Chapter* chapter = askForChapter()) {
                parts_.files.add(chapter->book.pages, parts_.workspace.book().size());
            }
        });
        connect(actions.previousPuzzle, &QAction::triggered, this, [this] { turn(-1); });
        connect(actions.nextPuzzle, &QAction::triggered, this, [this] { turn(1); });
        connect(actions.another, &QAction::triggered, this, &CourseCommands::findAnother);
        actions.another->setAutoRepeat(false);
        search_.holdNewsWhile([] { return QApplication::activeModalWidget() != nullptr; });
        connect(&workspace.document(), &Document::questionAboutToChange, this,
                [this] { search_.drop(); });

        connect(&workspace.document(), &Document::bookChanged, this,
                &CourseCommands::enableTurning);
        connect(&workspace.document(), &Document::replaced, this, &CourseCommands::enableTurning);
        connect(&workspace, &Workspace::modeChanged, this, &CourseCommands::enableTurning);
        connect(&parts.files, &FileCommands::fileChanged, this, &CourseCommands::enableTurning);
        connect(&workspace, &Workspace::answerChanged, this, &CourseCommands::enableAnother);
        connect(&workspace, &Workspace::modeChanged, this, &CourseCommands::enableAnother);
        connect(&workspace.player(), &Player::changed, this, &CourseCommands::enableAnother);
        enableTurning();
        enableAnother();
    }

private:
    /// Null unless a chapter is open and unchanged, and there is another on that side.
    const Chapter* neighbouringChapter(int direction) const {
        const auto open = std::ranges::find(course_, parts_.files.chapter(), &Chapter::id);
        const auto wanted = open - course_.begin() + direction;
        const bool exists = open != course_.end() && wanted >= 0 && wanted < std::ssize(course_);
        return exists && !parts_.workspace.document().isModified() ? &course_[wanted] : nullptr;
    }

    void enableTurning() {
        const Workspace& workspace = parts_.workspace;
        const bool endsChapter = !workspace.neighbour(1) && neighbouringChapter(1) != nullptr;
        parts_.actions.previousPuzzle->setEnabled(workspace.neighbour(-1) ||
                                                  neighbouringChapter(-1) != nullptr);
        parts_.actions.nextPuzzle->setEnabled(workspace.neighbour(1) || endsChapter);
        setActionText(parts_.actions.nextPuzzle,
                      endsChapter ? Actions::tr("Ne&xt Chapter") : Actions::tr("Ne&xt Puzzle"));
    }

    void enableAnother() {
        Workspace& workspace = parts_.workspace;
        const bool wouldLoseMoves =
            workspace.hasUnsavedAttempt() && !workspace.player().attempt()->isFinished();
        parts_.actions.another->setEnabled(
            workspace.hidesAnswer() && workspace.solver().outcome().solution && !wouldLoseMoves);
    }

    void turn(int direction) {
        if (const std::optional<int> page = parts_.workspace.neighbour(direction)) {
            parts_.workspace.turnTo(*page);
        } else if (const Chapter* chapter = neighbouringChapter(direction)) {
            parts_.files.openChapter(*chapter, direction > 0 ? 0 : chapter->book.size() - 1);
        }
    }

    /// The first page with no star, or past the last.
    int firstUnsolved(const Chapter& chapter) const {
        const Pages& pages = chapter.book.pages;
        const auto isUnsolved = [this](const SharedPage& page) {
            return parts_.workspace.scorekeeper().starsOn(page) == 0;
        };
        return static_cast<int>(std::ranges::find_if(pages, isUnsolved) - pages.begin());
    }

    const Chapter* askForChapter() const {
        std::vector<GalleryCard> cards;
        std::optional<int> proposed;
        for (const Chapter& chapter : course_) {
            const Pages& pages = chapter.book.pages;
            const int number = static_cast<int>(cards.size()) + 1;
            if (!proposed && firstUnsolved(chapter) < chapter.book.size()) {
                proposed = number - 1;
            }
            cards.push_back({pages[pages.size() / 2]->puzzle,
                             BookModel::tr("%1. %2").arg(number).arg(shortTitle(chapter.book)) +
                                 '\n' + starTally(chapter.book, parts_.workspace.scorekeeper()),
                             QString::fromStdString(pages.front()->puzzle.task)});
        }
        const std::optional<int> chosen =
            askForCard(parts_.window, tr("Course"), std::move(cards), proposed.value_or(0), false);
        return chosen ? &course_[*chosen] : nullptr;
    }

    void playChapter() {
        const Chapter* chapter = askForChapter();
        if (chapter != nullptr &&
            parts_.files.openChapter(*chapter, firstUnsolved(*chapter) % chapter->book.size())) {
            parts_.workspace.setMode(Mode::Play);
            parts_.board.setFocus();
        }
    }

    void findAnother() {
        search_.start(
            [model = parts_.workspace.puzzle(), solved = parts_.workspace.solver().outcome(),
             seed = QRandomGenerator::global()->generate64()](const Background::StopFlag& stop) {
                return generator::variantOf(model, solved, {.seed = seed, .stop = &stop});
            },
            [this](std::optional<generator::Generated> found) {
                parts_.files.notify(found ? QString()
                                          : tr("No other puzzle like this one was found in time."));
                if (found) {
                    found->puzzle.solution = *found->outcome.solution;
                    parts_.workspace.document().welcome(std::move(found->puzzle));
                }
            });
    }

    WindowParts parts_;
    const std::vector<Chapter> course_;
    Background search_;
};

} // namespace

void bindCourse(const WindowParts& parts) {
    new CourseCommands(parts);
}

} // namespace caracole
