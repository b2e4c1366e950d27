#include "app/widgets/shapes/shape_commands.h"

#include "app/common/wording.h"
#include "app/control/editing/area.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/shapes/shape_dialog.h"
#include "solver/format/puzzle_file.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <array>

namespace caracole {
namespace {

constexpr const char* clipFormat = "application/x-caracole-selection";

void bindSymmetry(const Actions& actions, Editor& editor) {
    // In the order of `Symmetry`.
    const QList<QAction*> choices = actions.symmetries();
    for (int index = 0; index < choices.size(); ++index) {
        // Its key switches a symmetry off again.
        onTrigger(choices[index], [&editor, chosen = static_cast<Symmetry>(index)] {
            editor.setSymmetry(editor.symmetry() == chosen ? Symmetry::None : chosen);
        });
    }
    follow(actions, editor, &Editor::choiceChanged,
           [&editor, choices] { choices[static_cast<int>(editor.symmetry())]->setChecked(true); });
}

void bindSelecting(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    Workspace& workspace = parts.workspace;
    Selection& selection = workspace.editor().selection();
    onTrigger(actions.selectAll, [&] {
        workspace.editor().beginSelecting();
        selection.select(frameOf(workspace.puzzle().board));
    });
    // The list of a book's puzzles has its own use for the key.
    actions.selectAll->setShortcutContext(Qt::WidgetShortcut);
    parts.board.addAction(actions.selectAll);
    onTrigger(actions.deselect, [&] {
        workspace.editor().release();
        selection.clear();
    });
    onTrigger(actions.cut, [parts, &selection] {
        if (copySelection(parts)) {
            selection.erase(parts.actions.cut->iconText());
        }
    });
    follow(actions, selection, &Selection::changed, [&] {
        actions.cut->setEnabled(!selection.isEmpty());
        actions.deselect->setEnabled(!selection.isEmpty());
        setActionText(actions.copyText, selection.isEmpty() ? Actions::tr("&Copy as Text")
                                                            : Actions::tr("&Copy Selection"));
    });
}

void invertHolesOf(Workspace& workspace, const QString& label) {
    workspace.editor().release();
    const QRegion& selected = workspace.editor().selection().area();
    const std::vector<Square> squares =
        squaresIn(selected.isEmpty() ? QRegion(frameOf(workspace.puzzle().board)) : selected);
    workspace.document().edit(label, [&](Puzzle& puzzle) { invertHoles(puzzle, squares); });
}

void takeShape(const WindowParts& parts, const std::optional<Board>& shape) {
    if (!shape || !parts.workspace.canEdit()) {
        return;
    }
    Document& document = parts.workspace.document();
    parts.workspace.editor().release();
    parts.workspace.editor().selection().clear();
    const auto replace = [&](Puzzle& puzzle) {
        clearPieces(puzzle);
        puzzle.board = *shape;
    };
    document.draft(replace, frameOf(*shape));
    document.commitDraft(Actions::tr("New Shape"));
    parts.board.fitBoard();
}

void lockUnlessEditable(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    auto* locked = new QActionGroup(parts.window);
    locked->setExclusive(false);
    for (QAction* action : {actions.selectAll, actions.invertHoles, actions.shapeFromLetters,
                            actions.shapeFromPicture, actions.hardest}) {
        locked->addAction(action);
    }
    follow(actions, parts.workspace, &Workspace::modeChanged, [parts, locked] {
        for (QActionGroup* group : {locked, parts.actions.brushTool->actionGroup(),
                                    parts.actions.noSymmetry->actionGroup()}) {
            group->setEnabled(parts.workspace.canEdit());
        }
    });
}

} // namespace

bool copySelection(const WindowParts& parts) {
    Editor& editor = parts.workspace.editor();
    if (editor.selection().isEmpty()) {
        return false;
    }
    const Clip clip = editor.selection().copy();
    auto* data = new QMimeData;
    data->setData(clipFormat, QByteArray::fromStdString(clip.write()));
    data->setText(QString::fromStdString(writePuzzleFile(clip.part)));
    QGuiApplication::clipboard()->setMimeData(data);
    parts.tell(Actions::tr("The selection was copied."));
    return true;
}

bool pasteSelection(const WindowParts& parts) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr || !data->hasFormat(clipFormat)) {
        return false;
    }
    if (!parts.files.mayEditBoard()) {
        return true;
    }
    try {
        Clip clip = Clip::read(data->data(clipFormat).toStdString());
        const Square middle = parts.board.squareAt(parts.board.rect().center());
        Editor& editor = parts.workspace.editor();
        editor.beginSelecting();
        editor.selection().paste(std::move(clip), parts.board.pointedSquare().value_or(middle));
        parts.board.setFocus();
    } catch (const InputError& error) {
        parts.files.notify(
            Actions::tr("The copied selection cannot be read. %1").arg(translated(error.cause())));
    }
    return true;
}

void bindShapes(const WindowParts& parts) {
    const Actions& actions = parts.actions;
    bindSymmetry(actions, parts.workspace.editor());
    bindSelecting(parts);
    onTrigger(actions.invertHoles,
              [parts] { invertHolesOf(parts.workspace, parts.actions.invertHoles->iconText()); });
    onTrigger(actions.shapeFromLetters,
              [parts] { takeShape(parts, askForShapeOfLetters(parts.window)); });
    onTrigger(actions.shapeFromPicture, [parts] { parts.files.choosePicture(); });
    QObject::connect(&parts.files, &FileCommands::pictureRead, parts.window,
                     [parts](const Silhouette& picture) {
                         takeShape(parts, askForShapeOfPicture(parts.window, picture));
                     });
    lockUnlessEditable(parts);
}

} // namespace caracole
