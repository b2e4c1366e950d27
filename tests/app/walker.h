#pragma once

#include "solver/search/random.h"
#include "tests/app/rig.h"

#include <QTemporaryDir>

namespace caracole::testing {

/// Works a window at random: its commands, board, panes, overlays and dialogs.
class Walker {
public:
    /// `puzzles` are those that it opens and pastes.
    Walker(Rig& rig, std::uint64_t seed, std::vector<Puzzle> puzzles);

    /// One action of any kind. Dialogs that it opens are worked and closed.
    void act();
    /// One that opens no dialog.
    void actInWindow();

    int dialogsSeen() const { return static_cast<int>(dialogTitles_.size()); }

private:
    void changeMenOrRules();
    void shapeBoard();
    void useMoveList();
    void readManual();
    void useBook();
    void usePointer();
    void useControl(QWidget& parent);
    void openDialog();
    void workDialog(QDialog& dialog);
    void letTimePass();

    Rig& rig_;
    Random random_;
    std::vector<Puzzle> puzzles_;
    QTemporaryDir folder_;
    QSet<QString> dialogTitles_;
};

} // namespace caracole::testing
