#include "app/widgets/kit/actions.h"

#include "app/widgets/kit/icons.h"

#include <QActionGroup>
#include <QRegularExpression>
#include <QWidget>

namespace caracole {
namespace {

/// The platform's keys, and a usual one that some platforms lack.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey standard,
                                 const QKeySequence& also = {}) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    if (!also.isEmpty()) {
        keys.removeAll(also);
        keys.prepend(also);
    }
    return keys;
}

QList<QKeySequence> keys(const char* portableText) {
    return QKeySequence::listFromString(portableText);
}

QString bareName(QString text) {
    // Chinese adds the access key in brackets.
    static const QRegularExpression decoration(R"(\(&\w\)|&|…)");
    return text.remove(decoration).trimmed();
}

void makeExclusive(const QList<QAction*>& actions) {
    auto* group = new QActionGroup(actions.front()->parent());
    for (QAction* action : actions) {
        group->addAction(action);
    }
}

} // namespace

// clang-format off
Actions::Actions(QWidget* window)
    : window_(window),
      newPuzzle(command("new", tr("&New"), standardKeys(QKeySequence::New), "new")),
      newWindow(command("newWindow", tr("New W&indow"), keys("Ctrl+Shift+N"))),
      open(command("open", tr("&Open…"), standardKeys(QKeySequence::Open), "open")),
      examples(command("examples", tr("&Examples…"), keys("Ctrl+E"), "examples")),
      course(command("course", tr("&Course…"), keys("Ctrl+T"), "course")),
      generate(command("generate", tr("&Generate…"), keys("Ctrl+G"))),
      hardest(command("hardest", tr("Har&dest Position…"), keys("Ctrl+Shift+G"))),
      save(command("save", tr("&Save"), standardKeys(QKeySequence::Save), "save")),
      saveAs(command("saveAs", tr("Save &As…"), standardKeys(QKeySequence::SaveAs, {"Ctrl+Shift+S"}))),
      saveForSharing(command("saveForSharing", tr("Save a Copy wit&hout Solutions…"))),
      saveAttempt(command("saveAttempt", tr("Save A&ttempt…"))),
      saveCases(command("saveCases", tr("Save as &Judge Input…"))),
      exportFile(command("exportFile", tr("E&xport…"), keys("Ctrl+Shift+E"), "export")),
      worksheet(command("worksheet", tr("&Worksheet…"), keys("Ctrl+Shift+W"))),
      print(command("print", tr("&Print…"), standardKeys(QKeySequence::Print))),
      quit(command("quit", tr("&Quit"), standardKeys(QKeySequence::Quit, {"Ctrl+Q"}))),

      undo(command("undo", tr("&Undo"), standardKeys(QKeySequence::Undo), "undo")),
      redo(command("redo", tr("&Redo"), standardKeys(QKeySequence::Redo, {"Ctrl+Shift+Z"}), "redo")),
      cut(command("cut", tr("Cut Selectio&n"), standardKeys(QKeySequence::Cut))),
      copyText(command("copyText", tr("&Copy as Text"), standardKeys(QKeySequence::Copy))),
      copyDiagram(command("copyDiagram", tr("&Diagram"))),
      copyPost(command("copyPost", tr("Mar&kdown Post"))),
      copyAnswer(command("copyAnswer", tr("&Verdict and Reason"))),
      copyArgument(command("copyArgument", tr("Argumen&t"))),
      copyMoves(command("copyMoves", tr("&Move List"))),
      copyGroupedMoves(command("copyGroupedMoves", tr("Moves &Grouped by Piece"))),
      copySteps(command("copySteps", tr("&Step Numbers"))),
      copyFen(command("copyFen", tr("&FEN"))),
      copyPgn(command("copyPgn", tr("&PGN"))),
      copyJudgeInput(command("copyJudgeInput", tr("&Judge Input"))),
      copyCases(command("copyCases", tr("Judge Input of &All Cases"))),
      copyImage(command("copyImage", tr("P&icture"), keys("Ctrl+Shift+C"))),
      paste(command("paste", tr("&Paste"), standardKeys(QKeySequence::Paste))),
      selectAll(command("selectAll", tr("Select A&ll"), standardKeys(QKeySequence::SelectAll))),
      deselect(command("deselect", tr("&Deselect"))),
      details(command("details", tr("&Title, Task and Notes…"), keys("F2"))),
      settings(command("settings", tr("&Settings…"), standardKeys(QKeySequence::Preferences, {"Ctrl+,"}))),
      previousPuzzle(command("previousPuzzle", tr("Pre&vious Puzzle"), keys("Ctrl+PgUp"), "previous")),
      nextPuzzle(command("nextPuzzle", tr("Ne&xt Puzzle"), keys("Ctrl+PgDown"), "next")),
      previousWrong(command("previousWrong", tr("Previous Wron&g Case"), keys("Shift+F8"), "up")),
      nextWrong(command("nextWrong", tr("&Next Wrong Case"), keys("F8"), "down")),
      addBlank(command("addBlank", tr("&New Puzzle"), keys("Ctrl+Shift+A"))),
      addExample(command("addExample", tr("&Example…"))),
      addChapter(command("addChapter", tr("C&hapter of the Course…"))),
      addFiles(command("addFiles", tr("From &Files…"))),
      addClipboard(command("addClipboard", tr("From the &Clipboard"), keys("Ctrl+Shift+V"))),
      duplicate(command("duplicate", tr("D&uplicate"), keys("Ctrl+D"), "duplicate")),
      remove(command("remove", tr("&Delete"), {}, "delete")),
      moveEarlier(command("moveEarlier", tr("Move &Earlier"), keys("Ctrl+Shift+PgUp"), "up")),
      moveLater(command("moveLater", tr("Move &Later"), keys("Ctrl+Shift+PgDown"), "down")),
      sortByDifficulty(command("sortByDifficulty", tr("&Difficulty"))),
      sortByLength(command("sortByLength", tr("&Length"))),
      sortBySolutions(command("sortBySolutions", tr("&Solutions"))),
      sortByTitle(command("sortByTitle", tr("&Title"))),
      pupilMode(command("pupilMode", tr("Let a &Pupil Play…"))),
      choosePlayer(command("choosePlayer", tr("&Who Is Playing…"), {}, "player")),
      results(command("results", tr("&Results…"))),

      brushTool(toggle("brushTool", tr("&Brush"), keys("B"), "brush")),
      lineTool(toggle("lineTool", tr("&Line"), keys("L"), "line")),
      rectangleTool(toggle("rectangleTool", tr("&Rectangle"), keys("R"), "rectangle")),
      fillTool(toggle("fillTool", tr("&Fill"), keys("F"), "fill")),
      selectTool(toggle("selectTool", tr("Select Rect&angle"), keys("V"), "select")),
      selectAreaTool(toggle("selectAreaTool", tr("Select Co&nnected Area"), keys("Shift+V"), "select_area")),
      noSymmetry(toggle("noSymmetry", tr("&None"), {}, "symmetry")),
      leftRightSymmetry(toggle("leftRightSymmetry", tr("&Left to Right"), keys("Shift+X"), "mirror")),
      topBottomSymmetry(toggle("topBottomSymmetry", tr("&Top to Bottom"), keys("Shift+Y"), "flip")),
      halfTurnSymmetry(toggle("halfTurnSymmetry", tr("&Half Turn"), keys("Shift+H"), "half_turn")),
      quarterTurnSymmetry(toggle("quarterTurnSymmetry", tr("&Quarter Turn"), keys("Shift+Q"), "quarter_turn")),
      paintGoal(toggle("paintGoal", tr("Paint the &Goal"), keys("G"))),
      resetGoal(command("resetGoal", tr("Re&set the Goal"))),
      rotateRight(command("rotateRight", tr("Ro&tate Right"), keys("Ctrl+R"), "turn_right")),
      rotateLeft(command("rotateLeft", tr("R&otate Left"), keys("Ctrl+Shift+R"), "turn_left")),
      mirrorLeftToRight(command("mirrorLeftToRight", tr("&Mirror Left to Right"), keys("X"), "mirror")),
      mirrorTopToBottom(command("mirrorTopToBottom", tr("M&irror Top to Bottom"), keys("Y"), "flip")),
      crop(command("crop", tr("&Crop Outer Holes"))),
      invertHoles(command("invertHoles", tr("In&vert Holes"), keys("Ctrl+I"))),
      shapeFromLetters(command("shapeFromLetters", tr("&Letters…"), keys("Ctrl+Shift+L"))),
      shapeFromPicture(command("shapeFromPicture", tr("&Picture…"))),
      clearPieces(command("clearPieces", tr("Clear &Pieces"))),
      clearBoard(command("clearBoard", tr("Clear &Everything"))),

      solve(command("solve", tr("&Solve"), keys("Ctrl+Return; F5"), "solve")),
      stop(command("stop", tr("S&top"), keys("Ctrl+."), "stop")),
      searchLonger(command("searchLonger", tr("Search &Longer"))),
      solveOnEdit(toggle("solveOnEdit", tr("Solve as I &Paint"))),
      countSolutions(command("countSolutions", tr("&Count the Solutions"), keys("Ctrl+K"))),
      sizes(command("sizes", tr("Table of Si&zes…"), keys("Ctrl+Shift+T"))),
      checkStored(command("checkStored", tr("Check the Stored &Moves"))),
      takeOver(command("takeOver", tr("Take &Over from Here"), keys("T"), "hand")),
      challenge(command("challenge", tr("Challen&ge It"))),
      hint(command("hint", tr("&Hint"), keys("H"), "hint")),
      restart(command("restart", tr("&Restart the Attempt"), keys("Ctrl+Home"), "restart")),
      another(command("another", tr("One More Li&ke This"), keys("K"))),

      play(command("play", tr("&Play the Solution"), keys("Space"), "play")),
      first(command("first", tr("&First Position"), keys("Home"), "first")),
      previous(command("previous", tr("Step &Back"), keys("Left; PgUp"), "previous")),
      next(command("next", tr("Step F&orward"), keys("Right; PgDown"), "next")),
      last(command("last", tr("&Last Position"), keys("End"), "last")),
      slower(command("slower", tr("&Slower"), keys("["))),
      faster(command("faster", tr("F&aster"), keys("]"))),
      repeat(toggle("repeat", tr("&Repeat"), {}, "repeat")),
      journey(toggle("journey", tr("This Piece's &Journey"), keys("J"), "journey")),

      editMode(toggle("editMode", tr("&Edit"), keys("E"), "brush")),
      watchMode(toggle("watchMode", tr("&Watch"), keys("W"), "watch")),
      playMode(toggle("playMode", tr("Pla&y"), keys("P"), "hand")),
      whyMode(toggle("whyMode", tr("&Why?"), keys("Q"))),
      bookList(toggle("bookList", tr("&List of Puzzles"), keys("F9"))),
      moveGraph(toggle("moveGraph", tr("Move &Graph"), keys("M"), "graph")),
      distances(toggle("distances", tr("Move &Distances"), keys("D"), "distances")),
      whatIf(toggle("whatIf", tr("W&hat-If Map"), keys("I"), "what_if")),
      starts(toggle("starts", tr("Where Can It &Start?"), keys("S"))),
      present(toggle("present", tr("&Present"), standardKeys(QKeySequence::FullScreen, {"F11"}), "present")),
      zoomIn(command("zoomIn", tr("Zoom &In"), standardKeys(QKeySequence::ZoomIn) + keys("Ctrl+="))),
      zoomOut(command("zoomOut", tr("Zoom &Out"), standardKeys(QKeySequence::ZoomOut))),
      zoomToFit(command("zoomToFit", tr("&Fit the Board"), keys("Ctrl+0"))),
      trailLines(toggle("trailLines", tr("Trail &Arrows"), keys("A"))),
      trailNumbers(toggle("trailNumbers", tr("Trail &Numbers"), keys("N"))),
      tourArrows(toggle("tourArrows", tr("&Arrows"), keys("Shift+A"))),
      tourLine(toggle("tourLine", tr("Plain &Line"), keys("Shift+L"))),
      tourNumbers(toggle("tourNumbers", tr("&Numbers Alone"), keys("Shift+N"))),
      guardedSquares(toggle("guardedSquares", tr("G&uarded Squares"), keys("U"))),
      reducedMotion(toggle("reducedMotion", tr("Reduced &Motion"))),
      systemTheme(toggle("systemTheme", tr("&System"))),
      lightTheme(toggle("lightTheme", tr("&Light"))),
      darkTheme(toggle("darkTheme", tr("&Dark"))),
      rules(command("rules", tr("&Rules of This Puzzle"), keys("Shift+F1"))),

      manual(command("manual", tr("&Manual"), keys("Ctrl+Shift+H"))),
      shortcuts(command("shortcuts", tr("&Keyboard and Mouse"), keys("F1"))),
      about(command("about", tr("&About Caracole"))) {
    // clang-format on
    makeExclusive({brushTool, lineTool, rectangleTool, fillTool, selectTool, selectAreaTool});
    makeExclusive(symmetries());
    makeExclusive({editMode, watchMode, playMode, whyMode});
    makeExclusive({systemTheme, lightTheme, darkTheme});
    makeExclusive({tourArrows, tourLine, tourNumbers});
    // Presenting and pupil mode hide the menus, and with them every key but these.
    window->addActions(
        {quit,           stop,           play,       first,    previous, next,       last,
         slower,         faster,         present,    zoomIn,   zoomOut,  zoomToFit,  trailLines,
         trailNumbers,   moveGraph,      distances,  hint,     undo,     redo,       restart,
         guardedSquares, previousPuzzle, nextPuzzle, another,  journey,  tourArrows, tourLine,
         tourNumbers,    playMode,       takeOver,   shortcuts});
    moveGraph->setIconText(tr("Graph"));
    quit->setMenuRole(QAction::QuitRole);
    settings->setMenuRole(QAction::PreferencesRole);
    about->setMenuRole(QAction::AboutRole);
}

QAction* Actions::command(const char* name, const QString& text, const QList<QKeySequence>& keys,
                          const char* icon) {
    auto* action = new QAction(window_);
    action->setObjectName(name);
    action->setShortcuts(keys);
    setActionText(action, text);
    if (icon != nullptr) {
        action->setIcon(lineIcon(icon));
        action->setIconVisibleInMenu(false);
    }
    return action;
}

QAction* Actions::toggle(const char* name, const QString& text, const QList<QKeySequence>& keys,
                         const char* icon) {
    QAction* action = command(name, text, keys, icon);
    action->setCheckable(true);
    return action;
}

QAction* wayToCourse(const Actions& actions, QObject* parent) {
    auto* way = new QAction(parent);
    setActionText(way, Actions::tr("Go to the Course"));
    QObject::connect(way, &QAction::triggered, actions.course, &QAction::trigger);
    return way;
}

void setActionText(QAction* action, const QString& text) {
    action->setText(text);
    const QString name = bareName(text);
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setIconText(name);
    action->setToolTip(key.isEmpty() ? name : QString("%1 (%2)").arg(name, key));
}

} // namespace caracole
