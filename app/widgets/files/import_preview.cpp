#include "app/widgets/files/import_preview.h"

#include "app/common/wording.h"
#include "app/control/document_file.h"
#include "app/widgets/board/board_picture.h"
#include "app/widgets/files/legend_form.h"
#include "app/widgets/kit/controls.h"
#include "solver/format/reader.h"
#include "solver/puzzles/registry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

namespace caracole {
namespace {

QString adviceOn(Doubt::About subject) {
    switch (subject) {
    case Doubt::About::Type:
        return ImportPreview::tr("%1 Check the type and the legend, which are only a guess.");
    case Doubt::About::Piece:
        return ImportPreview::tr("%1 Check the piece, which is only a guess: a Hidato is for the "
                                 "king, and a Numbrix for the wazir.");
    case Doubt::About::Text:
        return "%1";
    default:
        return ImportPreview::tr("%1 Check the legend, which is only a guess.");
    }
}

/// What the user should settle or know before they accept a reading.
QString warningAbout(const Reading& reading) {
    QStringList sentences;
    if (const std::optional<Doubt>& doubt = reading.interpretation->doubt) {
        sentences += adviceOn(doubt->about).arg(translated(doubt->cause()));
    }
    // Under a wrong guess, this is also why the board or its goal is missing from the picture.
    if (const auto& fault = reading.unfinished ? reading.unfinished : reading.illegalMove) {
        sentences += translated(fault->cause());
    }
    return sentences.join(' ');
}

} // namespace

std::vector<Reading> ImportPreview::confirm(QWidget* parent, std::string_view text,
                                            std::vector<Reading> readings) {
    if (readings.empty() || !readings.front().interpretation) {
        return readings;
    }
    ImportPreview preview(parent, text, std::move(readings));
    return preview.exec() == Accepted ? std::move(preview.readings_) : std::vector<Reading>();
}

ImportPreview::ImportPreview(QWidget* parent, std::string_view text, std::vector<Reading> readings)
    : QDialog(parent), text_(text), readings_(std::move(readings)),
      wantsChessmen_(readings_.front().interpretation->isChess),
      start_(new BoardPicture(tr("The board as read"))),
      goal_(new BoardPicture(tr("The goal as read"))),
      startCaption_(plainLabel(tr("Start"), "section")),
      goalCaption_(plainLabel(tr("Goal"), "section")), type_(typeBox("importType")),
      pieceHeading_(plainLabel(tr("Piece"), "section")), piece_(new QComboBox),
      chessmen_(new QCheckBox(tr("Keep the chess pieces as they are"))),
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

    const auto readAsShownType = [this](const std::optional<Legend>& legend) {
        chosenType_ = type_->currentData().toString().toStdString();
        readAgain(legend);
    };
    connect(type_, &QComboBox::activated, this, [=, this] {
        chosenPiece_.reset();
        readAsShownType(std::nullopt);
    });
    connect(piece_, &QComboBox::activated, this, [this] {
        chosenPiece_ = Piece::parse(piece_->currentData().toString().toStdString());
        readAgain(std::nullopt);
    });
    connect(legend_, &LegendForm::edited, this, [=, this] { readAsShownType(legend_->legend()); });
    connect(chessmen_, &QCheckBox::clicked, this, [this](bool isOn) {
        wantsChessmen_ = isOn;
        readAgain(std::nullopt);
    });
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
    piece_->setObjectName("importPiece");
    piece_->setAccessibleName(pieceHeading_->text());
    chessmen_->setObjectName("importChessmen");
    chessmen_->setToolTip(tr("Otherwise one kind of piece moves, and the rest become pawns to "
                             "take, blockers or holes"));
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(plainLabel(tr("Puzzle type"), "section"));
    column->addWidget(type_);
    column->addWidget(chessmen_);
    column->addSpacing(8);
    column->addWidget(pieceHeading_);
    column->addWidget(piece_);
    column->addWidget(legendHeading_);
    column->addWidget(legend_, 1);
    return column;
}

