#include "app/control/playing/player.h"

#include "solver/puzzles/registry.h"
#include "solver/study/play/hint.h"

#include <algorithm>
#include <utility>

namespace caracole {

Player::Player(const Document& document, SolveController& solver)
    : document_(document), coach_(document, solver) {
    connect(&playback_, &Playback::stateChanged, this, &Player::showMoreOfTheRest);
    connect(&coach_, &CoachController::changed, this, &Player::followCoach);
}

void Player::resume() {
    if (!attempt_) {
        attempt_.emplace(document_.puzzle());
        coach_.begin(*attempt_);
        restart();
    }
    coach_.setActive(true);
}

void Player::pause() {
    playback_.jumpTo(playback_.step());
    coach_.setActive(false);
}

void Player::abandon() {
    coach_.end();
    attempt_.reset();
    hint_.reset();
    isShowingTheRest_ = false;
    playback_.load(document_.puzzle(), nullptr);
}

std::optional<Square> Player::selected() const {
    const Solution& played = attempt_->played();
    if (attempt_->isOver()) {
        return std::nullopt;
    }
    if (played.first) {
        return played.moves.empty() ? *played.first : played.moves.back().to;
    }
    // While a move is being announced, the piece that was in hand has left its square.
    return selected_ && holdsPiece(*selected_) ? selected_ : std::nullopt;
}

std::vector<Square> Player::targets() const {
    const std::optional<Square> from = selected();
    std::vector<Square> squares;
    for (const Move move : attempt_->legalMoves()) {
        if (move.from == from) {
            squares.push_back(move.to);
        }
    }
    return squares;
}

bool Player::holdsPiece(Square square) const {
    return attempt_->game().hasMoverOn(square);
}

// Where movers take one another, a click on one in reach is a capture, even if the rules refuse it.
bool Player::aimsAt(Square square) const {
    const Game& game = attempt_->game();
    const std::optional<Square> from = selected();
    bool isInReach = false;
    if (from && !targets().empty() && game.men().symbols(Role::Prey).empty() &&
        traitsOf(document_.puzzle()).everyMoveTakes) {
        game.manOn(*from).rays.walk(*from, [&](Square to) {
            isInReach = isInReach || to == square;
            return game.board().contains(to) && game.board().at(to) == letter::empty;
        });
    }
    return isInReach;
}

void Player::choose(Square square, Motion motion) {
    if (holdsPiece(square) && !attempt_->isOver() && !aimsAt(square)) {
        select(square);
    } else {
        moveTo(square, motion);
    }
}

void Player::moveTo(Square square, Motion motion) {
    playback_.pause();
    const std::optional<Square> from = selected();
    const bool isStart = attempt_->step() == beforeFirstSquare;
    if (attempt_->isOver() || !attempt_->game().board().contains(square)) {
        deselect();
    } else if (!from && !isStart) {
        refuse(phrase("Player", "Choose a piece first, and then where it goes."));
    } else if (auto why = isStart ? attempt_->startOn(square) : attempt_->play({*from, square})) {
        // A piece that must turn is explained by its task, and not by its leap.
        const bool isPlain = isStart || traitsOf(document_.puzzle()).mustTurn;
        isPlain ? refuse(*why) : refuseMove({*from, square}, *why);
    } else {
        const int step = attempt_->step();
        showLine(motion == Motion::Glide ? step - 1 : step);
        playback_.stepBy(step - playback_.step());
        if (!isStart) {
            emit moved();
        }
        arrive();
    }
}

void Player::deselect() {
    selected_.reset();
    refuse({});
}

bool Player::hasUnsavedMoves() const {
    return attempt_ && attempt_->step() > 0 && attempt_->played() != document_.puzzle().solution;
}

bool Player::canUndo() const {
    return attempt_->step() > 0 || attempt_->choseFirstSquare();
}

bool Player::canRedo() const {
    return attempt_->step() < attempt_->lastStep() || !beforeRestart_.isEmpty();
}

void Player::undo() {
    if (attempt_->step() > 0) {
        goTo(attempt_->step() - 1, Motion::Glide);
    } else if (canUndo()) {
        replaceMoves({});
    }
}

void Player::redo() {
    if (beforeRestart_.isEmpty()) {
        goTo(attempt_->step() + 1, Motion::Glide);
    } else {
        replaceMoves(std::exchange(beforeRestart_, {}));
    }
}

void Player::goTo(int step, Motion motion) {
    if (step < 0 || step > attempt_->lastStep()) {
        return;
    }
    isShowingTheRest_ = false;
    attempt_->seek(step);
    motion == Motion::Glide ? playback_.stepBy(step - playback_.step()) : playback_.jumpTo(step);
    arrive();
}

void Player::returnToBestRoute() {
    if (const std::optional<int> slip = standing().slip; slip == 0) {
        replaceMoves({});
    } else if (slip) {
        goTo(*slip - 1);
    }
}

void Player::takeUp(const Solution& moves) {
    hintCount_ = 0;
    replaceMoves(moves);
}

void Player::takeOver(const Solution& moves) {
    attempt_->replay({});
    takeUp(moves);
}

void Player::replaceMoves(const Solution& moves) {
    Solution given = moves.isEmpty() && canUndo() ? attempt_->played() : Solution();
    const std::optional<Foul> foul = attempt_->replay(moves);
    showLine(attempt_->step());
    beforeRestart_ = std::move(given);
    emit restarted();
    arrive();
    if (foul) {
        refuse(foul->step == 0 ? foul->why
                               : phrase("Player", "Move %1 is illegal. %2")
                                     .arg(foul->step)
                                     .arg(foul->why)
                                     .about(foul->why.squares()));
    }
}

std::optional<Hint> Player::nextHint() const {
    const std::shared_ptr<const Solution>& finish = standing().here.solution;
    if (!finish || attempt_->isOver()) {
        return std::nullopt;
    }
    const std::vector<Hint> hints = hintsAlong(*finish, *attempt_);
    const auto next = std::find_if(hints.begin(), hints.end(), [this](const Hint& hint) {
        return (!hint_ || hint.grade > hint_->grade) &&
               (mayShowTheRest_ || hint.grade != Hint::Grade::Rest);
    });
    return next == hints.end() ? std::nullopt : std::optional(*next);
}

void Player::askForHint() {
    std::optional<Hint> next = nextHint();
    if (!next) {
        return;
    }
    ++hintCount_;
    if (next->grade != Hint::Grade::Rest) {
        hint_ = std::move(next);
        emit hinted();
        deselect();
        return;
    }
    attempt_->follow(*standing().here.solution);
    showLine(attempt_->step());
    wasShownTheRest_ = true;
    emit hinted();
    arrive();
    playback_.play();
    isShowingTheRest_ = playback_.isPlaying();
}

void Player::select(Square square) {
    selected_ = square;
    refuse(targets().empty() ? whyStuck(*attempt_, square) : Message());
}

void Player::refuse(Message why, std::optional<Ambush> ambush) {
    refusal_ = std::move(why);
    ambush_ = ambush;
    emit changed();
}

void Player::refuseMove(Move move, const Message& objection) {
    const Game& game = attempt_->game();
    const std::optional<Move> threat = threatBehind(objection, move, game);
    refuse(explainRefusal(objection, move, game.manOn(move.from)),
           threat ? std::optional(Ambush{move, *threat}) : std::nullopt);
}

void Player::showLine(int shownStep) {
    isShowingTheRest_ = false;
    wasShownTheRest_ = false;
    beforeRestart_ = {};
    const auto line = std::make_shared<const Solution>(attempt_->line());
    coach_.followLine(line);
    playback_.load(document_.puzzle(), line);
    playback_.jumpTo(shownStep);
}

void Player::showMoreOfTheRest() {
    if (!isShowingTheRest_) {
        return;
    }
    isShowingTheRest_ = playback_.isPlaying();
    if (playback_.step() != attempt_->step()) {
        attempt_->seek(playback_.step());
        arrive();
    }
}

// A hint is called best once the best finish is proved, so it must lead along that finish.
void Player::followCoach() {
    if (hint_) {
        const std::vector<Hint> hints = hintsAlong(*standing().here.solution, *attempt_);
        const auto same = std::find_if(hints.begin(), hints.end(), [this](const Hint& hint) {
            return hint.grade == hint_->grade;
        });
        hint_ = same == hints.end() ? std::nullopt : std::optional(*same);
    }
    emit changed();
}

void Player::arrive() {
    selected_.reset();
    hint_.reset();
    coach_.followStep();
    refuse({});
}

} // namespace caracole
