#include "app/common/argument_text.h"

#include "app/common/wording.h"

namespace caracole {
namespace {

/// A word joiner after each dash keeps a walk such as "a1–c2–b4" on one line.
QString markupOf(const Message& text) {
    return translated(text).toHtmlEscaped().replace("–", "–\u2060");
}

/// A picture in words, as far as its step does not have them.
std::vector<Message> marksIn(const Illustration& picture, const Board& board) {
    constexpr std::size_t mostNamed = 24;
    const auto listOf = [&](std::span<const Square> squares, const char* separator) {
        QStringList names;
        for (const Square square : squares.first(std::min(squares.size(), mostNamed))) {
            names.append(QString::fromStdString(board.name(square)));
        }
        return (names.join(separator) + (squares.size() > mostNamed ? " …" : "")).toStdString();
    };
    std::vector<Message> lines;
    const auto add = [&](Message label, const std::vector<Square>& squares) {
        if (!squares.empty() && lines.size() < mostNamed) {
            lines.push_back(
                phrase("Why", "%1: %2").arg(std::move(label)).arg(listOf(squares, " ")));
        }
    };
    add(phrase("Why", "Ringed"), picture.rings);
    add(phrase("Why", "Crossed"), picture.crosses);
    for (const Illustration::Patch& patch : picture.patches) {
        add(patch.label.empty() ? phrase("Why", "Tinted") : Message::verbatim(patch.label),
            patch.squares);
    }
    QStringList drawn;
    for (const Illustration::Line& line : picture.lines) {
        if (picture.needsItsLines && std::size_t(drawn.size()) < mostNamed) {
            drawn.append(QString::fromStdString(listOf(line.squares, "–")));
        }
    }
    if (!drawn.isEmpty()) {
        lines.push_back(phrase("Why", "%1: %2")
                            .arg(phrase("Why", "Shown"))
                            .arg(drawn.join(", ").toStdString()));
    }
    return lines;
}

} // namespace

QString whyHeading(const Puzzle& puzzle, const Verdict& verdict) {
    if (verdict.isImpossible) {
        return translated(phrase("Why", "Why is there no solution?"));
    }
    return translated(
        verdict.isProved()
            ? phrase("Why", "Why %1?").arg(lengthLabel(puzzle, *verdict.length).toStdString())
            : phrase("Why", "What is certain so far?"));
}

QString richText(const Explanation::Step& step) {
    QString text = "<div>" + markupOf(step.text) + "</div>";
    QString rows;
    for (const std::vector<std::string>& row : step.table) {
        const bool isHeading = rows.isEmpty();
        rows += "<tr>";
        for (const std::string& cell : row) {
            rows += QString("<%1 align='center'>&nbsp;%2&nbsp;</%1>")
                        .arg(isHeading || &cell == row.data() ? "th" : "td",
                             QString::fromStdString(cell).toHtmlEscaped());
        }
        rows += "</tr>";
    }
    if (!rows.isEmpty()) {
        text +=
            "<table cellspacing='0' cellpadding='1' style='margin-top:4px'>" + rows + "</table>";
    }
    for (const Message& detail : step.details) {
        text += "<div style='margin-top:4px'>" + markupOf(detail) + "</div>";
    }
    return text;
}

QString plainText(const Explanation::Step& step, const Board& board) {
    QStringList lines = {translated(step.text)};
    qsizetype width = 0;
    for (const std::vector<std::string>& row : step.table) {
        for (const std::string& cell : row) {
            width = std::max(width, QString::fromStdString(cell).size());
        }
    }
    for (const std::vector<std::string>& row : step.table) {
        QStringList cells;
        for (const std::string& cell : row) {
            cells.append(QString::fromStdString(cell).rightJustified(width));
        }
        lines.append(cells.join("  "));
    }
    return (lines + translatedEach(step.details) + translatedEach(marksIn(step.picture, board)))
        .join('\n');
}

QString plainText(const Explanation& explanation, const Board& board) {
    QStringList steps;
    for (const Explanation::Step& step : explanation.steps) {
        const QString number = QString("%1. ").arg(steps.size() + 1);
        // The conclusion's picture only repeats an earlier one.
        const bool repeats = &step == &explanation.steps.back() && step.details.empty();
        steps.append(number + (repeats ? translated(step.text) : plainText(step, board))
                                  .replace('\n', '\n' + QString(number.size(), ' ')));
    }
    return steps.join("\n\n") + '\n';
}

} // namespace caracole
