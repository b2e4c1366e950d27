#include "app/control/workspace.h"

#include "app/render/scene_painter.h"
#include "solver/puzzles/registry.h"

#include <cassert>
#include <utility>

namespace caracole {

namespace {

SharedPage withBestSolution(const SharedPage& page, const Outcome& outcome) {
    const Puzzle& puzzle = page->puzzle;
    if (!outcome.solution) {
        return page;
    }
    if (!puzzle.solution.isEmpty()) {
        const PuzzleType& type = typeOf(puzzle);
        const auto game = type.newGame(puzzle);
        if (game->replay(puzzle.solution) || !game->isSolved() ||
            !isBetter(type.description().objective, *outcome.length, game->length())) {
            return page;
        }
    }
    Puzzle solved = puzzle;
    solved.solution = *outcome.solution;
    return pageOf(std::move(solved));
}

} // namespace

Workspace::Workspace() {
    connect(&solver_, &SolveController::changed, this, &Workspace::followSolver);
    connect(&editor_, &Editor::choiceChanged, this, [this] {
        if (mode_ != Mode::Play) {
            setMode(Mode::Edit);
        }
        emit sceneChanged();
    });
    const auto followSelection = [this] {
        if (!canPaint()) {
            editor_.selection().clear();
        }
    };
    connect(this, &Workspace::modeChanged, this, followSelection);
    connect(&editor_.selection(), &Selection::restored, this, followSelection);
    connect(&editor_.selection(), &Selection::changed, this, &Workspace::sceneChanged);
    connect(&solver_, &SolveController::answerDropped, this, [this] {
        playsWhenSolved_ = false;
        showsEqualSolution_ = false;
        wasPlaying_ = mode_ == Mode::Play;
        // First, since the other modes have no scene without their moves.
        setMode(Mode::Edit);
        playback_.load(puzzle(), nullptr);
        player_.abandon();
    });
    connect(&document_, &Document::bookChanged, this, [this] { forgetGonePages(answersSeen_); });
    connect(&document_, &Document::replaced, this, &Workspace::followNewPuzzle);
    const auto followPlayer = [this] {
        if (mode_ == Mode::Play) {
            emit sceneChanged();
        }
    };
    connect(&player_, &Player::changed, this, followPlayer);
    connect(&player_.playback(), &Playback::moved, this, followPlayer);
    connect(&explainer_, &Explainer::changed, this, [this] {
        if (mode_ == Mode::Why && !document_.isChanging()) {
            emit sceneChanged();
        }
    });
    connect(&playback_, &Playback::moved, this, &Workspace::sceneChanged);
    connect(&playback_, &Playback::stateChanged, this, [this] {
        if (playback_.isPlaying() || playback_.step() > 0 || !playback_.journey().empty()) {
            setMode(Mode::Watch);
        }
    });
}

void Workspace::setMode(Mode mode) {
    if (mode == mode_ || (isForPupil_ && mode != Mode::Play && !document_.isChanging())) {
        return;
    }
    // Ending a stroke can change the board, and so take away the solution to watch.
    editor_.release();
    mode = activityOf(mode).isAvailable() ? mode : Mode::Edit;
    if (mode != mode_) {
        playsWhenSolved_ = playsWhenSolved_ && (mode == Mode::Edit || mode == Mode::Watch);
        isChallenged_ = isChallenged_ && mode == Mode::Play;
        const bool beginsAttempt = mode == Mode::Play && player_.attempt() == nullptr;
        const bool hasSeenAnswer =
            solver_.outcome().solution ||
            (!document_.hasGuest() && answersSeen_.contains(book().pages[document_.page()]));
        if (mode == Mode::Play && hasSeenAnswer && !isForPupil_) {
            scorekeeper_.noteHelp();
        }
        activityOf(mode).enter();
        activityOf(std::exchange(mode_, mode)).leave();
        if (beginsAttempt && !savesAttempts()) {
            resumeTry();
        }
    }
    if (mode_ != Mode::Watch) {
        playback_.rewind();
        showBestSolution();
    }
    noteSightOfAnswer();
    emit modeChanged();
    emit sceneChanged();
}

void Workspace::setPresenting(bool isPresenting) {
    editor_.release();
    if (editor_.layer() == Layer::Goal) {
        editor_.setLayer(Layer::Start);
    }
    isPresenting_ = isPresenting;
    // A lesson begins with its question, and one that began hidden must not end by listing answers.
    if (isPresenting) {
        presentsFromPlay_ = mode_ == Mode::Play;
    }
    if (isPresenting && mode_ == Mode::Watch && playback_.step() == 0 && !playback_.isPlaying()) {
        setMode(Mode::Edit);
    } else if (!isPresenting && presentsFromPlay_) {
        setMode(Mode::Play);
    }
    prepareExplanation();
    emit modeChanged();
    emit sceneChanged();
}

void Workspace::setForPupil(bool isForPupil) {
    editor_.release();
    const auto isPlayable = [](const SharedPage& page) { return !whyUnplayable(*page); };
    const bool wasForPupil =
        std::exchange(isForPupil_, isForPupil && std::ranges::any_of(book().pages, isPlayable));
    document_.setLocked(isForPupil_);
    player_.setMayShowTheRest(!isForPupil_);
    if (isForPupil_ != wasForPupil) {
        emit pupilModeChanged();
    }
    if (isForPupil_ && !solver_.problems().empty()) {
        turnTo(neighbour(1).value_or(neighbour(-1).value_or(0)));
    }
    setMode(Mode::Play);
    emit modeChanged();
}

void Workspace::setPlayerName(const QString& name) {
    if (name != scorekeeper_.playerName()) {
        scorekeeper_.setPlayerName(name);
        answersSeen_.clear();
        if (player_.attempt() != nullptr) {
            resumeTry();
        }
    }
}

bool Workspace::canTurnTo(int page) const {
    return page >= 0 && page < book().size() && !book().pages[page]->fault &&
           !((isForPupil_ || hidesAnswer()) && whyUnplayable(*book().pages[page]));
}

void Workspace::turnTo(int page) {
    if (canTurnTo(page)) {
        editor_.release();
        document_.turnTo(page);
    }
}

std::optional<int> Workspace::neighbour(int direction) const {
    // A guest stands just after the page that it resembles.
    const int first = document_.page() + (document_.hasGuest() && direction < 0 ? 0 : direction);
    for (int page = first; page >= 0 && page < book().size(); page += direction) {
        if (canTurnTo(page)) {
            return page;
        }
    }
    return std::nullopt;
}

std::optional<int> Workspace::firstUnsolvedPage() const {
    for (int page = 0; page < book().size(); ++page) {
        if (scorekeeper_.starsOn(book().pages[page]) == 0 && !whyUnplayable(*book().pages[page])) {
            return page;
        }
    }
    return std::nullopt;
}

void Workspace::solveAndWatch() {
    editor_.release();
    showBestSolution();
    playsWhenSolved_ = true;
    solver_.solve();
    followSolver();
}

bool Workspace::hasBetterSolution() const {
    const Timeline* timeline = playback_.timeline();
    return !showsEqualSolution_ && solver_.outcome().solution.get() !=
                                       (timeline != nullptr ? &timeline->solution() : nullptr);
}

void Workspace::showBestSolution() {
    if (hasBetterSolution()) {
        playback_.load(puzzle(), solver_.outcome().solution);
        emit answerChanged();
    }
}

void Workspace::showEqualSolution(const std::shared_ptr<const Solution>& solution) {
    showsEqualSolution_ = true;
    playback_.load(puzzle(), solution);
    emit answerChanged();
}

void Workspace::check(const Solution& moves) {
    setMode(Mode::Play);
    if (mode_ == Mode::Play) {
        player_.takeUp(moves);
    }
}

void Workspace::challenge() {
    isChallenged_ = !hidesAnswer() && activityOf(Mode::Play).isAvailable();
    setMode(Mode::Play);
}

void Workspace::takeOver() {
    if (const Timeline* timeline = playback_.timeline()) {
        check(beginningOf(timeline->solution(), playback_.step()));
    }
}

bool Workspace::storesAttempt() const {
    // Nobody makes so many by hand, and replaying a million would hold up the window.
    constexpr std::size_t mostMovesByHand = 20000;
    const Solution& stored = puzzle().solution;
    if (stored.isEmpty() || stored.moves.size() > mostMovesByHand || !solver_.problems().empty()) {
        return false;
    }
    Attempt attempt(puzzle());
    return !attempt.replay(stored) && !attempt.isFinished();
}

bool Workspace::savesAttempts() const {
    return book().size() == 1 && !document_.hasGuest() && !isForPupil_;
}

void Workspace::setTrailStyle(TrailStyle style) {
    trailStyle_ = style;
    emit sceneChanged();
}

void Workspace::setMarksReason(bool marks) {
    marksReason_ = marks;
    followSolver();
}

Scene Workspace::scene() const {
    Scene scene = sceneOf(puzzle());
    scene.highlights = highlights_;
    scene.highlightsReason = solver_.problems().empty();
    scene.goal = editor_.goal() ? &*editor_.goal() : nullptr;
    activity().compose(scene);
    assert(scene.board->rows() == puzzle().board.rows() &&
           scene.board->columns() == puzzle().board.columns());
    scene.trail.style = trailStyle_;
    scene.trail.style.hasNumbers |= mode_ == Mode::Play && scene.hasClues();
    return scene;
}

Book Workspace::bookToSave() const {
    Book saved = book();
    if (hidesAnswer()) {
        return saved;
    }
    for (SharedPage& page : saved.pages) {
        if (const Survey::Summary* summary = survey_.of(page)) {
            page = withBestSolution(page, summary->outcome);
        }
    }
    if (!document_.hasGuest()) {
        SharedPage& open = saved.pages[document_.page()];
        open = withBestSolution(open, solver_.outcome());
    }
    return saved;
}

void Workspace::followSolver() {
    highlights_ = squaresToHighlight();
    prepareExplanation();
    noteSightOfAnswer();
    if (playback_.step() == 0 && !playback_.isPlaying() && playback_.journey().empty()) {
        showBestSolution();
    }
    if (solver_.state() != SolveController::State::Searching &&
        std::exchange(playsWhenSolved_, false) && !hasBetterSolution()) {
        playback_.play();
    }
    emit answerChanged();
    emit sceneChanged();
}

// A lesson has it ready before the class asks.
void Workspace::prepareExplanation() {
    if (mode_ == Mode::Why || (isPresenting_ && !hidesAnswer())) {
        explainer_.request();
    }
}

// A child who opens the next exercise must not be shown its answer.
void Workspace::followNewPuzzle() {
    if (savesAttempts() && storesAttempt()) {
        check(puzzle().solution);
    } else if (wasPlaying_ || isForPupil_) {
        setMode(Mode::Play);
    }
}

void Workspace::noteSightOfAnswer() {
    if (book().size() > 1 && !hidesAnswer() && solver_.outcome().solution &&
        !document_.hasGuest() && !document_.isChanging()) {
        answersSeen_[book().pages[document_.page()]] = true;
    }
}

void Workspace::resumeTry() {
    const Solution moves = savesAttempts() ? Solution() : scorekeeper_.unfinishedMoves();
    const bool takesStored =
        moves.isEmpty() && isForPupil_ && book().size() == 1 && storesAttempt();
    player_.takeOver(takesStored ? puzzle().solution : moves);
}

std::vector<Square> Workspace::squaresToHighlight() const {
    const Outcome& outcome = solver_.outcome();
    if (outcome.isImpossible || (marksReason_ && outcome.isProved())) {
        return outcome.proof.squares();
    }
    std::vector<Square> squares;
    for (const Message& problem : solver_.problems()) {
        squares.insert(squares.end(), problem.squares().begin(), problem.squares().end());
    }
    return squares;
}

} // namespace caracole
