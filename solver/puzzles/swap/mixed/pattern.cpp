#include "solver/puzzles/swap/mixed/pattern.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace caracole::swapping {

namespace {

constexpr int noToken = -1;
constexpr int offTheFloor = -2;

/// A step slides in the joint gait if it does in either.
void addStrides(const Gait& gait, Gait& joint) {
    for (const Stride stride : gait) {
        if (const auto known = std::ranges::find(joint, stride.step, &Stride::step);
            known != joint.end()) {
            known->slides |= stride.slides;
        } else {
            joint.push_back({stride.step, stride.slides});
        }
    }
}

} // namespace

double Pattern::sizeFor(const Crowd& crowd, int tokens) {
    return std::pow(crowd.floor().size(), tokens);
}

template <typename Visit> void Pattern::forEachNeighbour(int index, const Visit& visit) {
    const int placeCount = static_cast<int>(crowd_->floor().size());
    const int tokenCount = static_cast<int>(weights_.size());
    for (int token = 0, digits = index; token < tokenCount; ++token, digits /= placeCount) {
        tokenCells_[token] = crowd_->floor()[digits % placeCount];
        tokenOn_[tokenCells_[token]] = token;
    }
    const bool hasGaps = isGap(tokenCount - 1);
    const auto isVacant = [&](int cell) {
        return hasGaps ? isGap(tokenOn_[cell]) : tokenOn_[cell] == noToken;
    };
    for (int token = 0; token < tokenCount; ++token) {
        const int from = tokenCells_[token];
        const Gait& gait =
            isGap(token) ? othersGait_ : crowd_->kinds()[crowd_->kindOf(men_[token])].gait;
        forEachReach(gait, from, isVacant, [&](int to) {
            if (tokenOn_[to] == noToken && (isGap(token) || !hasGaps)) {
                visit(index + shift(token, from, to));
            } else if (isGap(tokenOn_[to]) && !isGap(token)) {
                visit(index + shift(token, from, to) + shift(tokenOn_[to], to, from));
            }
        });
    }
    std::ranges::for_each(tokenCells_, [&](int cell) { tokenOn_[cell] = noToken; });
}

Pattern::Pattern(const Crowd& crowd, const std::vector<int>& kinds, bool hasGaps)
    : crowd_(&crowd), tokenOfMan_(crowd.cells().size(), noToken),
      places_(crowd.mailbox().cellCount()), moves_(crowd.context().memory()),
      tokenOn_(places_.size(), offTheFloor) {
    for (int man = 0; man < std::ssize(crowd.cells()); ++man) {
        if (std::ranges::count(kinds, crowd.kindOf(man)) > 0) {
            tokenOfMan_[man] = static_cast<int>(men_.size());
            men_.push_back(man);
            continue;
        }
        addStrides(crowd.kinds()[crowd.kindOf(man)].gait, othersGait_);
    }
    for (int place = 0; place < std::ssize(crowd.floor()); ++place) {
        places_[crowd.floor()[place]] = place;
        tokenOn_[crowd.floor()[place]] = noToken;
    }
    tokenCells_.resize(men_.size() + (hasGaps ? crowd.floor().size() - crowd.cells().size() : 0));
    int size = 1;
    while (weights_.size() < tokenCells_.size()) {
        weights_.push_back(std::exchange(size, size * static_cast<int>(crowd.floor().size())));
    }
    for (int token = 0; token + 1 < std::ssize(weights_); ++token) {
        if (isGap(token) ||
            (!isGap(token + 1) && crowd.kindOf(men_[token]) == crowd.kindOf(men_[token + 1]))) {
            likeNext_.push_back(token);
        }
    }
    moves_.assign(size, unsolvable);

    // Every move can be taken back, so the way from the goal is as long as the way there.
    std::pmr::vector<int> queue(crowd.context().memory());
    seedGoals(0, 0, queue);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        crowd.context().poll(std::ssize(weights_));
        const auto moves =
            static_cast<std::uint8_t>(std::min(moves_[queue[head]] + 1, unsolvable - 1));
        forEachNeighbour(queue[head], [&](int next) {
            if (moves_[next] == unsolvable) {
                record(next, moves);
                queue.push_back(next);
            }
        });
    }
}

void Pattern::seedGoals(int token, int index, std::pmr::vector<int>& queue) {
    crowd_->context().poll();
    if (token == std::ssize(men_) && !meetsGoals()) {
        return;
    }
    if (token == std::ssize(weights_)) {
        if (moves_[index] == unsolvable) {
            record(index, 0);
            queue.push_back(index);
        }
        return;
    }
    std::span<const int> cells = crowd_->floor();
    if (!isGap(token)) {
        const Crowd::Kind& kind = crowd_->kinds()[crowd_->kindOf(men_[token])];
        cells = std::ssize(kind.goals) == kind.count ? kind.goals : cells;
    }
    for (const int cell : cells) {
        if (tokenOn_[cell] == noToken) {
            tokenOn_[cell] = token;
            seedGoals(token + 1, index + places_[cell] * weights_[token], queue);
            tokenOn_[cell] = noToken;
        }
    }
}

// Like tokens get their entry in every order at once, so the search goes on from only one.
void Pattern::record(int index, std::uint8_t moves) {
    const int placeCount = static_cast<int>(crowd_->floor().size());
    moves_[index] = moves;
    for (const int token : likeNext_) {
        const int digits = index / weights_[token];
        const int difference = digits / placeCount % placeCount - digits % placeCount;
        if (const int exchanged = index + difference * (weights_[token] - weights_[token + 1]);
            moves_[exchanged] == unsolvable) {
            record(exchanged, moves);
        }
    }
}

bool Pattern::meetsGoals() const {
    return std::ranges::all_of(men_, [&](int man) {
        const int kind = crowd_->kindOf(man);
        return std::ranges::all_of(crowd_->kinds()[kind].goals, [&](int goal) {
            return tokenOn_[goal] >= 0 && crowd_->kindOf(men_[tokenOn_[goal]]) == kind;
        });
    });
}

void Pattern::update() {
    int token = 0;
    index_ = 0;
    const auto note = [&](int cell) {
        tokenCells_[token] = cell;
        index_ += places_[cell] * weights_[token++];
    };
    std::ranges::for_each(men_, [&](int man) { note(crowd_->cells()[man]); });
    for (auto cell = crowd_->floor().begin(); token < std::ssize(weights_); ++cell) {
        if (crowd_->isVacant(*cell)) {
            note(*cell);
        }
    }
}

std::optional<int> Pattern::after(int man, int to) const {
    const int from = crowd_->cells()[man];
    int index = index_ + (tokenOfMan_[man] == noToken ? 0 : shift(tokenOfMan_[man], from, to));
    for (int gap = static_cast<int>(men_.size()); gap < std::ssize(weights_); ++gap) {
        index += tokenCells_[gap] == to ? shift(gap, to, from) : 0;
    }
    return entry(index);
}

} // namespace caracole::swapping
