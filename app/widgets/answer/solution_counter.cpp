#include "app/common/wording.h"
#include "app/control/background.h"
#include "app/control/settings.h"
#include "app/control/workspace.h"
#include "app/widgets/answer/solution_stepper.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"
#include "app/widgets/window_parts.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"

#include <QCoreApplication>

namespace caracole {
namespace {

struct Tally {
    Count count;
    bool isUnique = false;

    /// Stepping visits one solution of each kind, where they have kinds.
    BigCount stops() const {
        return count.kinds ? count.kinds->solutions.size() : count.solutions.size();
    }
    Solution at(const BigCount& index) const {
        return count.kinds ? count.kinds->solutions[index.convert_to<std::size_t>()]
                           : count.solutions.at(index);
    }
};

/// Most counts that take longer would never end, so the full limits wait for a second request.
Limits brief(Limits limits) {
    limits.seconds = std::min(limits.seconds, 5.0);
    return limits;
}

/// Too long for the headline.
bool isLong(const BigCount& number) {
    return number >= 1'000'000'000'000'000;
}

/// With spaces between the thousands, at which a line can break.
QString inGroups(const BigCount& number) {
    QString digits = QString::fromStdString(number.str());
    for (qsizetype place = digits.size() - 3; place > 0; place -= 3) {
        digits.insert(place, ' ');
    }
    return digits;
}

/// A button until it is asked to count. Then it counts each answer, until it is closed or another
/// puzzle is opened.
class SolutionCounter : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SolutionCounter)

public:
    explicit SolutionCounter(const WindowParts& parts)
        : parts_(parts),
          offer_(toolButton(parts.actions.countSolutions, "quiet", Qt::ToolButtonTextOnly)),
          headline_(paragraph("strong")), detail_(paragraph("muted")),
          stepper_(new SolutionStepper([this](const BigCount& index) { choose(index); })),
          end_(new QAction(this)), endButton_(toolButton(end_)) {
        setObjectName("solutionCounter");
        headline_->setObjectName("solutionCount");
        detail_->setObjectName("howCounted");
        endButton_->setObjectName("endCount");
        endButton_->setIconSize({14, 14});

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->setSpacing(2);
        grid->addWidget(offer_, 0, 0, Qt::AlignLeft);
        grid->addWidget(headline_, 1, 0);
        grid->addWidget(endButton_, 1, 1);
        grid->addWidget(detail_, 2, 0, 1, 2);
        grid->addWidget(stepper_, 3, 0, 1, 2);
        grid->setColumnStretch(0, 1);

        Workspace* workspace = &parts.workspace;
        connect(parts.actions.countSolutions, &QAction::triggered, this, [this] { open(); });
        connect(end_, &QAction::triggered, this, [this] { end(); });
        connect(&workspace->solver(), &SolveController::answerDropped, this, [this] { forget(); });
        connect(&workspace->solver(), &SolveController::changed, this, [this] { follow(); });
        connect(workspace, &Workspace::modeChanged, this, [this] { follow(); });
        connect(&workspace->document(), &Document::replaced, this, [this] { shut(); });
        follow();
    }

private:
    bool canCount() const {
        const Outcome& outcome = parts_.workspace.solver().outcome();
        return outcome.status() == Status::Optimal && !parts_.workspace.hidesAnswer();
    }

    void open() {
        const bool hadFocus = offer_->hasFocus();
        isOpen_ = true;
        if (tally_ && !tally_->count.isExact && canCount()) {
            forget();
            startCounting(parts_.settings.limits());
        }
        follow();
        if (hadFocus) {
            endButton_->setFocus();
        }
    }

    void end() {
        if (background_.isRunning()) {
            background_.stop();
        } else {
            shut();
        }
    }

    void shut() {
        isOpen_ = false;
        forget();
        follow();
    }

    void forget() {
        background_.drop();
        tally_.reset();
    }

    void follow() {
        if (isOpen_ && canCount() && !tally_ && !background_.isRunning()) {
            startCounting(brief(parts_.settings.limits()));
        }
        parts_.actions.countSolutions->setEnabled(canCount());
        setVisible(canCount() && parentWidget() != nullptr);
        offer_->setVisible(!isOpen_);
        headline_->setVisible(isOpen_);
        endButton_->setVisible(isOpen_);
        end_->setIcon(lineIcon(tally_ ? "close" : "stop"));
        end_->setText(tally_ ? tr("Hide the Count") : tr("Stop Counting"));
        headline_->setText(tally_ ? headline(tally_->count) : tr("Counting the solutions…"));
        setOptionalText(detail_, tally_ ? detail(*tally_) : QString());
        stepper_->setVisible(tally_ && tally_->stops() > 1);
    }

