#include "app/common/wording.h"

#include "solver/puzzles/registry.h"

#include <QCoreApplication>
#include <QStringList>

namespace caracole {

QString translated(const Message& message) {
    return QString::fromStdString(
        message.render([](const char* context, const char* source, int count) {
            return QCoreApplication::translate(context, source, nullptr, count).toStdString();
        }));
}

QString shortTitle(const Puzzle& puzzle) {
    constexpr int longest = 60;
    const QString title = QString::fromStdString(puzzle.title);
    return title.size() > longest ? title.left(longest).trimmed() + "…" : title;
}

QString notesText(const Puzzle& puzzle) {
    QStringList notes;
    for (const std::string& note : puzzle.notes) {
        notes.append(QString::fromStdString(note));
    }
    return notes.join(' ').trimmed();
}

QString statusLabel(Status status) {
    switch (status) {
    case Status::Optimal:
        return translated(phrase("Verdict", "Optimal"));
    case Status::Feasible:
        return translated(phrase("Verdict", "Best so far"));
    case Status::Impossible:
        return translated(phrase("Verdict", "Impossible"));
    case Status::Unknown:
        break;
    }
    return translated(phrase("Verdict", "Unknown"));
}

QString lengthLabel(const Puzzle& puzzle, int length) {
    return translated(typeOf(puzzle).lengthText(puzzle, length));
}

QString rulesLabel(const Puzzle& puzzle) {
    QStringList rules;
    for (const Message& rule : typeOf(puzzle).rules(puzzle)) {
        rules.append(translated(rule));
    }
    return rules.join(translated(phrase("Verdict", ", ")));
}

QString boundLabel(const Puzzle& puzzle, int bound) {
    const PuzzleType& type = typeOf(puzzle);
    Message text = type.description().objective == Objective::Fewest
                       ? phrase("Verdict", "Any solution takes at least %1.")
                       : phrase("Verdict", "No solution has more than %1.");
    return translated(std::move(text).arg(type.lengthText(puzzle, bound)));
}

} // namespace caracole
