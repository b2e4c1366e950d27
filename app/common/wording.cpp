#include "app/common/wording.h"

#include "solver/puzzles/registry.h"
#include "solver/study/maps/distance_map.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace caracole {

QString translated(const Message& message) {
    return QString::fromStdString(
        message.render([](const char* context, const char* source, int count) {
            return QCoreApplication::translate(context, source, nullptr, count).toStdString();
        }));
}

QStringList translatedEach(std::span<const Message> messages) {
    QStringList texts;
    for (const Message& message : messages) {
        texts.append(translated(message));
    }
    return texts;
}

QString labelled(const QString& label, const QString& text) {
    return translated(phrase("Verdict", "%1: %2").arg(label.toStdString()).arg(text.toStdString()));
}

QString shortened(std::string_view text, int longest) {
    constexpr std::size_t mostBytesEach = 4;
    const std::string_view enough = text.substr(0, (longest + 1) * mostBytesEach);
    QString shown = QString::fromUtf8(enough.data(), std::ssize(enough));
    if (shown.size() <= longest) {
        return shown;
    }
    shown.truncate(shown[longest].isLowSurrogate() ? longest - 1 : longest);
    return shown.trimmed() + "…";
}

constexpr int longestHeading = 60;

QString shortTitle(const Puzzle& puzzle) {
    return shortened(puzzle.title, longestHeading);
}

QString shortTitle(const Book& book) {
    return shortened(book.title, longestHeading);
}

QString headingFor(const Puzzle& puzzle) {
    return puzzle.title.empty() ? kindLabel(puzzle) : shortTitle(puzzle);
}

QString notesText(const Puzzle& puzzle, int longest) {
    QString text;
    for (auto note = puzzle.notes.begin(); note != puzzle.notes.end() && text.size() <= longest;
         ++note) {
        text += (text.isEmpty() || note->empty() ? "" : " ") + shortened(*note, longest);
    }
    return shortened(text.toStdString(), longest);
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

QString statusLabel(const Puzzle& puzzle, Status status) {
    if (status == Status::Unknown || !traitsOf(puzzle).hasOneLength) {
        return statusLabel(status);
    }
    return translated(status == Status::Impossible ? phrase("Verdict", "No solution")
                                                   : phrase("Verdict", "Solved"));
}

QString verdictLabel(const Puzzle& puzzle, const Outcome& outcome) {
    const QString status = statusLabel(puzzle, outcome.status());
    return outcome.length ? labelled(status, lengthLabel(puzzle, *outcome.length)) : status;
}

QStringList findingTexts(const Puzzle& puzzle, const Outcome& outcome) {
    QStringList texts;
    for (const Finding& finding : typeOf(puzzle).findings(puzzle, outcome)) {
        texts.append(translated(finding.text));
    }
    texts.removeAll(QString());
    return texts;
}

QString kindLabel(const Puzzle& puzzle) {
    return translated(typeOf(puzzle).name(puzzle));
}

QString lengthLabel(const Puzzle& puzzle, int length) {
    return translated(typeOf(puzzle).lengthText(puzzle, length));
}

QString taskText(const Puzzle& puzzle) {
    constexpr int longestTask = 400;
    const QString asked = translated(typeOf(puzzle).task(puzzle));
    return puzzle.task.empty() ? asked : shortened(puzzle.task, longestTask) + '\n' + asked;
}

QString rulesLabel(const Puzzle& puzzle) {
    return translatedEach(typeOf(puzzle).rules(puzzle)).join(translated(phrase("Verdict", ", ")));
}

QString notableRulesLabel(const Puzzle& puzzle) {
    const QString rules = rulesLabel(puzzle);
    return rules == translated(typeOf(puzzle).moversText(puzzle)) ? unusualPieceLabel(puzzle)
                                                                  : rules;
}

QString unusualPieceLabel(const Puzzle& puzzle) {
    const Men men = menOf(puzzle);
    const auto isObvious = [&](const Man* man) {
        return std::ranges::count(chessmen(), man->piece(), &Definition::piece) > 0 &&
               puzzle.uses(man->symbol);
    };
    return traitsOf(puzzle).mustTurn || std::ranges::all_of(moversOn(puzzle.board, men), isObvious)
               ? QString()
               : translated(typeOf(puzzle).moversText(puzzle));
}

QString caveatOnCount(const Puzzle& puzzle, const Outcome& outcome) {
    QStringList caveats;
    for (const Finding& finding : typeOf(puzzle).findings(puzzle, outcome)) {
        caveats.append(translated(finding.caveat));
    }
    return caveats.join(' ').trimmed();
}

QString boundLabel(const Puzzle& puzzle, int bound) {
    const PuzzleType& type = typeOf(puzzle);
    Message text = type.description().objective == Objective::Fewest
                       ? phrase("Verdict", "Any solution takes at least %1.")
                       : phrase("Verdict", "No solution has more than %1.");
    return translated(std::move(text).arg(type.lengthText(puzzle, bound)));
}

QString roundedCount(std::string_view digits, int figures, bool isExact, const QLocale& locale) {
    const int carry = isExact && digits.at(figures) >= '5' ? 1 : 0;
    const QString kept =
        QString::number(QString::fromLatin1(digits.data(), figures).toInt() + carry);
    // Nines that round up gain a digit.
    const qsizetype exponent = std::ssize(digits) - 1 + kept.size() - figures;
    QString text =
        kept.left(1) + locale.decimalPoint() + kept.mid(1, figures - 1) + "\u00a0×\u00a010";
    for (const QChar digit : QString::number(exponent)) {
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return text;
}

namespace {

Message summaryPattern(Interpretation::Source source) {
    switch (source) {
    case Interpretation::Source::StepNumbers:
        return phrase("Import", "Read as step numbers: %1, %2, %3.");
    case Interpretation::Source::Clues:
        return phrase("Import", "Read as clues: %1, %2, %3.");
    case Interpretation::Source::Fen:
        return phrase("Import", "Read as FEN: %1, %2, %3.");
    case Interpretation::Source::MoveList:
        return phrase("Import", "Read as a list of moves: %1, %2, %3.");
    default:
        return phrase("Import", "Read as a loose grid: %1, %2, %3.");
    }
}

} // namespace

QString readingSummary(const Reading& reading) {
    if (!reading.interpretation) {
        return {};
    }
    const Board& board = reading.puzzle.board;
    return translated(summaryPattern(reading.interpretation->source)
                          .arg(typeOf(reading.puzzle).name(reading.puzzle))
                          .arg(pluralPhrase("Cli", "%n row(s)").count(board.rows()))
                          .arg(pluralPhrase("Cli", "%n column(s)").count(board.columns())));
}

Legend legendToShow(const Reading& reading) {
    Legend legend = reading.interpretation->legend;
    const Men men = menOf(reading.puzzle);
    std::erase_if(legend, [&](const Meaning& meaning) {
        const Man* man = men.find(meaning.letter);
        return reading.interpretation->isChess && (man == nullptr || !man->isStar()) &&
               meaning.symbol == std::string(1, meaning.letter);
    });
    return legend;
}

QString placedText(const InputError& error) {
    return translated(phrase("Import", "Line %1, column %2: %3")
                          .arg(error.place().line)
                          .arg(error.place().column)
                          .arg(error.cause()));
}

QStringList readingRemarks(const Reading& reading) {
    QStringList remarks =
        reading.interpretation ? translatedEach(reading.interpretation->remarks) : QStringList();
    remarks.removeDuplicates();
    return remarks;
}

QString goalKeyText() {
    return translated(phrase("Board", "A square's corner shows which piece must end there."));
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace caracole
