#include "solver/puzzles/tour/clues/numbering.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace caracole::tour::clues {

Numbering::Numbering(Reach& reach, const Givens& givens, int length, SearchContext& context)
    : Numbering(reach, reach.runs(givens, length), length, context) {}

Numbering::Numbering(Reach& reach, const Vector<Reach::Run>& runs, int length,
                     SearchContext& context)
    : rules_(reach.rules()), context_(context), length_(length), words_((length + 63) / 64),
      squares_(context.memory()), numbers_(reach.graph().size(), none, context.memory()),
      graph_(connect(reach, runs)), sets_(context.memory()),
      states_(graph_.size() + graph_.edgeCount(), State::Open, context.memory()),
      stepTrail_(context.memory()), stateTrail_(context.memory()), awake_(context.memory()),
      isAwake_(graph_.size(), 0, context.memory()), nodesOfSteps_(length, none, context.memory()),
      matchedNodes_(length, none, context.memory()),
      matchedSteps_(graph_.size(), none, context.memory()),
      parents_(length, none, context.memory()), queue_(context.memory()), wanted_(words_),
      once_(words_), twice_(words_), taken_(words_) {
    sets_.reserve(std::size_t{3} * words_ * graph_.size());
    for (int node = 0; node < graph_.size(); ++node) {
        context.poll(words_ / 4);
        sets_.resize(sets_.size() + std::size_t{3} * words_);
    }
    for (const auto [node, first, last] : runs) {
        context.poll(1 + (last - first) / 32);
        Word* steps = stepsOf(numbers_[node]);
        for (int step = first; step <= last; step += reach.stride()) {
            const int wrapped = step < length ? step : step - length;
            steps[wrapped / 64] |= Word{1} << wrapped % 64;
        }
    }
    for (int node = 0; node < graph_.size(); ++node) {
        shift(node);
        wake(node);
    }
}

Graph Numbering::connect(const Reach& reach, const Vector<Reach::Run>& runs) {
    Vector<Edge> edges(context_.memory());
    for (const Reach::Run& run : runs) {
        context_.poll();
        if (numbers_[run.node] != none) {
            continue;
        }
        numbers_[run.node] = static_cast<int>(squares_.size());
        squares_.push_back(reach.graph().square(run.node));
        for (const int next : reach.graph().neighbours(run.node)) {
            if (numbers_[next] != none) {
                edges.push_back({numbers_[next], numbers_[run.node]});
            }
        }
    }
    return {static_cast<int>(squares_.size()), std::move(edges),
            Vector<std::uint8_t>(context_.memory()), context_};
}

int Numbering::stepCount(int node) const {
    int count = 0;
    for (const Word word : std::span(stepsOf(node), words_)) {
        count += std::popcount(word);
    }
    return count;
}

int Numbering::waysOf(int node) const {
    return static_cast<int>(std::ranges::count_if(
        graph_.arcs(node), [&](Arc arc) { return edge(arc.edge) != State::Out; }));
}

int Numbering::stepAt(int node, int index) const {
    for (int word = 0;; ++word) {
        for (Word rest = stepsOf(node)[word]; rest != 0; rest &= rest - 1) {
            if (index-- == 0) {
                return 64 * word + std::countr_zero(rest);
            }
        }
    }
}

int Numbering::stepBeside(int step, int offset) const {
    const int beside = step + offset;
    if (beside >= 0 && beside < length_) {
        return beside;
    }
    return rules_.mustClose ? (beside + length_) % length_ : none;
}

void Numbering::place(int node, int step) {
    std::ranges::fill(wanted_, 0);
    wanted_[step / 64] = Word{1} << step % 64;
    set(node, State::In);
    narrow(node);
}

void Numbering::forbid(int node, int step) {
    std::ranges::fill(wanted_, ~Word{0});
    wanted_[step / 64] ^= Word{1} << step % 64;
    narrow(node);
}

void Numbering::decide(int edge, State state) {
    const auto [one, other] = graph_.ends(edge);
    if (this->edge(edge) != State::Open) {
        if (this->edge(edge) != state) {
            fail(one);
        }
        return;
    }
    set(graph_.size() + edge, state);
    wake(one);
    wake(other);
    if (state == State::In) {
        set(one, State::In);
        set(other, State::In);
        if (rules_.isUncrossed) {
            excludeCrossings(edge);
        }
    }
}

void Numbering::undoTo(Mark mark) {
    for (; stateTrail_.size() > mark.states; stateTrail_.pop_back()) {
        states_[stateTrail_.back()] = State::Open;
    }
    while (stepTrail_.size() > mark.steps) {
        const int node = static_cast<int>(stepTrail_.back());
        const std::size_t start = stepTrail_.size() - 1 - words_;
        std::copy_n(&stepTrail_[start], words_, stepsOf(node));
        stepTrail_.resize(start);
        shift(node);
    }
    for (; !awake_.empty(); awake_.pop_back()) {
        isAwake_[awake_.back()] = 0;
    }
    hasFailed_ = false;
}

void Numbering::shift(int node) {
    context_.poll(words_ / 8);
    const Word* steps = stepsOf(node);
    Word* after = stepsOf(node) + words_;
    Word* before = after + words_;
    for (int word = 0; word < words_; ++word) {
        after[word] = steps[word] << 1 | (word > 0 ? steps[word - 1] >> 63 : 0);
        before[word] = steps[word] >> 1 | (word + 1 < words_ ? steps[word + 1] << 63 : 0);
    }
    if (rules_.mustClose) {
        after[0] |= Word{allows(node, length_ - 1)};
        before[words_ - 1] |= Word{allows(node, 0)} << (length_ - 1) % 64;
    }
}

void Numbering::narrow(int node) {
    Word* steps = stepsOf(node);
    Word lost = 0;
    for (int word = 0; word < words_; ++word) {
        lost |= steps[word] & ~wanted_[word];
    }
    if (lost == 0) {
        return;
    }
    for (int word = 0; word < words_; ++word) {
        stepTrail_.push_back(steps[word]);
        steps[word] &= wanted_[word];
    }
    stepTrail_.push_back(node);
    shift(node);
    wake(node);
    for (const Arc arc : graph_.arcs(node)) {
        if (edge(arc.edge) != State::Out) {
            wake(arc.to);
        }
    }
}

void Numbering::set(int index, State state) {
    if (states_[index] == State::Open) {
        states_[index] = state;
        stateTrail_.push_back(index);
        if (index < graph_.size()) {
            wake(index);
        }
    }
}

void Numbering::wake(int node) {
    if (std::exchange(isAwake_[node], 1) == 0) {
        awake_.push_back(node);
    }
}

void Numbering::fail(int node) {
    if (!std::exchange(hasFailed_, true)) {
        culprit_ = node;
    }
}

} // namespace caracole::tour::clues
