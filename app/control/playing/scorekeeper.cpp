#include "app/control/playing/scorekeeper.h"

#include "app/common/files.h"
#include "solver/format/notation.h"
#include "solver/puzzles/registry.h"

namespace caracole {

Scorekeeper::Scorekeeper(const Document& document, const Player& player)
    : document_(document), player_(player) {
    constexpr int savingMilliseconds = 400;
    delay_.setSingleShot(true);
    delay_.setInterval(savingMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Scorekeeper::save);
    connect(&document, &Document::questionAboutToChange, this, &Scorekeeper::closeScore);
    connect(&document, &Document::bookChanged, this, [this] { forgetGonePages(keys_); });
    connect(&player, &Player::moved, this, &Scorekeeper::followMove);
    connect(&player, &Player::hinted, this, &Scorekeeper::followHint);
    connect(&player, &Player::restarted, this, [this] {
        isTrying_ = false;
        ownsLine_ = false;
    });
    connect(&player, &Player::changed, this, &Scorekeeper::followPlayer);
}

Scorekeeper::~Scorekeeper() {
    blockSignals(true);
    save();
}

void Scorekeeper::setPlayerName(const QString& name) {
    closeScore();
    name_ = name;
    scores_.reset();
    emit changed();
}

Help Scorekeeper::help() const {
    if (player_.wasShownTheRest()) {
        return Help::Shown;
    }
    return open_ && open_->now.helpedOn == QDate::currentDate() ? Help::Some : Help::None;
}

int Scorekeeper::starsOn(const SharedPage& page) const {
    if (!scores_) {
        scores_ = folder_.readAll(name_);
    }
    return scores_->isEmpty() || page->fault
               ? 0
               : std::clamp(scores_->value(keyOf(page)).stars, 0, mostStars);
}

const QString& Scorekeeper::keyOf(const SharedPage& page) const {
    QString& key = keys_[page];
    if (key.isEmpty()) {
        key = ScoreFolder::keyOf(page->puzzle);
    }
    return key;
}

void Scorekeeper::noteHelp() {
    score().helpedOn = QDate::currentDate();
    save();
}

Solution Scorekeeper::unfinishedMoves() {
    const Puzzle& puzzle = document_.puzzle();
    const std::string line = "moves: " + score().moves.toStdString();
    try {
        return readSolution(*findEntry(LineReader(line), {"moves"}), puzzle.board,
                            traitsOf(puzzle).notation());
    } catch (const InputError&) {
        return {}; // someone has changed the file
    }
}

Score& Scorekeeper::score() {
    if (!open_) {
        const QString key = ScoreFolder::keyOf(document_.puzzle());
        const Score saved = folder_.read(name_, key);
        open_ = {key, saved, saved};
    }
    return open_->now;
}

void Scorekeeper::followMove() {
    ownsLine_ = true;
    // Moves that were taken up belong to a try that has been counted, if there was any.
    const bool goesOn = player_.attempt()->step() > 1 && score().tries > 0;
    if (!std::exchange(isTrying_, true) && !goesOn) {
        ++score().tries;
    }
    score().lastPlayed = QDateTime::currentDateTime();
}

void Scorekeeper::followHint() {
    ++score().hints;
    score().lastPlayed = QDateTime::currentDateTime();
    if (player_.wasShownTheRest()) {
        score().wasShown = true;
        followMove();
    }
    noteHelp();
}

void Scorekeeper::followPlayer() {
    const Attempt* attempt = player_.attempt();
    if (attempt == nullptr) {
        return;
    }
    const int starsBefore = std::exchange(stars_, 0);
    // An attempt that has only just opened must not wipe out the try that it is about to resume.
    if (ownsLine_ || (open_ && (attempt->step() > 0 || player_.canRedo()))) {
        const Puzzle& puzzle = document_.puzzle();
        const bool isMidway =
            attempt->step() > 0 && !attempt->isFinished() && !player_.wasShownTheRest();
        score().moves = isMidway
                            ? QString::fromStdString(writeSolution(puzzle.board, attempt->played(),
                                                                   traitsOf(puzzle).notation()))
                                  .simplified()
                            : QString();
    }
    if (ownsLine_) {
        noteSlip();
        if (attempt->isFinished()) {
            award();
        }
    }

    if (stars_ != starsBefore) {
        save();
        emit changed();
    } else if (open_ && open_->now != open_->saved && !delay_.isActive()) {
        delay_.start();
    }
    if (starsBefore == 0 && stars_ > 0) {
        emit won();
    }
}

void Scorekeeper::noteSlip() {
    const std::optional<int> slip = player_.standing().slip;
    const Solution& played = player_.attempt()->played();
    if (!slip || *slip > std::ssize(played.moves) || !score().slipSquares.isEmpty()) {
        return;
    }
    const Board& board = document_.puzzle().board;
    score().slipStep = *slip;
    score().slipSquares = QString::fromStdString(
        *slip == 0 ? board.name(*played.first) : moveText(board, played.moves[*slip - 1]));
}

void Scorekeeper::award() {
    const Puzzle& puzzle = document_.puzzle();
    const int length = player_.attempt()->game().length();
    Score& kept = score();
    stars_ = starsFor(puzzle, length, player_.standing().whole, help());
    kept.stars = std::max(kept.stars, stars_);
    if (!player_.wasShownTheRest() &&
        (!kept.best || isBetter(typeOf(puzzle).description().objective, length, *kept.best))) {
        kept.best = length;
    }
}

void Scorekeeper::save() {
    delay_.stop();
    if (!open_ || open_->now == open_->saved) {
        return;
    }
    Score& now = open_->now;
    // Another window may have played this puzzle meanwhile.
    const Score onDisk = folder_.read(name_, open_->key);
    now.tries += onDisk.tries - std::exchange(open_->saved.tries, onDisk.tries);
    now.hints += onDisk.hints - std::exchange(open_->saved.hints, onDisk.hints);
    if (onDisk.stars > now.stars) {
        now.stars = onDisk.stars;
        now.best = onDisk.best;
    }
    if (scores_) {
        scores_->insert(open_->key, now);
    }
    try {
        folder_.write(name_, open_->key, now);
        open_->saved = now;
        isFailing_ = false;
    } catch (const FileError& error) {
        if (!std::exchange(isFailing_, true)) {
            emit failed(error.cause());
        }
    }
}

void Scorekeeper::closeScore() {
    save();
    open_.reset();
    isTrying_ = false;
    ownsLine_ = false;
    stars_ = 0;
}

} // namespace caracole
