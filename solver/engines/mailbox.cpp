#include "solver/engines/mailbox.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace caracole {

Mailbox::Mailbox(const Board& board, std::span<const Man* const> kinds)
    : rows_(board.rows()), columns_(board.columns()) {
    Offset margin{1, 1};
    for (const Man* man : kinds) {
        for (const Ray ray : man->rays.all()) {
            if (fits(ray.step)) {
                margin = {std::max(margin.rows, std::abs(ray.step.rows)),
                          std::max(margin.columns, std::abs(ray.step.columns))};
            }
        }
    }
    width_ = columns_ + margin.columns;
    origin_ = margin.rows * width_ + margin.columns;
}

bool Mailbox::fits(Offset step) const {
    return std::abs(step.rows) < rows_ && std::abs(step.columns) < columns_;
}

Gait Mailbox::gaitOf(const Man& man) const {
    const auto added = [&](Offset step) { return step.rows * width_ + step.columns; };
    Gait gait;
    for (const auto [step, slides] : man.rays.all()) {
        const int length = std::gcd(step.rows, step.columns);
        const Offset unit{step.rows / length, step.columns / length};
        const bool isAlong = !slides && std::ranges::count(man.rays.all(), Ray{unit, true}) > 0;
        if (fits(step)) {
            gait.push_back({added(step), slides, isAlong ? added(unit) : 0});
        }
    }
    return gait;
}

void Wave::begin(std::span<const int> sources) {
    for (const int cell : queue_) {
        marks_[cell] = {};
    }
    queue_.assign(sources.begin(), sources.end());
    for (const int cell : sources) {
        marks_[cell] = {0, cell};
    }
}

std::vector<int> Wave::wayTo(int cell) const {
    std::vector<int> way(marks_[cell].moves + 1);
    for (auto place = way.rbegin(); place != way.rend(); ++place, cell = marks_[cell].previous) {
        *place = cell;
    }
    return way;
}

std::pmr::vector<int> Wave::distances(int beyond) const {
    std::pmr::vector<int> table(marks_.size(), beyond, context_->memory());
    for (const int cell : queue_) {
        table[cell] = marks_[cell].moves;
    }
    context_->poll(std::ssize(table) / 16);
    return table;
}

CellPacker::CellPacker(const Mailbox& mailbox, std::vector<int> kinds)
    : kinds_(std::move(kinds)),
      bits_(static_cast<int>(std::bit_width(static_cast<unsigned>(mailbox.cellCount())))),
      perWord_(64 / bits_) {}

void CellPacker::pack(std::span<const int> cells, std::span<std::uint64_t> words) const {
    auto cell = cells.begin();
    for (std::uint64_t& word : words) {
        word = 0;
        for (int place = 0; place < perWord_ && cell != cells.end(); ++place) {
            word |= static_cast<std::uint64_t>(*cell++) << (place * bits_);
        }
    }
}

void CellPacker::packAfter(std::span<const int> cells, int man, int to,
                           std::span<std::uint64_t> words) {
    after_.assign(cells.begin(), cells.end());
    const int kind = kinds_[man];
    for (; man > 0 && kinds_[man - 1] == kind && after_[man - 1] > to; --man) {
        after_[man] = after_[man - 1];
    }
    for (; man + 1 < std::ssize(after_) && kinds_[man + 1] == kind && after_[man + 1] < to; ++man) {
        after_[man] = after_[man + 1];
    }
    after_[man] = to;
    pack(after_, words);
}

void CellPacker::unpack(std::span<const std::uint64_t> words, std::span<int> cells) const {
    auto cell = cells.begin();
    for (std::uint64_t word : words) {
        for (int place = 0; place < perWord_ && cell != cells.end(); ++place, word >>= bits_) {
            *cell++ = static_cast<int>(word & ((std::uint64_t{1} << bits_) - 1));
        }
    }
}

} // namespace caracole