    void startCounting(Limits limits) {
        background_.start(
            [puzzle = parts_.workspace.puzzle(), outcome = parts_.workspace.solver().outcome(),
             limits](const Background::StopFlag& stop) {
                Tally tally{countSolutions(puzzle, outcome, {.limits = limits, .stop = &stop})};
                const Likeness likeness = typeOf(puzzle).convention(puzzle).likeness;
                tally.isUnique = isUnique(tally.count, likeness).value_or(false);
                return tally;
            },
            [this](Tally tally) {
                stepper_->reset(tally.stops());
                tally_ = std::move(tally);
                follow();
            });
    }

    QString caveat() const {
        return caveatOnCount(parts_.workspace.puzzle(), parts_.workspace.solver().outcome());
    }

    QString totalOf(const Count& count) const {
        return isLong(count.total) ? roundedCount(count.total.str(), 3, count.isExact, locale())
                                   : locale().toString(count.total.convert_to<qint64>());
    }

    QString headline(const Count& count) const {
        if (count.kinds) {
            const QString number = locale().toString(qint64(count.kinds->solutions.size()));
            return translated(kindsText(*count.kinds, number.toStdString()));
        }
        const QString number = totalOf(count);
        const QString amount = !count.isExact        ? tr("at least %1").arg(number)
                               : isLong(count.total) ? tr("about %1").arg(number)
                                                     : number;
        if (traitsOf(parts_.workspace.puzzle()).hasOneLength) {
            return tr("Solutions: %1").arg(amount);
        }
        if (caveat().isEmpty()) {
            return tr("Optimal solutions: %1").arg(amount);
        }
        const bool seeksMost =
            typeOf(parts_.workspace.puzzle()).description().objective == Objective::Most;
        return (seeksMost ? tr("Longest routes: %1") : tr("Shortest routes: %1")).arg(amount);
    }

    QString detail(const Tally& tally) const {
        const Puzzle& puzzle = parts_.workspace.puzzle();
        const Convention convention = typeOf(puzzle).convention(puzzle);
        QStringList sentences{caveat(), translated(tally.count.whyEnded)};
        if (tally.count.kinds) {
            sentences << translated(reorderingsText(totalOf(tally.count).toStdString(),
                                                    tally.count.isExact, convention.likeness));
            return sentences.join(' ').simplified();
        }
        sentences << translated(convention.howCounted);
        if (tally.count.isExact && isLong(tally.count.total)) {
            sentences.prepend(tr("Exactly %1.").arg(inGroups(tally.count.total)));
        }
        for (const Message& remark : remarksOn(tally.count)) {
            sentences << translated(remark);
        }
        if (tally.isUnique && tally.count.solutions.size() > 1) {
            sentences << translated(convention.uniqueness);
        }
        return sentences.join(' ').simplified();
    }

    // While editing, a route shows as a quiet trail. Anything else shows only once it is played.
    void choose(const BigCount& index) {
        if (!tally_) {
            return;
        }
        Workspace& workspace = parts_.workspace;
        Playback& playback = workspace.playback();
        const bool wasPlaying = playback.isPlaying();
        const bool needsPlaying =
            workspace.mode() == Mode::Watch || !traitsOf(workspace.puzzle()).hasOneWalker;
        const Puzzle& puzzle = workspace.puzzle();
        const Solution chosen = tally_->at(index);
        workspace.showEqualSolution(std::make_shared<Solution>(
            typeOf(puzzle).readableOrder(puzzle, chosen, 0).value_or(chosen)));
        if (wasPlaying) {
            playback.play();
        } else if (needsPlaying) {
            playback.jumpTo(playback.moveCount());
        }
    }

    WindowParts parts_;
    QToolButton* offer_;
    QLabel* headline_;
    QLabel* detail_;
    SolutionStepper* stepper_;
    QAction* end_;
    QToolButton* endButton_;
    bool isOpen_ = false;
    std::optional<Tally> tally_;
    Background background_;
};

} // namespace

QWidget* makeSolutionCounter(const WindowParts& parts) {
    return new SolutionCounter(parts);
}

} // namespace caracole
