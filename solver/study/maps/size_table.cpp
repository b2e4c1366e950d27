#include "solver/study/maps/size_table.h"

#include "solver/driver/solve.h"
#include "solver/puzzles/registry.h"
#include "solver/study/counting/count.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace caracole {
namespace {

std::int64_t sumOf(SideRange sides) {
    return std::int64_t{sides.least + sides.most} * sides.count() / 2;
}

template <typename Writings> Writings movedDown(const Writings& writings, int rows) {
    Writings moved;
    for (const auto& [square, writing] : writings) {
        moved.emplace(square + Offset{rows, 0}, writing);
    }
    return moved;
}

bool isSmallerCount(const std::string& one, const std::string& other) {
    return one.size() == other.size() ? one < other : one.size() < other.size();
}

} // namespace

bool SizeRequest::appliesTo(const Puzzle& rules) {
    return traitsOf(rules).countsSquares();
}

std::optional<Message> SizeRequest::whyTooLarge() const {
    if (const int boards = rows.count() * columns.count(); boards > mostBoards) {
        return phrase("Sizes", "These are %1 sizes, and a table can have at most %2.")
            .arg(boards)
            .arg(mostBoards);
    }
    if (sumOf(rows) * sumOf(columns) > mostSquares) {
        return phrase("Sizes", "The boards of a table can have at most %1 squares in all.")
            .arg(mostSquares);
    }
    return std::nullopt;
}

std::vector<BoardSize> SizeRequest::sizes() const {
    std::vector<BoardSize> all;
    for (int height = rows.least; height <= rows.most; ++height) {
        for (int width = columns.least; width <= columns.most; ++width) {
            all.push_back({height, width});
        }
    }
    return all;
}

Puzzle SizeRequest::puzzleOf(BoardSize size) const {
    const int rowsAdded = size.rows - rules.board.rows();
    return {.type = rules.type,
            .board = Board(size.rows, size.columns),
            .options = rules.options,
            .marks = movedDown(rules.marks, rowsAdded),
            .clues = movedDown(rules.clues, rowsAdded)};
}

// The search and the count share the time limit.
SizeAnswer SizeTable::Question::answer(Limits limits, const std::atomic<bool>* stop) const {
    const Outcome solved =
        known.isProved()
            ? Outcome{known, Ending::Proof}
            : solve(puzzle, {.limits = limits, .observer = {stop}, .candidate = known.solution});
    if (!counts || solved.status() != Status::Optimal) {
        return {.optimum = solved, .ending = solved.ending};
    }
    limits.seconds -= solved.seconds;
    const Count count = countSolutions(puzzle, solved, {.limits = limits, .stop = stop});
    return {solved, count.total.str(), count.isExact, count.ending};
}

SizeTable::SizeTable(SizeRequest request) : request_(std::move(request)) {
    for (const BoardSize size : request_.sizes()) {
        if (answers_.try_emplace(standIn(size)).second) {
            sizes_.push_back(standIn(size));
        }
    }
    std::ranges::stable_sort(sizes_, {}, &BoardSize::area);
}

SizeTable::Question SizeTable::question(int variant) const {
    return {request_.puzzleOf(sizes_[variant]), at(sizes_[variant]).optimum, request_.counts};
}

void SizeTable::learn(int variant, const SizeAnswer& answer) {
    SizeAnswer& known = answers_.at(sizes_[variant]);
    known.optimum.merge(answer.optimum, typeOf(request_.rules).description().objective);
    known.ending = answer.ending;
    if (known.optimum.isImpossible) {
        known.count = "0";
        known.isCountExact = true;
    } else if (answer.isCountExact || isSmallerCount(known.count, answer.count)) {
        known.count = answer.count;
        known.isCountExact = answer.isCountExact;
    }
}

void SizeTable::learnFrom(const SizeTable& other) {
    if (!asksTheSame(request_.rules, other.request_.rules)) {
        return;
    }
    for (auto& [size, answer] : answers_) {
        if (const auto known = other.answers_.find(size); known != other.answers_.end()) {
            answer = known->second;
        }
    }
}

bool SizeTable::isSettled(BoardSize size) const {
    return request_.counts ? at(size).isCountExact : at(size).optimum.isProved();
}

int SizeTable::settledCount() const {
    return static_cast<int>(
        std::ranges::count_if(request_.sizes(), [&](BoardSize size) { return isSettled(size); }));
}

std::string SizeTable::textOf(BoardSize size) const {
    const SizeAnswer& answer = at(size);
    const Verdict& optimum = answer.optimum;
    if (optimum.isImpossible) {
        return "0";
    }
    if (request_.counts) {
        return answer.count.empty() ? "?" : (answer.isCountExact ? "" : ">=") + answer.count;
    }
    if (!optimum.length) {
        return "?";
    }
    const std::string length = std::to_string(*optimum.length);
    return optimum.isProved() ? length
                              : length + ".." + std::to_string(optimum.bound.value_or(size.area()));
}

std::vector<std::vector<std::string>> SizeTable::grid() const {
    std::vector<std::vector<std::string>> lines{{""}};
    for (const BoardSize size : request_.sizes()) {
        if (size.rows == request_.rows.least) {
            lines.front().push_back(std::to_string(size.columns));
        }
        if (size.columns == request_.columns.least) {
            lines.push_back({std::to_string(size.rows)});
        }
        lines.back().push_back(textOf(size));
    }
    return lines;
}

BoardSize SizeTable::standIn(BoardSize size) const {
    const bool namesSquares = !request_.rules.marks.empty() || !request_.rules.clues.empty();
    return namesSquares || size.rows <= size.columns ? size : BoardSize{size.columns, size.rows};
}

} // namespace caracole
