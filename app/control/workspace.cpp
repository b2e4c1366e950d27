#include "app/control/workspace.h"

#include "app/render/scene_painter.h"
#include "solver/puzzles/registry.h"

#include <cassert>
#include <utility>

namespace caracole {

Workspace::Workspace() {
    connect(&solver_, &SolveController::changed, this, &Workspace::followSolver);
    connect(&editor_, &Editor::choiceChanged, this, [this] {
        if (mode_ != Mode::Play) {
            setMode(Mode::Edit);
        }
        emit sceneChanged();
    });
    connect(&solver_, &SolveController::answerDropped, this, [this] {
        playsWhenSolved_ = false;
        showsEqualSolution_ = false;
        earlierMode_ = mode_;
        // First, since the other modes have no scene without their moves.
        setMode(Mode::Edit);
        playback_.load(puzzle(), nullptr);
        player_.abandon();
    });
    connect(&document_, &Document::replaced, this, &Workspace::followNewPuzzle);
    const auto followPlayer = [this] {
        if (mode_ == Mode::Play) {
            emit sceneChanged();
        }
    };
    connect(&player_, &Player::changed, this, followPlayer);
    connect(&player_.playback(), &Playback::moved, this, followPlayer);
    connect(&playback_, &Playback::moved, this, &Workspace::sceneChanged);
    connect(&playback_, &Playback::stateChanged, this, [this] {
        if (playback_.isPlaying() || playback_.step() > 0) {
            setMode(Mode::Watch);
        }
    });
}

void Workspace::setMode(Mode mode) {
    if (mode == mode_) {
        return;
    }
    // Ending a stroke can change the board, and so take away the solution to watch.
    editor_.release();
    mode = activityOf(mode).isAvailable() ? mode : Mode::Edit;
    if (mode != mode_) {
        playsWhenSolved_ = playsWhenSolved_ && !activityOf(mode).hidesAnswer();
        activityOf(mode).enter();
        activityOf(std::exchange(mode_, mode)).leave();
    }
    if (mode_ != Mode::Watch) {
        playback_.jumpTo(0);
        showBestSolution();
    }
    emit modeChanged();
    emit sceneChanged();
}

void Workspace::setPresenting(bool isPresenting) {
    editor_.release();
    if (editor_.layer() == Layer::Goal) {
        editor_.setLayer(Layer::Start);
    }
    isPresenting_ = isPresenting;
    emit modeChanged();
    emit sceneChanged();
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
    scene.goal = editor_.goal() ? &*editor_.goal() : nullptr;
    activity().compose(scene);
    assert(scene.board->rows() == puzzle().board.rows() &&
           scene.board->columns() == puzzle().board.columns());
    scene.trail.style = trailStyle_;
    return scene;
}

Puzzle Workspace::puzzleToSave() const {
    Puzzle saved = puzzle();
    const Outcome& outcome = solver_.outcome();
    if (!outcome.solution || hidesAnswer()) {
        return saved;
    }
    if (!saved.solution.isEmpty()) {
        const PuzzleType& type = typeOf(saved);
        const auto game = type.newGame(saved);
        if (game->replay(saved.solution) || !game->isSolved() ||
            !isBetter(type.description().objective, *outcome.length, game->length())) {
            return saved;
        }
    }
    saved.solution = *outcome.solution;
    return saved;
}

void Workspace::followSolver() {
    highlights_ = squaresToHighlight();
    if (playback_.step() == 0 && !playback_.isPlaying()) {
        showBestSolution();
    }
    if (solver_.state() != SolveController::State::Searching &&
        std::exchange(playsWhenSolved_, false) && !hasBetterSolution()) {
        playback_.play();
    }
    emit answerChanged();
    emit sceneChanged();
}

// A child who opens the next exercise must not be shown its answer.
void Workspace::followNewPuzzle() {
    if (storesAttempt()) {
        check(puzzle().solution);
    } else if (earlierMode_ == Mode::Play) {
        setMode(Mode::Play);
    }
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
