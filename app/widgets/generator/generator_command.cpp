#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/generator/generator_dialog.h"
#include "app/widgets/generator/hardest_dialog.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/window_parts.h"
#include "solver/puzzles/registry.h"

namespace caracole {
namespace {

void generate(const WindowParts& parts) {
    auto* dialog = parts.window->findChild<GeneratorDialog*>();
    if (dialog == nullptr) {
        // It begins with the rules of the open puzzle, whose limit belongs to its board.
        const Puzzle& open = parts.workspace.puzzle();
        Puzzle rules{.type = open.type, .options = open.options};
        rules.options.erase("limit");
        dialog = new GeneratorDialog(parts.window, generator::Request::usual(rules));
        QObject::connect(dialog, &GeneratorDialog::kept, parts.window, [parts, dialog] {
            if (parts.files.add(dialog->pages(), parts.workspace.book().size())) {
                dialog->noteKept(parts.workspace.book().size());
            }
        });
    }
    dialog->preferAdding(parts.workspace.book().size() > 1, !parts.workspace.hidesAnswer());
    dialog->findAnother();
    const int choice = dialog->exec();
    if (choice == GeneratorDialog::added) {
        parts.files.add(dialog->pages(), parts.workspace.book().size());
    } else if (choice == QDialog::Accepted && !dialog->pages().empty() &&
               parts.files.adopt({.pages = dialog->pages()}, true) &&
               dialog->request().isForJudge) {
        parts.workspace.setMode(Mode::Edit);
        parts.workspace.comparison().awaitOutput();
    }
}

void seekHardest(const WindowParts& parts) {
    auto* dialog = parts.window->findChild<HardestDialog*>();
    dialog = dialog != nullptr ? dialog : new HardestDialog(parts.window);
    Workspace& workspace = parts.workspace;
    workspace.editor().release();
    const Outcome& outcome = workspace.solver().outcome();
    dialog->searchOn(workspace.puzzle(),
                     outcome.status() == Status::Optimal ? outcome.length : std::nullopt,
                     parts.settings.limits());
    const int choice = dialog->exec();
    if (choice == HardestDialog::keptAll) {
        Pages pages;
        for (const generator::Generated& found : dialog->ranking().best) {
            Puzzle puzzle = found.puzzle;
            puzzle.title = FileCommands::tr("Position %1").arg(pages.size() + 1).toStdString();
            pages.push_back(pageOf(std::move(puzzle)));
        }
        parts.files.add(pages);
    } else if (choice == QDialog::Accepted) {
        workspace.document().edit(HardestDialog::tr("Use the Hardest Position"),
                                  [&](Puzzle& puzzle) {
                                      puzzle.board = dialog->chosen().board;
                                      puzzle.marks = dialog->chosen().marks;
                                  });
    }
}

} // namespace

// The dialogs live as long as the window, so a request is kept, and a search that is cancelled can
// end in its own time.
void bindGenerator(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    QObject::connect(actions.generate, &QAction::triggered, parts.window,
                     [parts] { generate(parts); });
    QObject::connect(actions.hardest, &QAction::triggered, parts.window,
                     [parts] { seekHardest(parts); });
}

} // namespace caracole
