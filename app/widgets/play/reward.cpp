#include "app/widgets/play/reward.h"

#include "app/widgets/board/board_mode.h"
#include "app/widgets/board/board_view.h"
#include "app/widgets/book/book_model.h"
#include "app/widgets/files/file_commands.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/kit/announcements.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/star_row.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRandomGenerator>
#include <QVariantAnimation>

namespace caracole {
namespace {

class EarnedStars final : public QWidget {
public:
    EarnedStars() { setFixedHeight(52); }

    void setEarned(double earned) {
        earned_ = earned;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const int width = mostStars * height();
        paintStarRow(painter, QRect((this->width() - width) / 2, 0, width, height()), earned_,
                     palette());
    }

private:
    double earned_ = 0;
};

/// Small stars that burst from the last square, over the board.
class Sparks final : public QWidget {
public:
    explicit Sparks(BoardView& board) : QWidget(&board), board_(board) {
        setObjectName("sparks");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
    }

    void burst(Square from, int count) {
        from_ = from;
        count_ = count;
        setProgress(0);
        show();
    }

    void setProgress(double progress) {
        progress_ = progress;
        setGeometry(board_.rect());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        // The piece arrives first.
        constexpr double wait = 0.15;
        const double time = (progress_ - wait) / (1 - wait);
        if (time <= 0) {
            return;
        }
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(std::min(1.0, 3 * (1 - time)));
        painter.setPen(QPen(starGold().darker(150), 1));
        const double reach = 0.42 * std::min(width(), height());
        const double flown = QEasingCurve(QEasingCurve::OutCubic).valueForProgress(time);
        const QPointF origin =
            board_.boardGeometry().centreOf(from_) + QPointF(0, 0.3 * reach * time * time);
        QRandomGenerator lot(1); // the same sparks in every frame
        for (int spark = 0; spark < count_; ++spark) {
            const double distance = reach * (0.35 + lot.bounded(0.65)) * flown;
            painter.resetTransform();
            painter.translate(origin + QLineF::fromPolar(distance, 360.0 * spark / count_).p2());
            painter.rotate((lot.bounded(2.0) - 1) * 300 * time);
            painter.setBrush(starGold().lighter(100 + lot.bounded(40)));
            painter.drawPath(starShape({}, reach * (0.025 + lot.bounded(0.035))));
        }
    }

private:
    BoardView& board_;
    Square from_;
    int count_ = 0;
    double progress_ = 0;
};

class Reward final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Reward)

public:
    explicit Reward(const WindowParts& parts)
        : parts_(parts), stars_(new EarnedStars), remark_(paragraph("muted")),
          sparks_(new Sparks(parts.board)) {
        setObjectName("reward");
        stars_->setObjectName("earnedStars");
        remark_->setObjectName("rewardRemark");
        remark_->setAlignment(Qt::AlignHCenter);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(stars_);
        column->addWidget(remark_);
        const auto addButton = [&](QAction* action, const char* role, const char* name) {
            QToolButton* button = toolButton(action, role, Qt::ToolButtonTextOnly);
            button->setObjectName(name);
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            button->setMinimumHeight(34);
            column->addWidget(button);
            return button;
        };
        next_ = addButton(parts.actions.nextPuzzle, "primary", "goOn");
        addButton(parts.actions.another, "outlined", "oneMore");
        course_ = addButton(wayToCourse(parts.actions, this), "outlined", "toCourse");
        hide();

        animation_.setStartValue(0.0);
        animation_.setEndValue(1.0);
        animation_.setDuration(1400);
        connect(&animation_, &QVariantAnimation::valueChanged, this, &Reward::showFrame);
        connect(&animation_, &QVariantAnimation::finished, sparks_, &QWidget::hide);
        Workspace& workspace = parts.workspace;
        connect(&workspace.scorekeeper(), &Scorekeeper::changed, this, &Reward::refresh);
        connect(&workspace.scorekeeper(), &Scorekeeper::won, this, &Reward::celebrate);
        connect(&workspace, &Workspace::modeChanged, this, &Reward::refresh);
        parts.board.installEventFilter(this);
    }

    // Enter goes on, unless it is still held down from the winning move.
    bool eventFilter(QObject* /*board*/, QEvent* event) override {
        const auto* key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool goesOn = key != nullptr && isEnter(*key) && !key->isAutoRepeat() &&
                            earned() > 0 && parts_.actions.nextPuzzle->isEnabled();
        if (goesOn) {
            parts_.actions.nextPuzzle->trigger();
        }
        return goesOn;
    }

private:
    int earned() const {
        return parts_.workspace.hidesAnswer() ? parts_.workspace.scorekeeper().stars() : 0;
    }

    void refresh() {
        setVisible(earned() > 0);
        if (earned() == 0) {
            animation_.stop();
            sparks_->hide();
            return;
        }
        const bool goesOn = parts_.actions.nextPuzzle->isEnabled();
        next_->setVisible(goesOn);
        course_->setVisible(!goesOn && !parts_.workspace.isForPupil());
        stars_->setAccessibleName(BookModel::tr("%n star(s)", nullptr, earned()));
        setOptionalText(remark_, remark());
        showFrame();
    }

    QString remark() const {
        Workspace& workspace = parts_.workspace;
        QStringList sentences;
        if (workspace.scorekeeper().help() == Help::Shown) {
            sentences << tr("Now try it by yourself.");
        } else if (workspace.scorekeeper().help() == Help::Some) {
            sentences << tr(
                "You had help or saw the answer today. Come back tomorrow for all three stars.");
        }
        if (workspace.book().size() > 1 && !workspace.neighbour(1)) {
            sentences << tr("That was the last one. You have %1.")
                             .arg(starTally(workspace.book(), workspace.scorekeeper()));
        }
        return sentences.join(' ');
    }

    void celebrate() {
        announce(this, stars_->accessibleName());
        if (earned() == 0 || parts_.settings.get(setting::reducedMotion)) {
            return;
        }
        constexpr int sparksPerStar = 11;
        if (parts_.workspace.scorekeeper().help() != Help::Shown) {
            sparks_->burst(parts_.workspace.player().attempt()->played().moves.back().to,
                           sparksPerStar * earned());
        }
        animation_.start();
        showFrame();
    }

    void showFrame() {
        const double progress = animation_.state() == QAbstractAnimation::Running
                                    ? animation_.currentValue().toDouble()
                                    : 1;
        stars_->setEarned(std::min<double>(earned(), progress * (mostStars + 1) - 0.5));
        sparks_->setProgress(progress);
    }

    WindowParts parts_;
    EarnedStars* stars_;
    QLabel* remark_;
    Sparks* sparks_;
    QToolButton* next_ = nullptr;
    QToolButton* course_ = nullptr;
    QVariantAnimation animation_;
};

} // namespace

QWidget* makeReward(const WindowParts& parts) {
    return new Reward(parts);
}

} // namespace caracole
