#include "app/common/wording.h"
#include "app/control/workspace.h"
#include "app/export/exporter.h"
#include "app/widgets/export/export_dialog.h"
#include "app/widgets/export/worksheet_dialog.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/window_parts.h"

#include <QClipboard>
#include <QGuiApplication>

namespace caracole {
namespace {

template <typename Dialog> void presentDialog(const WindowParts& parts, bool isForPrinting) {
    auto* dialog = parts.window->findChild<Dialog*>();
    (dialog != nullptr ? dialog : new Dialog(parts))->present(isForPrinting);
}

/// The position on the board and no more, so in Play mode it holds only the player's own moves.
void copyBoardImage(const WindowParts& parts, ExportTask& task) {
    exporting::Exhibit exhibit{parts.workspace.puzzle()};
    exporting::Options options{.moment = exporting::Moment::Puzzle, .hasCaption = false};
    const Scene scene = parts.workspace.scene();
    options.trail = scene.trail.style;
    if (const Trail& trail = scene.trail; trail.solution != nullptr && !trail.isQuiet) {
        exhibit.outcome.solution = std::make_shared<Solution>(*trail.solution);
        options.moment = exporting::Moment::Step;
        options.step = trail.made;
        exhibit.outcome.length = scene.isFinished ? std::optional(trail.made) : std::nullopt;
    }

    task.start([exhibit, options, parts](const exporting::Progress& progress) {
        const exporting::Pages pages =
            exporting::layOut({exhibit}, options, exporting::Format::Png, progress);
        return [parts, image = imageOf(pages, 0, pages.pixelRatio, progress)] {
            QGuiApplication::clipboard()->setImage(image);
            parts.tell(translated(phrase("Clipboard", "The board was copied as a picture.")));
        };
    });
}

} // namespace

void bindExports(const WindowParts& parts) {
    auto* copying = new ExportTask;
    copying->setParent(parts.window);
    onTrigger(parts.actions.copyImage, [parts, copying] { copyBoardImage(parts, *copying); });
    onTrigger(parts.actions.exportFile, [parts] { presentDialog<ExportDialog>(parts, false); });
    onTrigger(parts.actions.worksheet, [parts] { presentDialog<WorksheetDialog>(parts, false); });
    onTrigger(parts.actions.print, [parts] {
        // A player gets the puzzle to take away, and not its solution. So does a book's author.
        const Workspace& workspace = parts.workspace;
        const bool wantsPuzzles = workspace.hidesAnswer() ||
                                  (workspace.mode() == Mode::Edit && workspace.book().size() > 1);
        (wantsPuzzles ? presentDialog<WorksheetDialog> : presentDialog<ExportDialog>)(parts, true);
    });
}

} // namespace caracole