void ImportPreview::readAgain(const std::optional<Legend>& legend) {
    const Hints hints{.type = chosenType_,
                      .legend = legend.value_or(Legend()),
                      .chessmen = wantsChessmen_ ? Chessmen::Everywhere : Chessmen::Nowhere,
                      .allowsDoubt = true,
                      .piece = chosenPiece_};
    legend_->setEnabled(legend.has_value()); // another type brings another legend
    rereading_.start(
        [text = QString::fromUtf8(text_.data(), std::ssize(text_)), hints](
            const Background::StopFlag& /*stop*/) { return DocumentFile::fromText(text, hints); },
        [this, isGuessed = !legend](DocumentFile::Opened opened) {
            if (opened.failure.isEmpty()) {
                takeReadings(std::move(opened.readings));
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

void ImportPreview::takeReadings(std::vector<Reading> readings) {
    readings_ = std::move(readings);
    if (!readings_.front().interpretation) {
        readings_.front().interpretation = std::make_shared<Interpretation>();
    }
    showReading();
}

void ImportPreview::showFailure(const QString& why) {
    start_->setPuzzle(std::nullopt);
    goal_->setPuzzle(std::nullopt);
    setAnnouncedText(doubt_, why);
    remarks_->clear();
    buttons_->button(QDialogButtonBox::Open)->setEnabled(false);
}

void ImportPreview::showChoices() {
    const Reading& reading = readings_.front();
    const std::optional<Casting>& casting = typeOf(reading.puzzle).description().casting;
    type_->setCurrentIndex(type_->findData(QString::fromStdString(reading.puzzle.type)));
    chessmen_->setChecked(reading.interpretation->isChess);
    chessmen_->setEnabled(casting && (!casting->isAlwaysChess || chosenType_.empty()));
    chessmen_->setVisible(reading.interpretation->couldBeChess || wantsChessmen_);
}

void ImportPreview::showPiece() {
    const Puzzle& puzzle = readings_.front().puzzle;
    const Option* option =
        puzzle.clues.empty() ? nullptr : typeOf(puzzle).description().option("piece");
    pieceHeading_->setVisible(option != nullptr);
    piece_->setVisible(option != nullptr);
    if (option != nullptr) {
        piece_->clear();
        for (const Option::Choice& choice : option->choices) {
            piece_->addItem(translated(choice.label), QString::fromStdString(choice.value));
        }
        piece_->setCurrentIndex(piece_->findData(QString::fromStdString(option->valueIn(puzzle))));
    }
}

void ImportPreview::showLegend() {
    const bool isRead = buttons_->button(QDialogButtonBox::Open)->isEnabled();
    const Legend legend = isRead ? legendToShow(readings_.front()) : Legend();
    legend_->setLegend(legend, menOf(readings_.front().puzzle));
    legendHeading_->setVisible(!legend.empty());
    QWidget* previous = piece_;
    setTabOrder(type_, chessmen_);
    setTabOrder(chessmen_, piece_);
    for (QWidget* chooser : legend_->findChildren<QComboBox*>()) {
        setTabOrder(std::exchange(previous, chooser), chooser);
    }
}

void ImportPreview::showReading() {
    const Reading& reading = readings_.front();
    const Puzzle& puzzle = reading.puzzle;
    showChoices();
    showPiece();
    start_->setPuzzle(Puzzle{
        .type = puzzle.type,
        .board = puzzle.board,
        .options = puzzle.options,
        .men = puzzle.men,
        .clues = puzzle.clues,
        .solution = reading.illegalMove || reading.unfinished ? Solution() : puzzle.solution});
    const std::optional<Board> goal = typeOf(puzzle).goal(puzzle);
    if (goal) {
        goal_->setPuzzle(Puzzle{
            .type = puzzle.type, .board = *goal, .options = puzzle.options, .men = puzzle.men});
    }
    for (QWidget* widget : QWidgetList{startCaption_, goalCaption_, goal_}) {
        widget->setVisible(goal.has_value());
    }
    setAnnouncedText(doubt_, warningAbout(reading));
    QStringList remarks = QStringList(readingSummary(reading)) + readingRemarks(reading);
    if (readings_.size() > 1) {
        remarks += tr("This is the first of %n position(s), and your choices hold for all.",
                      nullptr, static_cast<int>(readings_.size()));
    }
    remarks_->setText(remarks.join(' '));
    buttons_->button(QDialogButtonBox::Open)->setEnabled(true);
}

} // namespace caracole
