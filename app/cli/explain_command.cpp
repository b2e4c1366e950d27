#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/report.h"
#include "app/common/argument_text.h"
#include "app/common/wording.h"
#include "solver/driver/solve.h"

#include <utility>

namespace caracole::cli {
namespace {

std::string jsonStep(const Explanation::Step& step) {
    const auto english = [](const Message& text) { return jsonString(text.english()); };
    const auto row = [](const auto& cells) { return jsonArray(cells, jsonString); };
    return R"({"text":)" + english(step.text) + R"(,"table":)" + jsonArray(step.table, row) +
           R"(,"details":)" + jsonArray(step.details, english) + "}";
}

std::string jsonExplanation(const Puzzle& puzzle, const Origin& origin, const Outcome& outcome,
                            const Explanation& explanation) {
    JsonLine json(puzzle, origin);
    json.add("status", jsonString(statusName(outcome.status())));
    if (outcome.length) {
        json.add("length", std::to_string(*outcome.length));
    }
    json.add("explained", jsonAnswer(explanation.isComplete));
    if (outcome.length || !explanation.isComplete) {
        json.add("argued", std::to_string(explanation.bound));
    }
    json.add("steps", jsonArray(explanation.steps, jsonStep));
    return json.text();
}

} // namespace

Exit explainCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        translated(phrase("Cli", "Prints the argument behind each puzzle's verdict, in steps.")));
    addFileArgument(parser, "FILE...");
    addJsonOption(parser);
    addLimitOptions(parser);
    addInputOptions(parser);
    const QStringList paths = parseArguments(parser, "explain", arguments);
    const Limits limits = limitsFrom(parser);
    std::string gap;
    const auto answer = [&](const Puzzle& puzzle, const Origin& origin) {
        const Outcome outcome =
            solve(puzzle, {.limits = limits, .observer = {&InterruptTrap::flag()}});
        const Explanation explanation = explain(puzzle, outcome, &InterruptTrap::flag());
        if (parser.isSet("json")) {
            print(jsonExplanation(puzzle, origin, outcome, explanation));
        } else {
            print(std::exchange(gap, "\n") + headingReport(puzzle, outcome) + '\n' +
                  plainText(explanation, puzzle.board).toStdString());
            print(outcome.solution ? '\n' + solutionText(puzzle, *outcome.solution) : "");
        }
        flushOutput();
        return true;
    };
    return answerEach(someFiles(paths, "explain"), parser, answer);
}

} // namespace caracole::cli
