#include "app/widgets/panels/caption.h"

#include "app/common/argument_text.h"
#include "app/common/wording.h"
#include "app/control/stepping.h"
#include "app/control/workspace.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/appearance.h"
#include "app/widgets/panels/transport_bar.h"
#include "app/widgets/play/coach_card.h"
#include "app/widgets/play/play_panel.h"
#include "solver/puzzles/registry.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTextDocument>

namespace caracole {
namespace {

/// What the class reads, in four sizes of type.
struct Slide {
    QString heading;
    QString headline{};
    /// Markup.
    QString body{};
    QString footnote{};
};

QString markupOf(const QString& text) {
    return text.toHtmlEscaped().replace('\n', "<br>");
}

/// Where the lesson stands, and how it goes on.
QString guidance(Workspace& workspace) {
    QStringList lines;
    if (workspace.book().size() > 1 && !workspace.document().hasGuest()) {
        lines << translated(phrase("Verdict", "Puzzle %1 of %2")
                                .arg(workspace.document().page() + 1)
                                .arg(workspace.book().size()));
    }
    lines << translated(workspace.isForPupil()
                            ? phrase("Verdict", "Esc leaves the full screen.")
                            : phrase("Verdict", "Page Down shows the answer, and Esc leaves."));
    return lines.join(" · ");
}

Slide slideForAsking(Workspace& workspace) {
    const SolveController& solver = workspace.solver();
    const Puzzle& puzzle = workspace.puzzle();
    Slide slide{headingFor(puzzle),
                {},
                markupOf(taskText(puzzle)),
                (unusualPieceLabel(puzzle) + '\n' + guidance(workspace)).trimmed()};
    if (!solver.problems().empty()) {
        slide.footnote = translated(solver.problems().front());
    } else if (solver.state() == SolveController::State::Searching && !solver.outcome().solution) {
        slide.footnote = translated(phrase("Verdict", "Searching…"));
    }
    return slide;
}

Slide slideForWatching(Workspace& workspace) {
    const Puzzle& puzzle = workspace.puzzle();
    const Outcome& outcome = workspace.solver().outcome();
    const Playback& playback = workspace.playback();
    // A class must not take an unproved or outdated route for the best one.
    Slide slide{headingFor(puzzle), translated(phrase("Verdict", "A better solution is known"))};
    if (!workspace.hasBetterSolution() && outcome.length) {
        slide.headline = translated(phrase("Verdict", "%1: %2")
                                        .arg(statusLabel(puzzle, outcome.status()).toStdString())
                                        .arg(lengthLabel(puzzle, *outcome.length).toStdString()));
    }
    QString position = positionText(workspace, playback.step());
    if (playback.step() > 0) {
        const Move move = playback.timeline()->solution().moves[playback.step() - 1];
        position += '\n' + QString::fromStdString(
                               puzzle.board.name(move.from) +
                               (playback.timeline()->captures(playback.step() - 1) ? "×" : "–") +
                               puzzle.board.name(move.to));
    } else {
        position += "\n\u00a0"; // so that the lines stay where they are
    }
    slide.body = markupOf(position);
    for (const Finding& finding : typeOf(puzzle).findings(puzzle, outcome)) {
        slide.headline += finding.text.isEmpty() ? QString() : '\n' + translated(finding.text);
    }
    return slide;
}

Slide slideForExplaining(Workspace& workspace) {
    const Explanation::Step* step = workspace.explainer().stepOnShow();
    return {whyHeading(workspace.puzzle(), workspace.solver().outcome()),
            {},
            step != nullptr ? richText(*step) : QString(),
            step != nullptr ? positionText(workspace, stepping::step(workspace)) : QString()};
}

Slide slideForPlaying(Workspace& workspace) {
    const QString advice = adviceFor(workspace.player());
    return {headingFor(workspace.puzzle()),
            advice.isEmpty() ? translated(remarksOn(workspace).headline) : advice,
            markupOf(taskText(workspace.puzzle())),
            lengthLabel(workspace.puzzle(), workspace.player().attempt()->game().length()) + '\n' +
                guidance(workspace)};
}

Slide slideFor(Workspace& workspace) {
    switch (workspace.mode()) {
    case Mode::Watch:
        return slideForWatching(workspace);
    case Mode::Play:
        return slideForPlaying(workspace);
    case Mode::Why:
        return slideForExplaining(workspace);
    case Mode::Edit:
        break;
    }
    return slideForAsking(workspace);
}

/// The views, and while presenting the words beside them or below, whichever leaves them larger.
class Lectern final : public QWidget {
public:
    Lectern(QWidget* views, const WindowParts& parts)
        : workspace_(parts.workspace), graph_(parts.actions.moveGraph), caption_(new QLabel),
          layout_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
        caption_->setObjectName("caption");
        caption_->setTextFormat(Qt::RichText);
        caption_->setWordWrap(true);
        caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        caption_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        layout_->setContentsMargins({});
        layout_->setSpacing(0);
        layout_->addWidget(views, 1);
        layout_->addWidget(caption_);
        caption_->hide();
        connect(&workspace_, &Workspace::modeChanged, this, &Lectern::refresh);
        connect(&workspace_, &Workspace::answerChanged, this, &Lectern::refresh);
        connect(&workspace_.playback(), &Playback::stateChanged, this, &Lectern::refresh);
        connect(&workspace_.player(), &Player::changed, this, &Lectern::refresh);
        connect(&workspace_.explainer(), &Explainer::changed, this, &Lectern::refresh);
        connect(graph_, &QAction::toggled, this, &Lectern::refresh);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        caption_->setVisible(workspace_.isPresenting());
        if (workspace_.isPresenting()) {
            write(slideFor(workspace_), placeCaption());
        }
    }

