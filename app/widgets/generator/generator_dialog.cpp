#include "app/widgets/generator/generator_dialog.h"

#include "app/common/wording.h"
#include "app/widgets/board/board_picture.h"
#include "app/widgets/generator/request_form.h"
#include "app/widgets/kit/controls.h"
#include "solver/puzzles/registry.h"

#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

namespace caracole {

using generator::Result;

namespace {

QString proofText(const std::vector<generator::Generated>& puzzles, bool isUnique) {
    const Puzzle& first = puzzles.front().puzzle;
    if (puzzles.size() > 1) {
        const auto [least, most] = std::ranges::minmax(
            puzzles, {}, [](const generator::Generated& one) { return one.outcome.length; });
        const QString longest = lengthLabel(first, *most.outcome.length);
        return least.outcome.length == most.outcome.length
                   ? GeneratorDialog::tr("Each is proved to take %1. This is the first.")
                         .arg(longest)
                   : GeneratorDialog::tr(
                         "They are proved to take from %1 to %2. This is the first.")
                         .arg(*least.outcome.length)
                         .arg(longest);
    }
    if (traitsOf(first).hasOneLength) {
        return isUnique ? GeneratorDialog::tr("It has a solution, which is unique.")
                        : GeneratorDialog::tr("It has a solution.");
    }
    return isUnique ? GeneratorDialog::tr("Proved optimal, and the solution is unique.")
                    : GeneratorDialog::tr("Proved optimal.");
}

QString casesText(const std::vector<generator::Generated>& cases) {
    int yes = 0;
    int unreachable = 0;
    int pawnless = 0;
    for (const auto& [puzzle, outcome, difficulty] : cases) {
        yes += typeOf(puzzle).findings(puzzle, outcome).at(0).answer == true ? 1 : 0;
        unreachable += outcome.isImpossible ? 1 : 0;
        pawnless += outcome.length == 0 ? 1 : 0;
    }
    return GeneratorDialog::tr("%1 Yes and %2 No, all proved. A pawn is out of reach in %3, and "
                               "there is no pawn in %4. This is the first.")
        .arg(yes)
        .arg(std::ssize(cases) - yes)
        .arg(unreachable)
        .arg(pawnless);
}

QString headlineOf(const Result& result, bool areCases) {
    if (areCases && !result.puzzles.empty()) {
        return translated(
            pluralPhrase("Judge", "%n case(s)").count(static_cast<int>(result.puzzles.size())));
    }
    if (result.puzzles.size() > 1 ||
        (!result.puzzles.empty() && result.kind != Result::Kind::Done)) {
        return GeneratorDialog::tr("%n puzzle(s)", nullptr,
                                   static_cast<int>(result.puzzles.size()));
    }
    switch (result.kind) {
    case Result::Kind::Done:
        return lengthLabel(result.puzzles.front().puzzle, *result.puzzles.front().outcome.length);
    case Result::Kind::Stopped:
        return GeneratorDialog::tr("Stopped");
    case Result::Kind::Invalid:
    case Result::Kind::CannotExist:
        return GeneratorDialog::tr("Not possible");
    case Result::Kind::NotFound:
        break;
    }
    return GeneratorDialog::tr("Not found");
}

} // namespace

GeneratorDialog::GeneratorDialog(QWidget* parent, const generator::Request& request)
    : QDialog(parent), form_(new RequestForm(request)),
      preview_(new BoardPicture(tr("Preview of the puzzle"), {420, 380})),
      goal_(new BoardPicture(tr("Preview of the goal"), {420, 380})),
      startCaption_(plainLabel(tr("Start"), "section")),
      goalCaption_(plainLabel(tr("Goal"), "section")), headline_(paragraph()),
      detail_(paragraph("muted")), tally_(paragraph("strong")), progress_(new QProgressBar) {
    setWindowTitle(tr("Generate Puzzles"));
    headline_->setObjectName("headline");
    scaleFont(headline_, 1.4, true);
    detail_->setObjectName("detail");
    detail_->setAlignment(Qt::AlignTop);
    detail_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    preview_->setMinimumSize(200, 200);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Share of the effort used"));
    keepRoomWhenHidden(*progress_);
    keepRoomWhenHidden(*tally_);
    form_->setMinimumWidth(fontMetrics().averageCharWidth() * 44);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    back_ = addButton(*buttons, tr("Bac&k"), "back", QDialogButtonBox::ActionRole);
    another_ = addButton(*buttons, tr("&Another"), "another", QDialogButtonBox::ActionRole);
    stop_ = addButton(*buttons, tr("&Stop"), "stop", QDialogButtonBox::ActionRole);
    add_ = addButton(*buttons, tr("Add to the &Book"), "addToBook", QDialogButtonBox::ActionRole);
    use_ = addButton(*buttons, tr("&Use This Puzzle"), "use", QDialogButtonBox::AcceptRole);
    use_->setDefault(true);
    close_ = buttons->button(QDialogButtonBox::Cancel);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 6, 0);
    column->addWidget(form_);
    column->addStretch(1);
    auto* question = new QScrollArea;
    holdAsPanel(*question, content);
    question->setMinimumWidth(form_->minimumWidth() + 24);
    auto* pictures = new QGridLayout;
    pictures->addWidget(startCaption_, 0, 0);
    pictures->addWidget(goalCaption_, 0, 1);
    pictures->addWidget(preview_, 1, 0);
    pictures->addWidget(goal_, 1, 1);
    auto* answer = new QVBoxLayout;
    answer->addLayout(pictures, 1);
    for (QWidget* part : QWidgetList{progress_, headline_, detail_, tally_}) {
        answer->addWidget(part);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 16, 16, 12);
    grid->setHorizontalSpacing(12);
    grid->addWidget(question, 0, 0);
    grid->addLayout(answer, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    // Room for the longest form, where the screen has it.
    resize(QSize(860, 47 * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(add_, &QPushButton::clicked, this, &GeneratorDialog::keep);
    connect(back_, &QPushButton::clicked, this, &GeneratorDialog::goBack);
    connect(another_, &QPushButton::clicked, this, &GeneratorDialog::findAnother);
    connect(stop_, &QPushButton::clicked, &background_, &Background::stop);
    connect(form_, &RequestForm::changed, this, &GeneratorDialog::search);
    connect(&background_, &Background::ticked, this, &GeneratorDialog::showProgress);
    showPuzzle({});
    showButtons();
}

generator::Request GeneratorDialog::request() const {
    return form_->request();
}

void GeneratorDialog::preferAdding(bool prefers, bool isPossible) {
    mayAdd_ = isPossible;
    prefersAdding_ = prefers;
    hasAdded_ = false;
    setAnnouncedText(tally_, {});
    close_->setText(tr("Cancel"));
    showButtons();
}

void GeneratorDialog::noteKept(int bookSize) {
    prefersAdding_ = true;
    hasAdded_ = true;
    setAnnouncedText(tally_, tr("Added to the book as number %1.").arg(bookSize));
    close_->setText(tr("Close"));
}

void GeneratorDialog::findAnother() {
    form_->drawSeed();
}

void GeneratorDialog::goBack() {
    if (isShowingLatest_) {
        shown_.pop_back();
    }
    background_.drop();
    const QSignalBlocker needsNoSearch(form_);
    form_->setRequest(shown_.back().first);
    isShowingLatest_ = true;
    showResult(shown_.back().second);
}

// One candidate after another is kept for comparing. Several at once are a finished order.
void GeneratorDialog::keep() {
    if (pages_.size() > 1) {
        done(added);
    } else if (!background_.isRunning()) {
        emit kept();
        findAnother();
    }
}

// Return in a field first starts a search, and must not then take the puzzle of the old request.
void GeneratorDialog::done(int result) {
    // Once candidates are kept, one more joins them, and must not replace their book.
    if (result == Accepted && hasAdded_ && pages_.size() == 1 && !request().isForJudge) {
        result = added;
    }
    if (result == Rejected || !background_.isRunning()) {
        background_.drop();
        QDialog::done(result);
    }
}

void GeneratorDialog::search() {
    isShowingLatest_ = false;
    gauge_ = std::make_shared<Gauge>();

    background_.start(
        [request = request(), gauge = gauge_](const Background::StopFlag& stop) {
            return generator::generate(request, {&stop, [&](const generator::Headway& now) {
                                                     gauge->boardsTried = now.boardsTried;
                                                     gauge->percentSpent = now.percentSpent;
                                                     gauge->puzzlesFound = now.puzzlesFound;
                                                 }});
        },
        [this](const Result& result) {
            remember(result);
            showResult(result);
        });
}

void GeneratorDialog::remember(const Result& result) {
    constexpr std::size_t mostRemembered = 50;
    isShowingLatest_ = !result.puzzles.empty() && !request().isForJudge;
    if (isShowingLatest_) {
        shown_.emplace_back(request(), result);
    }
    if (shown_.size() > mostRemembered) {
        shown_.pop_front();
    }
}

void GeneratorDialog::showPuzzle(const std::optional<Puzzle>& puzzle) {
    preview_->setPuzzle(puzzle);
    std::optional<Puzzle> goal = puzzle && puzzle->goal ? puzzle : std::nullopt;
    if (goal) {
        goal->board = *puzzle->goal;
    }
    goal_->setPuzzle(std::move(goal));
    const bool hasGoal = request().sample().goal.has_value();
    for (QWidget* widget : QWidgetList{startCaption_, goalCaption_, goal_}) {
        widget->setVisible(hasGoal);
    }
}

void GeneratorDialog::showProgress() {
    const int count = request().count;
    pages_.clear();
    showPuzzle({});
    headline_->setText(count == 1
                           ? tr("Searching…")
                           : tr("Found %1 of %2…").arg(gauge_->puzzlesFound.load()).arg(count));
    detail_->setText(tr("Boards tried: %1").arg(locale().toString(qint64{gauge_->boardsTried})));
    progress_->setValue((100 * gauge_->puzzlesFound + gauge_->percentSpent) / count);
    showButtons();
}

void GeneratorDialog::showResult(const Result& result) {
    pages_.clear();
    const bool areCases = request().isForJudge;
    for (const generator::Generated& found : result.puzzles) {
        Puzzle puzzle = found.puzzle;
        if (areCases) {
            puzzle.title = tr("Case %1").arg(pages_.size() + 1).toStdString();
        }
        pages_.push_back(pageOf(std::move(puzzle)));
    }
    const bool makesDo = pages_.empty() && result.closest;
    if (makesDo) {
        pages_.push_back(pageOf(result.closest->puzzle));
    }
    showPuzzle(pages_.empty() ? std::nullopt : std::optional(pages_.front()->puzzle));

    QStringList sentences = translatedEach(result.why);
    if (result.kind == Result::Kind::Done) {
        sentences << (areCases ? casesText(result.puzzles)
                               : proofText(result.puzzles, request().isUnique));
    }
    headline_->setText(headlineOf(result, areCases));
    detail_->setText(sentences.join(' '));
    use_->setText(makesDo             ? tr("&Use the Closest")
                  : pages_.size() > 1 ? tr("&Open as a New Book")
                                      : tr("&Use This Puzzle"));
    another_->setText(result.kind == Result::Kind::Done ? tr("&Another") : tr("Try &Again"));
    showButtons();
}

void GeneratorDialog::showButtons() {
    const bool isSearching = background_.isRunning();
    if (!isSearching && stop_->hasFocus()) {
        another_->setFocus();
    }
    progress_->setVisible(isSearching);
    stop_->setVisible(isSearching);
    back_->setEnabled(shown_.size() > (isShowingLatest_ ? 1 : 0));
    add_->setText(pages_.size() > 1 ? tr("Add All to the &Book") : tr("Add to the &Book"));
    use_->setEnabled(!pages_.empty());
    add_->setEnabled(!pages_.empty());
    // Cases are one input, numbered from 1.
    const bool offersAdding = mayAdd_ && !request().isForJudge;
    add_->setVisible(offersAdding);
    (prefersAdding_ && offersAdding ? add_ : use_)->setDefault(true);
}

} // namespace caracole
