#include "app/widgets/export/export_dialog.h"
#include "app/render/scene_painter.h"

#include "app/control/workspace.h"
#include "app/export/animation.h"
#include "app/export/captions.h"
#include "app/export/exporter.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>

#include <algorithm>

namespace caracole {

using exporting::Moment;
using exporting::Product;

namespace {

/// Stands for 16:9 in the list of widths.
constexpr int slideWidth = 1920;

template <typename Enum> std::pair<QString, QVariant> enumChoice(const QString& text, Enum value) {
    return {text, static_cast<int>(value)};
}

template <typename Enum> Enum chosenIn(const QComboBox* box) {
    return static_cast<Enum>(box->currentData().toInt());
}

} // namespace

ExportDialog::ExportDialog(const WindowParts& parts)
    : OutputDialog(parts), products_(new QActionGroup(this)), fields_(new QFormLayout),
      reveal_(new QCheckBox(tr("Show the &answer"))), note_(paragraph("muted")) {
    setWindowTitle(tr("Export"));
    reveal_->setObjectName("reveal");
    note_->setObjectName("exportNote");
    fields_->setVerticalSpacing(8);
    auto* column = new QVBoxLayout(form());
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addLayout(makeProductBar());
    column->addWidget(reveal_);
    column->addLayout(fields_);
    column->addWidget(note_);
    column->addStretch(1);
    makeFields();

    // Either end of the range draws the other along.
    const auto mostMoves = [this] { return mostMovesShown(product(), exhibit_.puzzle.board); };
    connect(first_, &QSpinBox::valueChanged, this, [this, mostMoves](int first) {
        last_->setValue(std::clamp(last_->value(), first, first + mostMoves()));
    });
    connect(last_, &QSpinBox::valueChanged, this, [this, mostMoves](int last) {
        first_->setValue(std::clamp(first_->value(), last - mostMoves(), last));
    });
    for (const QComboBox* box : form()->findChildren<QComboBox*>()) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    }
    for (const QSpinBox* box : form()->findChildren<QSpinBox*>()) {
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    }
    connect(reveal_, &QCheckBox::toggled, this, &ExportDialog::resetRange);
    for (const QCheckBox* box : form()->findChildren<QCheckBox*>()) {
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    }
    connect(products_, &QActionGroup::triggered, this, [this] {
        resetRange();
        refresh();
    });
    connect(&parts.workspace, &Workspace::answerChanged, this, [this] {
        const bool hasEnded =
            this->parts().workspace.solver().state() == SolveController::State::Ended;
        if (isVisible() && hasEnded && exhibit_.outcome.ending == Ending::None) {
            takeAnswer();
            refresh();
        }
    });
}

QLayout* ExportDialog::makeProductBar() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const QString& text, const char* name, Product product) {
        QAction* action = products_->addAction(text);
        action->setObjectName(name);
        action->setData(static_cast<int>(product));
        action->setCheckable(true);
        action->setChecked(product == Product::Picture);
        QToolButton* button = toolButton(action, "segment", Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    };
    add(tr("Picture"), "picture", Product::Picture);
    add(tr("Animation"), "animation", Product::Animation);
    add(tr("Step Sheet"), "stepSheet", Product::StepSheet);
    return row;
}

