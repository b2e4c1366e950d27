#include "app/export/captions.h"

#include "app/common/wording.h"
#include "solver/puzzles/registry.h"

#include <QStringList>

#include <utility>

namespace caracole::exporting {
namespace {

QString moveOfStep(const Stage& stage, int step) {
    const Timeline& timeline = stage.timeline();
    const Move move = timeline.solution().moves[step - 1];
    return QString::fromStdString(timeline.board().name(move.from) +
                                  (timeline.captures(step - 1) ? "×" : "–") +
                                  timeline.board().name(move.to));
}

} // namespace

QString titleOf(const Puzzle& puzzle) {
    const QString title = shortened(puzzle.title, 400).trimmed();
    return title.isEmpty() ? kindLabel(puzzle) : title;
}

QString taskOf(const Puzzle& puzzle) {
    return taskText(puzzle).replace('\n', ' ');
}

QString rulesOf(const Puzzle& puzzle) {
    QStringList rules{notableRulesLabel(puzzle)};
    for (const Option& option : typeOf(puzzle).description().options) {
        if (option.kind == Option::Kind::Number && option.numberIn(puzzle)) {
            rules << labelled(translated(option.label), QString::number(*option.numberIn(puzzle)));
        }
    }
    return dotted(rules);
}

QString sizeOf(const Board& board) {
    return translated(phrase("Export", "%1, %2")
                          .arg(pluralPhrase("Export", "%n row(s)").count(board.rows()))
                          .arg(pluralPhrase("Export", "%n column(s)").count(board.columns())));
}

QString verdictOf(const Exhibit& exhibit) {
    return exhibit.outcome.status() == Status::Unknown
               ? translated(phrase("Export", "Not solved"))
               : verdictLabel(exhibit.puzzle, exhibit.outcome);
}

QString findingsOf(const Exhibit& exhibit) {
    return findingTexts(exhibit.puzzle, exhibit.outcome).join(' ');
}

QString reasonOf(const Exhibit& exhibit) {
    const auto problems = typeOf(exhibit.puzzle).problems(exhibit.puzzle);
    if (!problems.empty()) {
        return translated(problems.front());
    }
    const Outcome& outcome = exhibit.outcome;
    if (const auto invitation = typeOf(exhibit.puzzle).invitation(exhibit.puzzle);
        invitation && !outcome.length) {
        return translated(*invitation);
    }
    if (outcome.isProved()) {
        return translated(outcome.reason());
    }
    const bool hasOneLength = traitsOf(exhibit.puzzle).hasOneLength;
    if (hasOneLength && outcome.length) {
        return {};
    }
    return sentences(
        {translated(outcome.length ? phrase("Export", "There may be a better solution.")
                                   : phrase("Export", "There may still be a solution.")),
         outcome.bound > 0 && !hasOneLength ? boundLabel(exhibit.puzzle, *outcome.bound)
                                            : QString(),
         translated(outcome.reason())});
}

QString remarkOf(const Exhibit& exhibit) {
    const bool speaksForItself = exhibit.outcome.status() == Status::Optimal;
    return sentences({findingsOf(exhibit), speaksForItself ? QString() : reasonOf(exhibit)});
}

QString stepLabel(const Stage& stage, int step) {
    if (step == 0) {
        const std::optional<Square> first = stage.timeline().solution().first;
        return translated(
            first ? phrase("Export", "Start on %1").arg(stage.puzzle().board.name(*first))
                  : phrase("Export", "Start"));
    }
    const QString move = moveOfStep(stage, step);
    return closesRoute(stage.traits(), stage.timeline().solution(), step)
               ? move
               : QString::number(stepNumber(stage.traits(), step)) + ".\u00a0" + move;
}

QString stepCaption(const Stage& stage, int step) {
    if (step == 0) {
        return stepLabel(stage, step);
    }
    const Traits traits = stage.traits();
    const Solution& solution = stage.timeline().solution();
    const std::string move = moveOfStep(stage, step).toStdString();
    if (closesRoute(traits, solution, step)) {
        return translated(phrase("Export", "Back at the start: %1").arg(move));
    }
    const int moves = stage.exhibit().moveCount();
    const int last = closesRoute(traits, solution, moves) ? moves : stepNumber(traits, moves);
    Message text = traits.countsSquares() ? phrase("Export", "Square %1 of %2: %3")
                                          : phrase("Export", "Move %1 of %2: %3");
    return translated(std::move(text).arg(stepNumber(traits, step)).arg(last).arg(move));
}

QString moveListOf(const Stage& stage, int mostMoves) {
    const int moves = stage.exhibit().moveCount();
    QStringList labels;
    for (int step = 1; step <= moves && moves <= mostMoves; ++step) {
        labels.append(stepLabel(stage, step));
    }
    return labels.join("   ");
}

QString sentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(' ');
}

} // namespace caracole::exporting
