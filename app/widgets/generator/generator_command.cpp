#include "app/control/workspace.h"
#include "app/widgets/file_commands.h"
#include "app/widgets/generator/generator_dialog.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/window_parts.h"
#include "solver/puzzles/registry.h"

namespace caracole {

// The dialog lives as long as the window, so it keeps its request, and a search that is cancelled
// can end in its own time.
void bindGenerator(const WindowParts& parts) {
    QObject::connect(parts.actions.generate, &QAction::triggered, parts.window, [parts] {
        auto* dialog = parts.window->findChild<GeneratorDialog*>();
        if (dialog == nullptr) {
            dialog = new GeneratorDialog(
                parts.window, generator::Request::usual(typeOf(parts.workspace.puzzle())));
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
    });
}

} // namespace caracole
