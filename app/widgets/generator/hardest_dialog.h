#pragma once

#include "app/control/background.h"
#include "app/control/filling.h"
#include "solver/format/book.h"
#include "solver/study/generator/hardest.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QProgressBar;

namespace caracole {

/// Lists the hardest placements on a puzzle's shape as they are found.
class HardestDialog : public QDialog {
    Q_OBJECT

public:
    /// What `exec` returns if all of them are to join the book.
    static constexpr int keptAll = Accepted + 1;

    explicit HardestDialog(QWidget* parent);

    /// `optimum` is that of the puzzle as it stands, where it is proved.
    void searchOn(const Puzzle& puzzle, std::optional<int> optimum, Limits limits);
    const generator::Ranking& ranking() const { return ranking_; }
    /// There must be one.
    const Puzzle& chosen() const;

    void done(int result) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void goOn();
    void takeRanking();
    void listPlacements(const std::vector<generator::Generated>& before);
    void showState();

    QLabel* headline_;
    QLabel* detail_;
    QListWidget* list_;
    QProgressBar* progress_;
    QPushButton* command_;
    QPushButton* keep_;
    QPushButton* use_;

    QString comparison_;
    std::optional<Message> refusal_;
    generator::Ranking ranking_;
    /// Shared with the work that runs it.
    std::shared_ptr<generator::PlacementSearch> search_;
    Background background_;
};

} // namespace caracole
