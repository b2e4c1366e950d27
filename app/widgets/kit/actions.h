#pragma once

#include <QAction>
#include <QCoreApplication>

#include <utility>

namespace caracole {

/// Every command of the window, with its text, icon and keys. It knows nothing of what they do.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

    QWidget* window_;

    QAction* command(const char* name, const QString& text, const QList<QKeySequence>& keys = {},
                     const char* icon = nullptr);
    QAction* toggle(const char* name, const QString& text, const QList<QKeySequence>& keys = {},
                    const char* icon = nullptr);

public:
    explicit Actions(QWidget* window);

    /// In the order of `Symmetry`.
    QList<QAction*> symmetries() const {
        return {noSymmetry, leftRightSymmetry, topBottomSymmetry, halfTurnSymmetry,
                quarterTurnSymmetry};
    }

    QAction* const newPuzzle;
    QAction* const newWindow;
    QAction* const open;
    QAction* const examples;
    QAction* const course;
    QAction* const generate;
    QAction* const hardest;
    QAction* const save;
    QAction* const saveAs;
    QAction* const saveForSharing;
    QAction* const saveAttempt;
    QAction* const saveCases;
    QAction* const exportFile;
    QAction* const worksheet;
    QAction* const print;
    QAction* const quit;

    QAction* const undo;
    QAction* const redo;
    QAction* const cut;
    QAction* const copyText;
    QAction* const copyDiagram;
    QAction* const copyPost;
    QAction* const copyAnswer;
    QAction* const copyArgument;
    QAction* const copyMoves;
    QAction* const copyGroupedMoves;
    QAction* const copySteps;
    QAction* const copyFen;
    QAction* const copyPgn;
    QAction* const copyJudgeInput;
    QAction* const copyCases;
    QAction* const copyImage;
    QAction* const paste;
    QAction* const selectAll;
    QAction* const deselect;
    QAction* const details;
    QAction* const settings;
    QAction* const previousPuzzle;
    QAction* const nextPuzzle;
    QAction* const previousWrong;
    QAction* const nextWrong;
    QAction* const addBlank;
    QAction* const addExample;
    QAction* const addChapter;
    QAction* const addFiles;
    QAction* const addClipboard;
    QAction* const duplicate;
    QAction* const remove;
    QAction* const moveEarlier;
    QAction* const moveLater;
    QAction* const sortByDifficulty;
    QAction* const sortByLength;
    QAction* const sortBySolutions;
    QAction* const sortByTitle;
    QAction* const pupilMode;
    QAction* const choosePlayer;
    QAction* const results;

    QAction* const brushTool;
    QAction* const lineTool;
    QAction* const rectangleTool;
    QAction* const fillTool;
    QAction* const selectTool;
    QAction* const selectAreaTool;
    QAction* const noSymmetry;
    QAction* const leftRightSymmetry;
    QAction* const topBottomSymmetry;
    QAction* const halfTurnSymmetry;
    QAction* const quarterTurnSymmetry;
    QAction* const paintGoal;
    QAction* const resetGoal;
    QAction* const rotateRight;
    QAction* const rotateLeft;
    QAction* const mirrorLeftToRight;
    QAction* const mirrorTopToBottom;
    QAction* const crop;
    QAction* const invertHoles;
    QAction* const shapeFromLetters;
    QAction* const shapeFromPicture;
    QAction* const clearPieces;
    QAction* const clearBoard;

    QAction* const solve;
    QAction* const stop;
    QAction* const searchLonger;
    QAction* const solveOnEdit;
    QAction* const countSolutions;
    QAction* const sizes;
    QAction* const checkStored;
    QAction* const takeOver;
    QAction* const challenge;
    QAction* const hint;
    QAction* const restart;
    QAction* const another;

    QAction* const play;
    QAction* const first;
    QAction* const previous;
    QAction* const next;
    QAction* const last;
    QAction* const slower;
    QAction* const faster;
    QAction* const repeat;
    QAction* const journey;

    QAction* const editMode;
    QAction* const watchMode;
    QAction* const playMode;
    QAction* const whyMode;
    QAction* const bookList;
    QAction* const moveGraph;
    QAction* const distances;
    QAction* const whatIf;
    QAction* const starts;
    QAction* const present;
    QAction* const zoomIn;
    QAction* const zoomOut;
    QAction* const zoomToFit;
    QAction* const trailLines;
    QAction* const trailNumbers;
    QAction* const tourArrows;
    QAction* const tourLine;
    QAction* const tourNumbers;
    QAction* const guardedSquares;
    QAction* const reducedMotion;
    QAction* const systemTheme;
    QAction* const lightTheme;
    QAction* const darkTheme;
    QAction* const rules;

    QAction* const manual;
    QAction* const shortcuts;
    QAction* const about;
};

/// Sets an action's text, and its tooltip with its first shortcut.
void setActionText(QAction* action, const QString& text);

/// The course's command, worded for a button.
QAction* wayToCourse(const Actions& actions, QObject* parent);

template <typename Act> void onTrigger(QAction* action, Act act) {
    QObject::connect(action, &QAction::triggered, action, std::move(act));
}

/// Runs `refresh` now, and at each signal for as long as the actions exist.
template <typename Sender, typename Signal, typename Refresh>
void follow(const Actions& actions, Sender& sender, Signal signal, const Refresh& refresh) {
    QObject::connect(&sender, signal, actions.quit, refresh);
    refresh();
}

} // namespace caracole
