#include "app/cli/sizes.h"

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/rule_flags.h"
#include "app/common/wording.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"
#include "solver/study/maps/size_table.h"

#include <algorithm>
#include <string>
#include <vector>

namespace caracole::cli {
namespace {

using TextGrid = std::vector<std::vector<std::string>>;

bool hasFlag(const QCommandLineParser& parser, const QString& flag) {
    return parser.optionNames().contains(flag);
}

SideRange sidesFrom(const QCommandLineParser& parser, const QString& flag) {
    const QStringList ends = parser.value(flag).split("..");
    const SideRange sides{ascii::parseCount(ends.front().toStdString()).value_or(0),
                          ascii::parseCount(ends.back().toStdString()).value_or(0)};
    if (ends.size() > 2 || sides.least < 1 || sides.least > sides.most ||
        sides.most > Board::largestSide) {
        refuseFlag(parser, flag,
                   phrase("Cli", "a whole number from 1 to %1, or a range such as 4..12")
                       .arg(Board::largestSide));
    }
    return sides;
}

std::string typeOfSizes(const QCommandLineParser& parser) {
    QStringList ids;
    for (const PuzzleType* type : puzzleTypes()) {
        if (SizeRequest::appliesTo({.type = type->description().id})) {
            ids << QString::fromStdString(type->description().id);
        }
    }
    const QString id = parser.value("type").toLower();
    if (ids.contains(id)) {
        return id.toStdString();
    }
    const Message need = phrase("Cli", "--rows and --columns need --type, one of: %1.")
                             .arg(ids.join(", ").toStdString());
    throw UsageError{
        translated(findType(id.toStdString()) == nullptr
                       ? need
                       : followedBy(phrase("Cli", "An empty board is no puzzle of the type %1.")
                                        .arg(id.toStdString()),
                                    need))};
}

void refuseWhatNeedsAFile(const QCommandLineParser& parser) {
    if (!parser.positionalArguments().isEmpty()) {
        throw UsageError{
            translated(phrase("Cli", "--rows and --columns take the place of a file, so \"%1\" "
                                     "cannot be given too.")
                           .arg(printable(parser.positionalArguments().front().toStdString())))};
    }
    for (const char* flag : {"case", "men", "legend"}) {
        if (parser.isSet(flag)) {
            throw UsageError{translated(phrase("Cli", "--%1 needs a file.").arg(flag))};
        }
    }
    if (!parser.isSet("rows") || !parser.isSet("columns")) {
        throw UsageError{translated(phrase("Cli", "Give both --rows and --columns."))};
    }
}

SizeRequest sizeRequestFrom(const QCommandLineParser& parser, bool counts) {
    refuseWhatNeedsAFile(parser);
    SizeRequest request{{.type = typeOfSizes(parser)},
                        sidesFrom(parser, "rows"),
                        sidesFrom(parser, "columns"),
                        counts};
    if (const std::optional<Message> why = request.whyTooLarge()) {
        throw UsageError{translated(*why)};
    }
    request.rules.board = Board(request.rows.least, request.columns.least);
    setRules(parser, request.rules);
    for (const BoardSize size : request.sizes()) {
        if (const auto problems = typeOf(request.rules).problems(request.puzzleOf(size));
            !problems.empty()) {
            throw UsageError{translated(problems.front())};
        }
    }
    return request;
}

/// One line a size where only one side varies, since long counts would not fit side by side.
TextGrid cellsOf(const SizeTable& table) {
    const SizeRequest& request = table.request();
    const auto starred = [&](BoardSize size) {
        return table.textOf(size) + (table.at(size).visitsAllOf(size) ? '*' : ' ');
    };
    const std::string rows = translated(phrase("Sizes", "Rows")).toStdString();
    const std::string columns = translated(phrase("Sizes", "Columns")).toStdString();
    if (request.rows.count() == 1 || request.columns.count() == 1) {
        const Message what =
            request.counts ? phrase("Sizes", "Solutions") : phrase("Sizes", "Squares");
        TextGrid lines{{rows, columns, translated(what).toStdString() + ' '}};
        for (const BoardSize size : request.sizes()) {
            lines.push_back(
                {std::to_string(size.rows), std::to_string(size.columns), starred(size)});
        }
        return lines;
    }
    TextGrid lines = table.grid();
    for (std::string& heading : lines.front()) {
        heading += ' ';
    }
    lines.front().front() = rows + " \\ " + columns;
    for (const BoardSize size : request.sizes()) {
        lines[size.rows - request.rows.least + 1][size.columns - request.columns.least + 1] =
            starred(size);
    }
    return lines;
}

QString aligned(const TextGrid& lines) {
    std::vector<qsizetype> widths(lines.front().size());
    for (const auto& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            widths[column] = std::max(widths[column], QString::fromStdString(line[column]).size());
        }
    }
    QString text;
    for (const auto& line : lines) {
        QStringList cells;
        for (std::size_t column = 0; column < line.size(); ++column) {
            cells << QString::fromStdString(line[column]).rightJustified(widths[column]);
        }
        text += cells.join("  ");
        text.chop(text.endsWith(' ') ? 1 : 0);
        text += '\n';
    }
    return text;
}

/// Explains only the signs that the table has.
QString keyTo(const SizeTable& table) {
    const std::vector<BoardSize> sizes = table.request().sizes();
    QString key;
    const auto explain = [&](const char* sign, const Message& meaning, const auto& appliesTo) {
        if (std::ranges::any_of(sizes, appliesTo)) {
            key += QString(sign).leftJustified(6) + translated(meaning) + '\n';
        }
    };
    const auto has = [&](const char* sign) {
        return [&table, sign](BoardSize size) {
            return table.textOf(size).find(sign) != std::string::npos;
        };
    };
    explain("*", phrase("Sizes", "Every square is visited."),
            [&](BoardSize size) { return table.at(size).visitsAllOf(size); });
    explain("0", phrase("Sizes", "There is no solution."),
            [&](BoardSize size) { return table.at(size).optimum.isImpossible; });
    explain("A..B", phrase("Sizes", "Not proved: a route has A squares, and none has more than B."),
            has(".."));
    explain(">=", phrase("Sizes", "The count was cut short."), has(">="));
    explain("?", phrase("Sizes", "Not known."), has("?"));
    return key.isEmpty() ? key : '\n' + key;
}

QString tableText(const SizeTable& table) {
    const Puzzle& rules = table.request().rules;
    const QString content =
        table.request().counts
            ? translated(phrase(
                  "Sizes",
                  "The number of longest routes. They visit every square only where * says so.")) +
                  '\n' + translated(typeOf(rules).convention(rules).howCounted)
            : translated(phrase("Sizes", "The squares on the longest route."));
    return labelled(kindLabel(rules), rulesLabel(rules)) + '\n' + content + "\n\n" +
           aligned(cellsOf(table)) + keyTo(table);
}

// One board at a time, so that each has all the memory, and an answer does not depend on the cores.
void printTable(SizeTable table, const Limits& limits) {
    for (int variant = 0; variant < table.variantCount() && !InterruptTrap::flag(); ++variant) {
        showProgress(translated(phrase("Render", "Solving puzzle %1 of %2.")
                                    .arg(variant + 1)
                                    .arg(table.variantCount())));
        table.learn(variant, table.question(variant).answer(limits, &InterruptTrap::flag()));
    }
    showProgress({});
    print(tableText(table).toStdString());
}

} // namespace

void addSizeOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"rows",
         translated(phrase("Cli", "In place of a file: the plain boards of --type with these rows, "
                                  "as in 3 or 4..12.")),
         "RANGE"},
        {"columns", translated(phrase("Cli", "Their columns.")), "RANGE"},
    });
}

bool asksForSizes(const QCommandLineParser& parser) {
    return hasFlag(parser, "rows") || hasFlag(parser, "columns");
}

Exit answerSizes(const QCommandLineParser& parser, bool counts, const Answerer& answer) {
    const SizeRequest request = sizeRequestFrom(parser, counts);
    const InterruptTrap trap;
    Exit status = Exit::Answered;
    if (hasFlag(parser, "json") || hasFlag(parser, "steps") || hasFlag(parser, "show")) {
        for (const BoardSize size : request.sizes()) {
            if (!InterruptTrap::flag() && !answer(request.puzzleOf(size), {})) {
                status = Exit::BadInput;
            }
        }
    } else {
        printTable(SizeTable(request), limitsFrom(parser));
    }
    return InterruptTrap::flag() ? Exit::Interrupted : status;
}

} // namespace caracole::cli