void ExportDialog::makeFields() {
    using exporting::Colours;
    using exporting::Format;
    using exporting::View;
    const auto field = [this](const QString& label, auto* widget) {
        addField(*fields_, label, widget);
        return widget;
    };
    const auto toggle = [this](const QString& text, const char* name, bool isOn) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(isOn);
        fields_->addRow(box);
        return box;
    };
    moment_ = field(tr("S&how"), new QComboBox);
    moment_->setObjectName("moment");
    moment_->addItem(tr("The puzzle alone"), static_cast<int>(Moment::Puzzle));
    moment_->addItem(tr("One step"), static_cast<int>(Moment::Step));
    moment_->addItem(tr("The whole answer"), static_cast<int>(Moment::Route));
    step_ = field(tr("After &move"), spinBox(0, 0, "step"));
    first_ = field(tr("F&rom move"), spinBox(0, 0, "firstStep"));
    last_ = field(tr("&To move"), spinBox(0, 0, "lastStep"));
    speed_ =
        field(tr("Spee&d"),
              choiceBox("speed", {{tr("Slow"), 50}, {tr("Normal"), 100}, {tr("Fast"), 200}}, 100));
    view_ = field(tr("&View"), choiceBox("view",
                                         {enumChoice(tr("Board"), View::Board),
                                          enumChoice(tr("Move graph"), View::Graph),
                                          enumChoice(tr("Board and graph"), View::Both)},
                                         0));
    format_ = field(tr("&Format"),
                    choiceBox("format",
                              {enumChoice("PNG", Format::Png), enumChoice("SVG", Format::Svg),
                               enumChoice("PDF", Format::Pdf)},
                              0));
    std::vector<std::pair<QString, QVariant>> sizes{{tr("Automatic"), 0},
                                                    {tr("Slide, 1920 × 1080"), slideWidth}};
    for (const int width : {480, 800, 1200, 2400, 4000}) {
        sizes.emplace_back(tr("%1 pixels wide").arg(width), width);
    }
    size_ = field(tr("Si&ze"), choiceBox("size", sizes, 0));
    colours_ = field(tr("C&olours"), choiceBox("colours",
                                               {enumChoice(tr("Light"), Colours::Light),
                                                enumChoice(tr("Dark"), Colours::Dark),
                                                enumChoice(tr("Greyscale"), Colours::Grey)},
                                               0));
    tourLook_ = field(tr("Tour as"), new QComboBox);
    tourLook_->setObjectName("tourLook");
    tourLook_->addItem(tr("Arrows"), static_cast<int>(TourLook::Arrows));
    tourLook_->addItem(tr("Plain line"), static_cast<int>(TourLook::Line));
    tourLook_->addItem(tr("Numbers alone"), static_cast<int>(TourLook::Numbers));
    paper_ = field(tr("Pap&er"), paperBox());
    argument_ = toggle(tr("The argument (&Why?)"), "argument", true);
    grey_ = toggle(tr("&Greyscale"), "grey", false);
    caption_ = toggle(tr("Title and &caption"), "caption", true);
    goalMarkers_ = toggle(tr("Goal mar&kers"), "goalMarkers", true);
    coordinates_ = toggle(tr("Coord&inates"), "coordinates", true);
    lines_ = toggle(tr("Trai&l arrows"), "lines", true);
    numbers_ = toggle(tr("Trail &numbers"), "numbers", true);
    guards_ = toggle(tr("G&uarded squares"), "guards", false);
}

void ExportDialog::present(bool isForPrinting) {
    Workspace& workspace = parts().workspace;
    if (workspace.solver().state() == SolveController::State::Idle &&
        workspace.solver().canSolve()) {
        workspace.solver().solve();
    }
    reveal_->setVisible(workspace.hidesAnswer());
    reveal_->setChecked(!workspace.hidesAnswer());
    if (isForPrinting || workspace.mode() == Mode::Why) {
        products_->actions().constLast()->setChecked(true);
    }
    workspace.playback().pause();
    takeAnswer();
    const bool isOnAStep = workspace.mode() == Mode::Watch && !workspace.hasBetterSolution();
    step_->setValue(isOnAStep ? workspace.playback().step() : 0);
    const Moment atRest = workspace.solver().hasNothingToSolve() ? Moment::Puzzle : Moment::Route;
    moment_->setCurrentIndex(
        moment_->findData(static_cast<int>(isOnAStep ? Moment::Step : atRest)));
    tourLook_->setCurrentIndex(
        tourLook_->findData(static_cast<int>(workspace.scene().trail.style.tourLook)));
    showFields();
    refreshPreview();
    run(isForPrinting);
}

void ExportDialog::takeAnswer() {
    Workspace& workspace = parts().workspace;
    exhibit_ = {workspace.puzzle(), workspace.solver().outcome(), true};
    // Another solution of the same length may be on show.
    const Timeline* timeline = workspace.playback().timeline();
    if (timeline != nullptr && !workspace.hasBetterSolution() &&
        &timeline->solution() != exhibit_.outcome.solution.get()) {
        exhibit_.outcome.solution = std::make_shared<Solution>(timeline->solution());
    }
    for (QSpinBox* box : {step_, first_, last_}) {
        box->setMaximum(exhibit_.moveCount());
    }
    resetRange();
}

void ExportDialog::resetRange() {
    first_->setValue(0);
    last_->setValue(mostMovesShown(product(), exhibit_.puzzle.board));
}

bool ExportDialog::hidesAnswer() const {
    return !reveal_->isChecked();
}

Product ExportDialog::product() const {
    return static_cast<Product>(products_->checkedAction()->data().toInt());
}

