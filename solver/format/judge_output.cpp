#include "solver/format/judge_output.h"

#include "solver/format/judge_input.h"
#include "solver/format/lines.h"
#include "solver/format/puzzle_file.h"
#include "solver/format/reading.h"
#include "solver/model/ascii.h"

#include <algorithm>

namespace caracole {
namespace {

/// One answer of the output, or one line that has none.
struct Utterance {
    Line line;
    std::optional<bool> isYes{};
    /// The 3 of "Case #3: Yes".
    std::optional<int> label{};
};

void skipPunctuation(std::string_view& rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" #:.,;!-=>()[]|\"'"), rest.size()));
}

bool takePrefix(std::string_view& rest, std::string_view word) {
    if (!rest.starts_with(word)) {
        return false;
    }
    rest.remove_prefix(word.size());
    skipPunctuation(rest);
    return true;
}

std::optional<int> takeCaseLabel(std::string_view& rest) {
    skipPunctuation(rest);
    takePrefix(rest, "test");
    takePrefix(rest, "case");
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    takePrefix(rest, digits);
    return ascii::parseCount(digits);
}

/// Several, if the program forgot its line ends. None, unless the line holds nothing else.
std::vector<Utterance> answersOn(const Line& line) {
    const std::string lowered = ascii::toLower(withPlainSpaces(line.text));
    std::vector<Utterance> answers;
    for (std::string_view rest = lowered; !rest.empty();) {
        const std::optional<int> label = takeCaseLabel(rest);
        const bool isYes = takePrefix(rest, "yes");
        if (!isYes && !takePrefix(rest, "no")) {
            return {};
        }
        answers.push_back({line, isYes, label});
    }
    return answers;
}

struct Transcript {
    std::vector<Utterance> answers;
    std::vector<Utterance> foreign;
};

Transcript transcribe(std::string_view text) {
    Transcript all;
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) {
        const std::vector<Utterance> answers = answersOn(*line);
        all.answers.insert(all.answers.end(), answers.begin(), answers.end());
        if (answers.empty()) {
            all.foreign.push_back({*line});
        }
    }
    return all;
}

std::optional<Message> firstMisspelling(const std::vector<Utterance>& answers) {
    for (const Utterance& answer : answers) {
        const Line& line = answer.line;
        const std::string_view written = line.whole.substr(0, line.whole.find('\r'));
        if (written != "Yes" && written != "No") {
            return phrase("Judge", "A judge wants exactly Yes or No on each line, and may reject "
                                   "\"%2\" on line %1.")
                .arg(line.number)
                .arg(excerpt(written));
        }
    }
    return std::nullopt;
}

std::optional<Message> firstBlankLine(std::string_view text) {
    LineReader lines(text);
    for (int number = 1; const std::optional<Line> line = lines.next(); ++number) {
        if (line->number != number) {
            return phrase("Judge", "A judge may reject the blank line %1.").arg(number);
        }
    }
    return std::nullopt;
}

void nameForeignLines(const std::vector<Utterance>& foreign, JudgeOutput& output) {
    constexpr int mostNamed = 5;
    const int count = static_cast<int>(foreign.size());
    for (int index = 0; index < std::min(count, mostNamed); ++index) {
        output.faults.push_back(phrase("Judge", "Line %1 is neither Yes nor No: \"%2\".")
                                    .arg(foreign[index].line.number)
                                    .arg(excerpt(foreign[index].line.text)));
    }
    if (count > mostNamed) {
        output.faults.push_back(
            pluralPhrase("Judge", "The same goes for %n more line(s), up to line %1.")
                .arg(foreign.back().line.number)
                .count(count - mostNamed));
    }
}

void nameMissingCases(JudgeOutput& output) {
    const auto& replies = output.replies;
    const auto isMissing = [](const auto& reply) { return !reply; };
    for (auto first = std::ranges::find_if(replies, isMissing); first != replies.end();) {
        const auto end = std::find_if_not(first, replies.end(), isMissing);
        output.faults.push_back(
            end - first == 1 ? phrase("Judge", "Case %1 has no answer.").arg(end - replies.begin())
                             : phrase("Judge", "Cases %1 to %2 have no answer.")
                                   .arg(first - replies.begin() + 1)
                                   .arg(end - replies.begin()));
        first = std::find_if(end, replies.end(), isMissing);
    }
}

/// Labels tell which answers are missing. Where none is, they may just be counted wrongly.
bool goesByLabels(const std::vector<Utterance>& answers, int cases) {
    return !answers.empty() && std::ssize(answers) < cases && answers.front().label &&
           std::ranges::adjacent_find(answers, std::greater_equal(), &Utterance::label) ==
               answers.end();
}

void dealOut(const std::vector<Utterance>& answers, JudgeOutput& output) {
    const int cases = static_cast<int>(output.replies.size());
    const bool isLabelled = goesByLabels(answers, cases);
    for (int position = 0; position < std::ssize(answers); ++position) {
        const Utterance& answer = answers[position];
        const int index =
            isLabelled ? *answer.label - std::min(1, *answers.front().label) : position;
        if (index >= cases) {
            output.faults.push_back(
                pluralPhrase("Judge", "The output has %n answer(s) too many, from line %1 on.")
                    .arg(answer.line.number)
                    .count(static_cast<int>(answers.size()) - position));
            return;
        }
        output.replies[index] = {answer.isYes, answer.line.number};
    }
}

} // namespace

bool looksLikeJudgeOutput(std::string_view text) {
    constexpr int enoughLines = 200;
    constexpr int enoughAmongOthers = 3;
    int answering = 0;
    int foreign = 0;
    bool hasYes = false;
    LineReader lines(text);
    for (auto line = lines.next(); line && answering + foreign < enoughLines; line = lines.next()) {
        const std::vector<Utterance> answers = answersOn(*line);
        const bool saysYes = std::ranges::count(answers, true, &Utterance::isYes) > 0;
        // "No.." and "NoNo" are rows of a grid, but no board spells Yes.
        const bool isAnswer =
            saysYes || (answers.size() == 1 && (answers.front().label || line->text.size() == 2));
        hasYes = hasYes || saysYes;
        ++(isAnswer ? answering : foreign);
    }
    // A problem's page has the sample output below the input.
    return (answering > foreign || (hasYes && answering >= enoughAmongOthers)) &&
           !isPuzzleFile(text) && !looksLikeJudgeCases(text);
}

void refuseJudgeOutput(std::string_view text) {
    if (looksLikeJudgeOutput(text)) {
        throw Doubt(Doubt::About::Text, LineReader(text).next()->start(),
                    phrase("Judge", "These Yes and No lines are a program's output, not a board. "
                                    "Check them with: judge INPUT --against OUTPUT"));
    }
}

JudgeOutput readJudgeOutput(std::string_view text, int cases) {
    auto [answers, foreign] = transcribe(text);
    JudgeOutput output{.replies = std::vector<std::optional<JudgeOutput::Reply>>(cases),
                       .misspelling = firstMisspelling(answers)};
    if (!output.misspelling) {
        output.misspelling = firstBlankLine(text);
    }
    nameForeignLines(foreign, output);
    // Where they make up the number, they stand for answers, and those after them must not slip.
    if (std::ssize(answers) + std::ssize(foreign) == cases) {
        answers.insert(answers.end(), foreign.begin(), foreign.end());
        std::ranges::stable_sort(answers, {}, [](const Utterance& one) { return one.line.number; });
    }
    dealOut(answers, output);
    nameMissingCases(output);
    return output;
}

} // namespace caracole