    /// Returns the caption's size.
    QSize placeCaption() {
        const Board& board = workspace_.puzzle().board;
        const double across = board.columns() * (graph_->isChecked() ? 2 : 1);
        const auto squareIn = [&](double wide, double high) {
            return std::min(wide / across, high / board.rows());
        };
        const double unused = width() - height() * across / board.rows();
        const int beside = qRound(std::clamp(unused, width() * 0.33, width() * 0.48));
        const int below = qRound(height() * 0.32);
        const bool isBeside =
            squareIn(width() - beside, height()) >= squareIn(width(), height() - below) * 0.85;
        layout_->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        layout_->setStretch(0, isBeside ? width() - beside : height() - below);
        layout_->setStretch(1, isBeside ? beside : below);
        return isBeside ? QSize(beside, height()) : QSize(width(), below);
    }

    /// In the largest type that fits, up to a size that suits the screen.
    void write(const Slide& slide, QSize room) {
        constexpr int smallestType = 11;
        const int margin = height() / 28;
        caption_->setMargin(margin);
        QTextDocument trial;
        trial.setDocumentMargin(0);
        trial.setDefaultFont(caption_->font());
        trial.setTextWidth(room.width() - 2 * margin);
        QString text;
        for (int size = std::max(smallestType, height() / 25); size >= smallestType;
             size -= 1 + size / 16) {
            text = markupAt(slide, size);
            trial.setHtml(text);
            if (trial.size().height() <= room.height() - 2 * margin &&
                trial.idealWidth() <= trial.textWidth()) {
                break;
            }
        }
        caption_->setText(text);
    }

    QString markupAt(const Slide& slide, int size) const {
        const auto block = [&](const QString& markup, double scale, const QString& style) {
            return markup.isEmpty()
                       ? QString()
                       : QString("<div style='font-size:%1px; margin-bottom:%2px; %3'>%4</div>")
                             .arg(QString::number(qRound(size * scale)), QString::number(size / 3),
                                  style, markup);
        };
        return block(markupOf(slide.heading), 1.4, "font-weight:bold") +
               block(markupOf(slide.headline), 1.15,
                     "font-weight:bold; color:" + palette().color(QPalette::Highlight).name()) +
               block(slide.body, 1, {}) +
               block(markupOf(slide.footnote), 0.7,
                     "color:" + currentBoardTheme().coordinates.name());
    }

    Workspace& workspace_;
    QAction* graph_;
    QLabel* caption_;
    QBoxLayout* layout_;
};

} // namespace

QWidget* withCaption(QWidget* views, const WindowParts& parts) {
    return new Lectern(views, parts);
}

} // namespace caracole
