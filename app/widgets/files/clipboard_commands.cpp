#include "app/common/argument_text.h"
#include "app/common/post.h"
#include "app/common/wording.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/shapes/shape_commands.h"
#include "app/widgets/window_parts.h"
#include "solver/format/conversion.h"
#include "solver/puzzles/registry.h"

#include <QClipboard>
#include <QGuiApplication>

namespace caracole {
namespace {

void putOnClipboard(const WindowParts& parts, const Conversion& conversion,
                    const QString& confirmation) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(conversion.text));
    const QStringList losses = translatedEach(conversion.losses);
    parts.files.notify(losses.isEmpty() ? QString() : confirmation + ' ' + losses.join(' '));
    parts.tell(confirmation);
}

/// PGN is for taking a whole book to another program. A pupil gets no answers that way.
Conversion bookAsPgn(const WindowParts& parts) {
    const Book& open = parts.workspace.book();
    const Book book = parts.workspace.isForPupil() ? withoutSolutions(open) : open;
    std::vector<Puzzle> puzzles;
    for (const SharedPage& page : book.pages) {
        if (page->fault) {
            return {.refusal = page->fault->cause()};
        }
        puzzles.push_back(page->puzzle);
    }
    return convert(puzzles, TextFormat::Pgn, book.title);
}

bool isMadeOfMoves(TextFormat format) {
    return format == TextFormat::MoveList || format == TextFormat::GroupedMoves ||
           format == TextFormat::StepGrid;
}

void copyAs(const WindowParts& parts, TextFormat format, const QString& confirmation) {
    Puzzle puzzle = parts.workspace.puzzle();
    // A puzzle is copied to be passed on, so its answer stays behind.
    puzzle.solution = isMadeOfMoves(format) ? parts.workspace.activity().movesOnShow() : Solution();
    const Conversion conversion = format == TextFormat::Pgn
                                      ? bookAsPgn(parts)
                                      : convert({&puzzle, 1}, format, {}, inUsersWords);
    if (conversion.refusal) {
        ask(parts.window, translated(phrase("Clipboard", "Nothing was copied.")),
            translated(*conversion.refusal));
        return;
    }
    putOnClipboard(parts, conversion, confirmation);
}

void copyPost(const WindowParts& parts) {
    Workspace& workspace = parts.workspace;
    Outcome outcome = workspace.hidesAnswer() ? Outcome() : workspace.solver().outcome();
    if (outcome.solution && !workspace.hasBetterSolution()) {
        // The setter may have chosen another that is as good.
        outcome.solution = std::make_shared<Solution>(workspace.activity().movesOnShow());
    }
    putOnClipboard(parts, {markdownPost(workspace.puzzle(), outcome)},
                   translated(outcome.status() == Status::Unknown
                                  ? phrase("Clipboard", "The post was copied, without the answer.")
                                  : phrase("Clipboard",
                                           "The post was copied, with the answer in a spoiler.")));
}

void copyAnswer(const WindowParts& parts) {
    const QStringList lines =
        answerLines(parts.workspace.puzzle(), parts.workspace.solver().outcome());
    putOnClipboard(parts, {lines.join('\n').toStdString() + '\n'},
                   translated(phrase("Clipboard", "The verdict was copied.")));
}

void copyArgument(const WindowParts& parts) {
    Workspace& workspace = parts.workspace;
    if (const Explanation* explanation = workspace.explainer().explanation()) {
        const QString heading = whyHeading(workspace.puzzle(), workspace.solver().outcome());
        putOnClipboard(
            parts,
            {(heading + "\n\n" + plainText(*explanation, workspace.puzzle().board)).toStdString()},
            translated(phrase("Clipboard", "The argument was copied.")));
    }
}

void showCopiesThatApply(const Actions& actions, Workspace& workspace) {
    const bool hasMoves = workspace.hidesAnswer() ? workspace.player().canUndo()
                                                  : workspace.playback().timeline() != nullptr;
    actions.copyGroupedMoves->setVisible(hasMoves);
    actions.copySteps->setVisible(hasMoves && traitsOf(workspace.puzzle()).countsSquares());
    actions.copyJudgeInput->setVisible(typeOf(workspace.puzzle()).description().option("limit") !=
                                       nullptr);
    actions.copyArgument->setVisible(workspace.mode() == Mode::Why);
    actions.copyPost->setVisible(workspace.solver().problems().empty());
    actions.copyAnswer->setVisible(!workspace.hidesAnswer() &&
                                   workspace.solver().outcome().status() != Status::Unknown);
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
    onTrigger(parts.actions.copyText, [parts] {
        if (!copySelection(parts)) {
            copyAs(parts, TextFormat::PuzzleFile,
                   translated(phrase("Clipboard", "The puzzle was copied as text.")));
        }
    });
    bindCopy(parts.actions.copyMoves, TextFormat::MoveList,
             phrase("Clipboard", "The moves were copied."));
    bindCopy(parts.actions.copyFen, TextFormat::Fen,
             phrase("Clipboard", "The board was copied as FEN."));
    bindCopy(parts.actions.copyPgn, TextFormat::Pgn,
             phrase("Clipboard", "The puzzles were copied as PGN, with any stored solutions."));
    bindCopy(parts.actions.copyJudgeInput, TextFormat::JudgeInput,
             phrase("Clipboard", "The board was copied as judge input."));
    bindCopy(parts.actions.copyGroupedMoves, TextFormat::GroupedMoves,
             phrase("Clipboard", "The moves were copied."));
    bindCopy(parts.actions.copySteps, TextFormat::StepGrid,
             phrase("Clipboard", "The route was copied as step numbers."));
    bindCopy(parts.actions.copyDiagram, TextFormat::Diagram,
             phrase("Clipboard", "The board was copied as a diagram."));
    onTrigger(parts.actions.copyPost, [parts] { copyPost(parts); });
    onTrigger(parts.actions.copyArgument, [parts] { copyArgument(parts); });
    onTrigger(parts.actions.copyAnswer, [parts] { copyAnswer(parts); });
    const auto refresh = [parts] { showCopiesThatApply(parts.actions, parts.workspace); };
    follow(parts.actions, parts.workspace, &Workspace::answerChanged, refresh);
    follow(parts.actions, parts.workspace, &Workspace::modeChanged, refresh);
    follow(parts.actions, parts.workspace.player(), &Player::changed, refresh);
    onTrigger(parts.actions.paste, [parts] {
        if (!pasteSelection(parts)) {
            paste(parts, std::nullopt);
        }
    });
    onTrigger(parts.actions.addClipboard,
              [parts] { paste(parts, parts.workspace.document().page() + 1); });
}

} // namespace caracole
