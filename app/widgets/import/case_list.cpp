#include "app/widgets/import/case_list.h"

#include "app/common/wording.h"
#include "app/widgets/kit/icons.h"
#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"

namespace caracole {

CaseList::CaseList(std::vector<Reading> cases)
    : cases_(std::move(cases)), verdicts_(cases_.size()) {
    judging_.start([this](LatestTask::Worker& worker) {
        for (int row = 0; row < std::ssize(cases_) && !worker.stop(); ++row) {
            verdicts_[row] = judge(cases_[row], worker.stop());
            worker.report([this, row] { showUpTo(row + 1); });
        }
        return nullptr;
    });
}

CaseList::Summary CaseList::judge(const Reading& reading, const Background::StopFlag& stop) {
    // One hard case must not hold up the rest. It gets the full time once it is opened.
    constexpr Limits brief{.seconds = 2, .bytes = 256 * mebibyte};
    if (reading.unfinished) {
        return {.text = reading.unfinished->cause()};
    }
    const Puzzle& puzzle = reading.puzzle;
    const PuzzleType& type = typeOf(puzzle);
    const Outcome outcome = solve(puzzle, {.limits = brief, .observer = {&stop}});
    for (const Finding& finding : type.findings(puzzle, outcome)) {
        if (!finding.text.isEmpty()) {
            return {finding.answer, finding.text};
        }
    }
    if (outcome.isImpossible) {
        return {.text = outcome.reason()};
    }
    if (!outcome.isProved()) {
        return {.text = phrase("Import", "Not settled yet: open it to search for longer.")};
    }
    return {.text = type.lengthText(puzzle, *outcome.length)};
}

void CaseList::showUpTo(int judged) {
    const int first = shown_;
    for (; shown_ < judged; ++shown_) {
        if (const std::optional<bool> answer = verdicts_[shown_].answer) {
            ++(*answer ? yesCount_ : noCount_);
        }
    }
    emit dataChanged(index(first, VerdictColumn), index(shown_ - 1, VerdictColumn));
}

Puzzle CaseList::puzzle(int row) const {
    Puzzle chosen = cases_.at(row).puzzle;
    chosen.title = tr("Case %1").arg(row + 1).toStdString();
    return chosen;
}

QString CaseList::tally() const {
    if (shown_ < rowCount()) {
        return tr("Solved %L1 of %Ln case(s)…", nullptr, rowCount()).arg(shown_);
    }
    return yesCount_ + noCount_ == 0 ? tr("%Ln case(s)", nullptr, rowCount())
                                     : tr("%Ln case(s): %L1 Yes, %L2 No", nullptr, rowCount())
                                           .arg(yesCount_)
                                           .arg(noCount_);
}

int CaseList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(cases_.size());
}

int CaseList::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CaseList::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    if (index.column() == NumberColumn) {
        if (role == Qt::TextAlignmentRole) {
            return static_cast<int>(Qt::AlignCenter);
        }
        return role == Qt::DisplayRole ? QString::number(row + 1) : QVariant();
    }
    if (role == Qt::DisplayRole) {
        return row < shown_ ? translated(verdicts_[row].text) : QStringLiteral("…");
    }
    if (role == Qt::DecorationRole && row < shown_ && verdicts_[row].answer) {
        return lineIcon(*verdicts_[row].answer ? "optimal" : "impossible");
    }
    return {};
}

QVariant CaseList::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == NumberColumn ? tr("Case") : tr("Verdict");
}

} // namespace caracole
