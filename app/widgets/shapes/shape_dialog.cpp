#include "app/widgets/shapes/shape_dialog.h"

#include "app/widgets/board/board_picture.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace caracole {
namespace {

class ShapeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ShapeDialog)

public:
    ShapeDialog(QWidget* parent, const QString& title, Silhouette silhouette, int rows)
        : QDialog(parent), silhouette_(std::move(silhouette)), form_(new QFormLayout),
          preview_(new BoardPicture(tr("Preview"), {560, 340})),
          rows_(spinBox(1, Board::largestSide, "shapeRows")),
          threshold_(directSlider("threshold", tr("Threshold"))),
          inverts_(new QCheckBox(tr("&Exchange squares and holes"))), summary_(paragraph("muted")),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle(title);
        summary_->setObjectName("shapeSummary");
        inverts_->setObjectName("invertShape");
        rows_->setValue(rows);
        rows_->setKeyboardTracking(true);
        threshold_->setRange(1, 99);
        threshold_->setValue(Silhouette::Cut().threshold);
        threshold_->setFocusPolicy(Qt::StrongFocus);
        threshold_->setToolTip(tr("Further right, the figure gets thinner"));
        buttons_->button(QDialogButtonBox::Ok)->setText(tr("Replace the Board"));
        addField(*form_, tr("&Rows"), rows_);
        addField(*form_, tr("&Threshold"), threshold_);
        form_->addRow(QString(), inverts_);

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 16, 16, 12);
        column->setSpacing(10);
        column->addLayout(form_);
        column->addWidget(preview_, 1);
        column->addWidget(summary_);
        column->addWidget(buttons_);

        connect(rows_, &QSpinBox::valueChanged, this, &ShapeDialog::refresh);
        connect(threshold_, &QSlider::valueChanged, this, &ShapeDialog::refresh);
        connect(inverts_, &QCheckBox::toggled, this, &ShapeDialog::refresh);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        rows_->setFocus();
    }

    void addLetterField() {
        constexpr int mostLetters = 40;
        letters_ = new QLineEdit;
        letters_->setObjectName("shapeLetters");
        letters_->setMaxLength(mostLetters);
        addField(*form_, tr("&Letters"), letters_, 0);
        connect(letters_, &QLineEdit::textChanged, this, [this](const QString& text) {
            silhouette_ = Silhouette::ofLetters(text);
            refresh();
        });
        letters_->setFocus();
    }

    std::optional<Board> ask() {
        orderTabs(*this);
        refresh();
        const bool isTaken = exec() == Accepted && preview_->puzzle();
        return isTaken ? std::optional(preview_->puzzle()->board) : std::nullopt;
    }

private:
    void refresh() {
        const std::optional<Board> board =
            silhouette_.board({rows_->value(), threshold_->value(), inverts_->isChecked()});
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(board.has_value());
        if (!board) {
            preview_->setPuzzle(std::nullopt);
            summary_->setText(letters_ != nullptr && letters_->text().trimmed().isEmpty()
                                  ? tr("Type a letter, a word or a sign such as ♥.")
                                  : tr("No square is left. Try more rows or another threshold."));
            return;
        }
        preview_->setPuzzle(
            Puzzle{.type = puzzleTypes().front()->description().id, .board = *board});
        summary_->setText(tr("%1 × %2, with %Ln square(s)", nullptr, board->squareCount())
                              .arg(board->rows())
                              .arg(board->columns()));
    }

    Silhouette silhouette_;
    QFormLayout* form_;
    BoardPicture* preview_;
    QSpinBox* rows_;
    QSlider* threshold_;
    QCheckBox* inverts_;
    QLabel* summary_;
    QDialogButtonBox* buttons_;
    QLineEdit* letters_ = nullptr;
};

} // namespace

std::optional<Board> askForShapeOfLetters(QWidget* parent) {
    ShapeDialog dialog(parent, ShapeDialog::tr("Shape from Letters"), {}, Silhouette::Cut().rows);
    dialog.addLetterField();
    return dialog.ask();
}

std::optional<Board> askForShapeOfPicture(QWidget* parent, const Silhouette& picture) {
    constexpr int usualSide = 32;
    return ShapeDialog(parent, ShapeDialog::tr("Shape from a Picture"), picture,
                       picture.rowsToFit(usualSide))
        .ask();
}

} // namespace caracole
