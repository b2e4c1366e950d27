#include "app/common/wording.h"
#include "app/widgets/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/window_parts.h"
#include "solver/format/conversion.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QStatusBar>

namespace caracole {
namespace {

void copyAs(const WindowParts& parts, TextFormat format, const QString& confirmation) {
    constexpr int messageMilliseconds = 6000;
    Puzzle puzzle = parts.workspace.puzzle();
    // A puzzle is copied to be passed on, so its answer stays behind.
    puzzle.solution =
        format == TextFormat::MoveList ? parts.workspace.activity().movesOnShow() : Solution();
    const Conversion conversion = convert({&puzzle, 1}, format);
    if (conversion.refusal) {
        ask(parts.window, translated(phrase("Clipboard", "Nothing was copied.")),
            translated(*conversion.refusal));
        return;
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(conversion.text));
    const QStringList losses = translatedEach(conversion.losses);
    parts.files.notify(losses.isEmpty() ? QString() : confirmation + ' ' + losses.join(' '));
    static_cast<QMainWindow*>(parts.window)
        ->statusBar()
        ->showMessage(confirmation, messageMilliseconds);
}

void paste(const WindowParts& parts, std::optional<int> before) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data != nullptr && FileCommands::canTake(*data)) {
        parts.files.take(*data, before);
    } else {
        parts.files.notify(
            translated(phrase("Clipboard", "The clipboard holds no text to paste.")));
    }
}

} // namespace

void bindClipboard(const WindowParts& parts) {
    const auto bindCopy = [&parts](QAction* action, TextFormat format,
                                   const Message& confirmation) {
        QObject::connect(action, &QAction::triggered, action, [parts, format, confirmation] {
            copyAs(parts, format, translated(confirmation));
        });
    };
    bindCopy(parts.actions.copyText, TextFormat::PuzzleFile,
             phrase("Clipboard", "The puzzle was copied as text."));
    bindCopy(parts.actions.copyMoves, TextFormat::MoveList,
             phrase("Clipboard", "The moves were copied."));
    bindCopy(parts.actions.copyFen, TextFormat::Fen,
             phrase("Clipboard", "The board was copied as FEN."));
    bindCopy(parts.actions.copyJudgeInput, TextFormat::JudgeInput,
             phrase("Clipboard", "The board was copied as judge input."));
    onTrigger(parts.actions.paste, [parts] { paste(parts, std::nullopt); });
    onTrigger(parts.actions.addClipboard,
              [parts] { paste(parts, parts.workspace.document().page() + 1); });
}

} // namespace caracole