exporting::Options ExportDialog::options() const {
    exporting::Options options{.product = product()};
    options.range = exporting::StepRange{first_->value(), last_->value()};
    options.trail.hasGuards = guards_->isChecked();
    if (!options.isForScreens()) {
        options.colours = grey_->isChecked() ? exporting::Colours::Grey : exporting::Colours::Light;
        options.paper = paperIn(*paper_);
        options.hasArgument = argument_->isChecked();
        return options;
    }
    const int width = size_->currentData().toInt();
    options.colours = chosenIn<exporting::Colours>(colours_);
    options.trail = {lines_->isChecked(), numbers_->isChecked(), guards_->isChecked(),
                     chosenIn<TourLook>(tourLook_)};
    options.moment = hidesAnswer() ? Moment::Puzzle : chosenIn<Moment>(moment_);
    options.step = step_->value();
    options.view = chosenIn<exporting::View>(view_);
    options.size = {width, width == slideWidth ? width * 9 / 16 : 0};
    options.hasCaption = caption_->isChecked();
    options.hasGoalMarkers = goalMarkers_->isChecked();
    options.hasCoordinates = coordinates_->isChecked();
    options.movesPerSecond = exporting::usualMovesPerSecond(options.range->moves()) *
                             speed_->currentData().toInt() / 100;
    return options;
}

exporting::Format ExportDialog::format() const {
    if (product() == Product::Picture) {
        return chosenIn<exporting::Format>(format_);
    }
    return product() == Product::Animation ? exporting::Format::Gif : exporting::Format::Pdf;
}

QString ExportDialog::suggestedName() const {
    const QString title = exporting::titleOf(exhibit_.puzzle).left(48);
    const bool isOfAStep = product() == Product::Picture && options().moment == Moment::Step;
    return isOfAStep ? title + " " + QString::number(step_->value()) : title;
}

void ExportDialog::refresh() {
    if (isVisible()) {
        showFields();
        refreshPreview();
    }
}

void ExportDialog::showFields() {
    products_->setEnabled(!hidesAnswer());
    if (hidesAnswer()) {
        products_->actions().constFirst()->setChecked(true);
    }
    const exporting::Options chosen = options();
    const bool isPicture = chosen.product == Product::Picture;
    const bool isForScreens = chosen.isForScreens();
    const bool hasMoves = chosen.needsAnswers() && exhibit_.moveCount() > 0;
    const auto reveal = [this](bool isShown, const QWidgetList& fields) {
        for (QWidget* field : fields) {
            fields_->setRowVisible(field, isShown);
        }
    };
    reveal(traitsOf(exhibit_.puzzle).blackGuards, {guards_});
    reveal(isPicture && !hidesAnswer(), {moment_});
    reveal(isPicture && hasMoves && chosen.moment == Moment::Step, {step_});
    reveal(!isPicture && hasMoves, {first_, last_});
    reveal(chosen.product == Product::Animation && hasMoves, {speed_});
    reveal(isPicture, {format_});
    reveal(isForScreens, {view_, size_, colours_, caption_});
    reveal(isForScreens && typeOf(exhibit_.puzzle).goal(exhibit_.puzzle), {goalMarkers_});
    reveal(isForScreens && chosen.view != exporting::View::Graph, {coordinates_});
    const bool isTour = sceneOf(exhibit_.puzzle).isTour();
    reveal(isForScreens && hasMoves && isTour, {tourLook_});
    const bool hasSwitches =
        isForScreens && hasMoves && (!isTour || chosen.trail.tourLook == TourLook::Arrows);
    reveal(hasSwitches, {lines_});
    const bool isTangled = !traitsOf(exhibit_.puzzle).hasOneWalker;
    reveal(hasSwitches && (isPicture || !isTangled), {numbers_});
    reveal(!isForScreens, {paper_, argument_, grey_});

    QStringList notes;
    if (hidesAnswer()) {
        notes << tr("You are playing this puzzle, so its answer is left out.");
    } else if (parts().workspace.solver().state() == SolveController::State::Searching) {
        notes << tr("The search is still running. The preview follows when it ends.");
    }
    const int most = mostMovesShown(chosen.product, exhibit_.puzzle.board);
    if (!isPicture && exhibit_.moveCount() > most) {
        notes << tr("%1 moves are too many to show one by one. Choose a range of at most %2.")
                     .arg(locale().toString(exhibit_.moveCount()), locale().toString(most));
    }
    setOptionalText(note_, notes.join("\n\n"));
}

} // namespace caracole
