#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/common/judging.h"
#include "app/common/wording.h"
#include "solver/format/book.h"
#include "solver/format/judge_input.h"
#include "solver/format/lines.h"
#include "solver/format/puzzle_file.h"

#include <numeric>

namespace caracole::cli {
namespace {

std::vector<int> chosenIndexes(const std::vector<Reading>& cases,
                               const QCommandLineParser& parser) {
    std::vector<int> indexes(cases.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    keepChosenCase(indexes, parser);
    return indexes;
}

/// Every case must get its own line, so one that cannot be judged refuses the whole input.
std::vector<Reading> readJudgeableCases(std::string_view text, const QCommandLineParser& parser) {
    if (!LineReader(text).next()) {
        throw InputError({}, phrase("Cli", "The input is empty."));
    }
    refuseJudgeOutput(text);
    const bool isBook = isPuzzleFile(text);
    std::vector<Reading> cases = isBook ? readBook(text) : readJudgeInput(text);
    for (const int index : chosenIndexes(cases, parser)) {
        const Reading& reading = cases[index];
        if (reading.unfinished) {
            throw InputError(*reading.unfinished);
        }
        if (!reading.puzzle.options.contains("limit")) {
            throw InputError(
                {}, isBook ? phrase("Cli", "judge needs a \"limit:\" in every puzzle. Use solve.")
                           : phrase("Cli", "The move limit is missing above the board."));
        }
    }
    return cases;
}

/// Unset after Ctrl-C.
std::optional<Finding> decide(const Puzzle& puzzle) {
    Finding finding = judgeCase(puzzle, InterruptTrap::flag());
    if (InterruptTrap::flag()) {
        return std::nullopt;
    }
    if (!finding.answer) {
        throw OutputError{translated(finding.text).toStdString()};
    }
    return finding;
}

void printSentence(const Message& sentence) {
    print(printable(translated(sentence).toStdString()) + '\n');
}

Message wrongReply(int index, const JudgeOutput::Reply& reply, const Finding& finding) {
    Message text = phrase("Judge", "Case %1: line %2 is no answer. The answer is %3");
    if (reply.isYes) {
        text = *reply.isYes ? phrase("Judge", "Case %1: line %2 says Yes. The answer is %3")
                            : phrase("Judge", "Case %1: line %2 says No. The answer is %3");
    }
    return std::move(text).arg(index + 1).arg(reply.line).arg(finding.text);
}

Exit compareOutput(const std::vector<Reading>& cases, const QCommandLineParser& parser) {
    JudgeOutput output;
    if (!readInput(parser.value("against"), [&](std::string_view text) {
            output = readJudgeOutput(text, static_cast<int>(cases.size()));
            return std::vector<Reading>();
        })) {
        return Exit::BadInput;
    }
    // A lost line shifts the answers after it, so these come before what it may have caused.
    std::ranges::for_each(output.faults, printSentence);
    const std::vector<int> indexes = chosenIndexes(cases, parser);
    const InterruptTrap trap;
    int wrong = 0;
    for (const int index : indexes) {
        const std::optional<Finding> finding = decide(cases[index].puzzle);
        if (!finding) {
            return Exit::Interrupted;
        }
        const std::optional<JudgeOutput::Reply>& reply = output.replies[index];
        if (isWrong(reply, *finding->answer)) {
            ++wrong;
            if (reply) {
                printSentence(wrongReply(index, *reply, *finding));
            }
        }
    }
    printSentence(wrongCount(wrong, static_cast<int>(indexes.size())));
    if (output.misspelling) {
        printSentence(*output.misspelling);
    }
    return wrong == 0 && output.faults.empty() ? Exit::Answered : Exit::CheckFailed;
}

} // namespace

Exit judgeCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(phrase("Cli", "Reads UVa 11405 input and prints Yes or No for each case.")));
    parser.addPositionalArgument(
        "FILE", translated(phrase("Cli", "The input; standard input if left out.")), "[FILE]");
    addCaseOption(parser);
    parser.addOption({"against",
                      translated(phrase("Cli", "Name each case on which this output of another "
                                               "program is wrong; - is standard input.")),
                      "OUTPUT"});
    const QStringList paths = parseArguments(parser, "judge", arguments);
    if (paths.size() > 1) {
        throw UsageError{translated(phrase("Cli", "judge reads one file at most."))};
    }
    if (paths.value(0, "-") == "-" && parser.value("against") == "-") {
        throw UsageError{translated(
            phrase("Cli", "Only one of the input and the output can be standard input."))};
    }
    auto cases = readInput(paths.value(0, "-"),
                           [&](std::string_view text) { return readJudgeableCases(text, parser); });
    if (!cases) {
        return Exit::BadInput;
    }

    if (parser.isSet("against")) {
        return compareOutput(*cases, parser);
    }
    keepChosenCase(*cases, parser);
    const InterruptTrap trap;
    for (const Reading& reading : *cases) {
        const std::optional<Finding> finding = decide(reading.puzzle);
        if (!finding) {
            return Exit::Interrupted;
        }
        print(*finding->answer ? "Yes\n" : "No\n");
    }
    return Exit::Answered;
}

} // namespace caracole::cli
