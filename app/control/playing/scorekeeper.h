#pragma once

#include "app/control/playing/player.h"
#include "app/control/playing/scores.h"
#include "solver/study/play/stars.h"

namespace caracole {

/// Watches a person play, gives them their stars, and keeps their scores.
class Scorekeeper : public QObject {
    Q_OBJECT

public:
    Scorekeeper(const Document& document, const Player& player);
    ~Scorekeeper() override;

    const ScoreFolder& folder() const { return folder_; }
    const QString& playerName() const { return name_; }
    void setPlayerName(const QString& name);

    /// What the attempt on show has earned: nothing unless the player finished it.
    int stars() const { return stars_; }
    Help help() const;
    /// The most that the player has ever earned there.
    int starsOn(const SharedPage& page) const;
    const QString& keyOf(const SharedPage& page) const;

    /// They have seen the answer, or something that tells it.
    void noteHelp();
    /// Those of the try that they left.
    Solution unfinishedMoves();
    /// Writes what is new without the usual delay.
    void save();

signals:
    void changed();
    /// They have just finished.
    void won();
    void failed(const QString& cause);

private:
    /// That of the puzzle on show.
    Score& score();
    void followMove();
    void followHint();
    void followPlayer();
    void noteSlip();
    void award();
    void closeScore();

    const Document& document_;
    const Player& player_;
    ScoreFolder folder_{ScoreFolder::usual()};
    QString name_;
    /// Read when first needed.
    mutable std::optional<QHash<QString, Score>> scores_;
    mutable ByPage<QString> keys_;

    struct OpenScore {
        QString key;
        Score saved;
        Score now;
    };
    std::optional<OpenScore> open_;
    bool isTrying_ = false;
    /// The line on show ends with a move of their own, or with the rest that they asked for.
    bool ownsLine_ = false;
    int stars_ = 0;
    bool isFailing_ = false;
    QTimer delay_;
};

} // namespace caracole
