#include "app/control/comparison.h"

#include "app/common/judging.h"

#include <QRegularExpression>

#include <algorithm>

namespace caracole {

bool holdsCases(const Book& book) {
    return std::ranges::all_of(book.pages, [](const SharedPage& page) { return isCase(*page); });
}

Pages casesInOrder(const Book& book) {
    static const QRegularExpression digits(R"(\d+)");
    Pages numbered(book.pages.size());
    for (const SharedPage& page : book.pages) {
        const int number =
            digits.match(QString::fromStdString(page->puzzle.title)).captured().toInt();
        if (number < 1 || number > book.size() || numbered[number - 1]) {
            return book.pages;
        }
        numbered[number - 1] = page;
    }
    return numbered;
}

Comparison::Comparison(const Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &Comparison::followOpenCase);
}

void Comparison::compareWith(std::string_view output) {
    enter(State::Judging);
    const Pages cases = casesInOrder(document_.book());
    work_.start(
        [cases, text = std::string(output)](const Background::StopFlag& stop) {
            std::vector<std::optional<bool>> answers;
            for (auto page = cases.begin(); page != cases.end() && !stop; ++page) {
                answers.push_back(judgeCase((*page)->puzzle, stop).answer);
            }
            return std::pair(readJudgeOutput(text, static_cast<int>(cases.size())), answers);
        },
        [this, cases](const auto& result) {
            noteMistakes(cases, result.first, result.second);
            state_ = State::Known;
            emit changed();
            emit judged();
        });
}

std::optional<Comparison::Mistake> Comparison::mistakeOn(const SharedPage& page) const {
    const auto found = mistakes_.find(page);
    return found != mistakes_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<int> Comparison::wrongRows() const {
    std::vector<int> rows;
    for (int row = 0; !mistakes_.empty() && row < document_.book().size(); ++row) {
        if (mistakes_.contains(document_.book().pages[row])) {
            rows.push_back(row);
        }
    }
    return rows;
}

// Undo gives a case back as another page.
void Comparison::followOpenCase() {
    const Pages& pages = document_.book().pages;
    const SharedPage& open = pages[document_.page()];
    if (mistakes_.contains(open)) {
        return;
    }
    const auto former = std::ranges::find_if(mistakes_, [&](const auto& entry) {
        return entry.first->puzzle == open->puzzle && std::ranges::count(pages, entry.first) == 0;
    });
    if (former != mistakes_.end()) {
        const Mistake mistake = mistakes_.extract(former).mapped();
        mistakes_[open] = mistake;
    }
}

void Comparison::enter(State state) {
    work_.drop();
    mistakes_.clear();
    remarks_.clear();
    caseCount_ = 0;
    state_ = state;
    emit changed();
}

void Comparison::noteMistakes(const Pages& cases, const JudgeOutput& output,
                              const std::vector<std::optional<bool>>& answers) {
    remarks_ = output.faults;
    for (int index = 0; index < std::ssize(answers); ++index) {
        const std::optional<JudgeOutput::Reply>& reply = output.replies[index];
        if (!answers[index]) {
            remarks_.push_back(phrase("Judge", "Case %1 is too large to decide.").arg(index + 1));
            continue;
        }
        ++caseCount_;
        if (!reply || !reply->isYes) {
            mistakes_[cases[index]] = Mistake::SaidNothing;
        } else if (isWrong(reply, *answers[index])) {
            mistakes_[cases[index]] = *reply->isYes ? Mistake::SaidYes : Mistake::SaidNo;
        }
    }
    if (output.misspelling) {
        remarks_.push_back(*output.misspelling);
    }
}

} // namespace caracole
