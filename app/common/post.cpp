#include "app/common/post.h"

#include "app/common/wording.h"
#include "solver/format/notation.h"
#include "solver/puzzles/registry.h"

#include <QRegularExpression>

namespace caracole {
namespace {

/// One line that Markdown shows as it is.
QString escapedForMarkdown(QString text) {
    static const QRegularExpression control(R"(\p{Cc})");
    static const QRegularExpression markup(R"(([\\`*_\[\]<>#|~&$]))");
    static const QRegularExpression listOrRule(R"(^(\d+(?=[.)])|(?=[-+=]))(.))");
    return text.replace(control, " ")
        .simplified()
        .replace(markup, R"(\\1)")
        .replace(listOrRule, R"(\1\\2)");
}

QString asCodeBlock(const std::string& text) {
    return "```\n" + QString::fromStdString(text) + "```";
}

QString spoilerOf(const Puzzle& puzzle, const Outcome& outcome) {
    QStringList lines;
    for (const QString& line : answerLines(puzzle, outcome)) {
        lines << escapedForMarkdown(line);
    }
    if (outcome.solution && !outcome.solution->isEmpty()) {
        QStringList groups;
        for (const std::string& group : movesByPiece(puzzle.board, *outcome.solution)) {
            groups << QString::fromStdString(group);
        }
        lines << groups.join(", ");
    }
    // A blank line would end the spoiler, and two spaces break a line within it.
    return ">! " + lines.join("  \n>! ");
}

} // namespace

std::string inUsersWords(const Message& message) {
    return translated(message).toStdString();
}

QStringList answerLines(const Puzzle& puzzle, const Outcome& outcome) {
    QStringList lines = {verdictLabel(puzzle, outcome)};
    lines << findingTexts(puzzle, outcome) << translated(outcome.reason());
    lines.removeAll(QString());
    return lines;
}

std::string markdownPost(const Puzzle& puzzle, const Outcome& outcome) {
    const QString title = QString::fromStdString(puzzle.title);
    QStringList paragraphs = {"## " +
                                  escapedForMarkdown(title.isEmpty() ? kindLabel(puzzle) : title),
                              escapedForMarkdown(QString::fromStdString(puzzle.task)),
                              escapedForMarkdown(translated(typeOf(puzzle).task(puzzle))),
                              asCodeBlock(writeDiagram(puzzle, inUsersWords))};
    if (outcome.status() != Status::Unknown) {
        paragraphs << spoilerOf(puzzle, outcome);
    }
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n").toStdString() + '\n';
}

} // namespace caracole
