#pragma once

#include "solver/model/puzzle.h"

#include <QDateTime>
#include <QDir>
#include <QHash>

namespace caracole {

/// How one player has done at one puzzle, over all their tries.
struct Score {
    int tries = 0;
    int hints = 0;
    /// The most that a try has earned. None until one is finished.
    int stars = 0;
    /// The best length that they reached by themselves.
    std::optional<int> best{};
    bool wasShown = false;
    /// The first step that ever left the best routes, and its squares, which are otherwise empty.
    int slipStep = 0;
    QString slipSquares{};
    /// Those of an unfinished try, as a file spells them.
    QString moves{};
    QDateTime lastPlayed{};
    /// Help costs a star for the rest of its day, or it could be copied at once for full marks.
    QDate helpedOn{};

    bool operator==(const Score&) const = default;
};

/// The scores on this computer: a folder for each player, and in it a small file for each puzzle.
/// So a crash or a second window can never cost more than the score being written.
class ScoreFolder {
public:
    static QDir usual();
    /// The same for puzzles that ask the same, whatever their words, book or place in it.
    static QString keyOf(const Puzzle& puzzle);

    explicit ScoreFolder(const QDir& folder) : folder_(folder) {}

    /// All who have a score. The name of a player who gave none is empty.
    QStringList players() const;
    Score read(const QString& player, const QString& key) const;
    QHash<QString, Score> readAll(const QString& player) const;
    /// Throws `FileError`.
    void write(const QString& player, const QString& key, const Score& score) const;

private:
    QDir folderOf(const QString& player) const;

    QDir folder_;
};

} // namespace caracole
