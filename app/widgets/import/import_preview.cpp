#include "app/widgets/import/import_preview.h"

#include "app/common/wording.h"
#include "app/control/document_file.h"
#include "app/widgets/board/board_picture.h"
#include "app/widgets/import/legend_form.h"
#include "app/widgets/kit/controls.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

namespace caracole {
namespace {

/// What the user should settle or know before they accept a reading.
QString warningAbout(const Reading& reading) {
    QStringList sentences;
    if (const std::optional<Doubt>& doubt = reading.interpretation->doubt) {
        sentences +=
            (doubt->about == Doubt::About::Type
                 ? ImportPreview::tr("%1 Check the type and the legend, which are only a guess.")
                 : ImportPreview::tr("%1 Check the legend, which is only a guess."))
                .arg(translated(doubt->cause()));
    }
    // Under a wrong guess, this is also why the board or its goal is missing from the picture.
    if (const auto& fault = reading.unfinished ? reading.unfinished : reading.illegalMove) {
        sentences += translated(fault->cause());
    }
    return sentences.join(' ');
}

} // namespace

bool ImportPreview::isNeededFor(const Reading& reading) {
    const auto& how = reading.interpretation;
    return how && (how->doubt || how->source != Interpretation::Source::Fen);
}

std::optional<Reading> ImportPreview::confirm(QWidget* parent, std::string_view text,
                                              Reading reading) {
    ImportPreview preview(parent, text, std::move(reading));
    return preview.exec() == Accepted ? std::optional(std::move(preview.reading_)) : std::nullopt;
}

ImportPreview::ImportPreview(QWidget* parent, std::string_view text, Reading reading)
    : QDialog(parent), text_(text), reading_(std::move(reading)),
      start_(new BoardPicture(tr("The board as read"))),
      goal_(new BoardPicture(tr("The goal as read"))),
      startCaption_(plainLabel(tr("Start"), "section")),
      goalCaption_(plainLabel(tr("Goal"), "section")), type_(typeBox("importType")),
      legendHeading_(plainLabel(tr("Legend"), "section")), legend_(new LegendForm),
      doubt_(paragraph()), remarks_(paragraph("muted")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Check the Board"));
    doubt_->setObjectName("advice");
    doubt_->setMargin(10);
    remarks_->setObjectName("remarks");

    auto* middle = new QHBoxLayout;
    middle->setSpacing(16);
    middle->addLayout(makePictures(), 2);
    middle->addLayout(makeControls(), 1);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->addLayout(middle, 1);
    column->addWidget(doubt_);
    column->addWidget(remarks_);
    column->addWidget(buttons_);

    connect(type_, &QComboBox::activated, this, [this] { readAgain(std::nullopt); });
    connect(legend_, &LegendForm::edited, this, [this] { readAgain(legend_->legend()); });
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showLegend();
    showReading();
    type_->setFocus();
    resize(780, 540);
}

QLayout* ImportPreview::makePictures() {
    auto* grid = new QGridLayout;
    grid->addWidget(startCaption_, 0, 0);
    grid->addWidget(goalCaption_, 0, 1);
    grid->addWidget(start_, 1, 0);
    grid->addWidget(goal_, 1, 1);
    return grid;
}

QLayout* ImportPreview::makeControls() {
    type_->setCurrentIndex(type_->findData(QString::fromStdString(reading_.puzzle.type)));
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(plainLabel(tr("Puzzle type"), "section"));
    column->addWidget(type_);
    column->addSpacing(8);
    column->addWidget(legendHeading_);
    column->addWidget(legend_, 1);
    return column;
}

void ImportPreview::readAgain(const std::optional<Legend>& legend) {
    const Hints hints{.type = type_->currentData().toString().toStdString(),
                      .legend = legend.value_or(Legend()),
                      .allowsDoubt = true};
    legend_->setEnabled(legend.has_value()); // another type brings another legend
    rereading_.start(
        [text = QString::fromUtf8(text_.data(), std::ssize(text_)), hints](
            const Background::StopFlag& /*stop*/) { return DocumentFile::fromText(text, hints); },
        [this, isGuessed = !legend](DocumentFile::Opened opened) {
            if (opened.failure.isEmpty()) {
                takeReading(std::move(opened.readings.front()));
            } else {
                showFailure(opened.failure);
            }
            if (isGuessed) {
                legend_->setEnabled(true);
                showLegend();
            }
        });
}

// Open must not take the reading of earlier choices.
void ImportPreview::accept() {
    rereading_.finish();
    if (buttons_->button(QDialogButtonBox::Open)->isEnabled()) {
        QDialog::accept();
    }
}

void ImportPreview::takeReading(Reading reading) {
    if (!reading.interpretation) {
        reading.interpretation = std::make_shared<Interpretation>();
    }
    reading_ = std::move(reading);
    showReading();
}

void ImportPreview::showFailure(const QString& why) {
    start_->setPuzzle(std::nullopt);
    goal_->setPuzzle(std::nullopt);
    setAnnouncedText(doubt_, why);
    remarks_->clear();
    buttons_->button(QDialogButtonBox::Open)->setEnabled(false);
}

void ImportPreview::showLegend() {
    const bool isRead = buttons_->button(QDialogButtonBox::Open)->isEnabled();
    const Legend legend = isRead ? reading_.interpretation->legend : Legend();
    legend_->setLegend(legend, typeOf(reading_.puzzle).description());
    legendHeading_->setVisible(!legend.empty());
    QWidget* previous = type_;
    for (QWidget* chooser : legend_->findChildren<QComboBox*>()) {
        setTabOrder(std::exchange(previous, chooser), chooser);
    }
}

void ImportPreview::showReading() {
    const Puzzle& puzzle = reading_.puzzle;
    start_->setPuzzle(Puzzle{
        .type = puzzle.type,
        .board = puzzle.board,
        .options = puzzle.options,
        .solution = reading_.illegalMove || reading_.unfinished ? Solution() : puzzle.solution});
    const std::optional<Board> goal = typeOf(puzzle).goal(puzzle);
    if (goal) {
        goal_->setPuzzle(Puzzle{.type = puzzle.type, .board = *goal, .options = puzzle.options});
    }
    for (QWidget* widget : QWidgetList{startCaption_, goalCaption_, goal_}) {
        widget->setVisible(goal.has_value());
    }
    setAnnouncedText(doubt_, warningAbout(reading_));
    remarks_->setText((QStringList(readingSummary(reading_)) + readingRemarks(reading_)).join(' '));
    buttons_->button(QDialogButtonBox::Open)->setEnabled(true);
}

} // namespace caracole
