#include "solver/puzzles/tour/clues/numbering.h"

#include <algorithm>
#include <bit>
#include <utility>

// What a `Numbering` concludes. The cheap rules, each about one node, run until nothing changes.
// Only then come those about all the steps at once.

namespace caracole::tour::clues {

bool Numbering::deduce() {
    do {
        while (!awake_.empty() && !hasFailed_) {
            const int node = awake_.front();
            awake_.pop_front();
            isAwake_[node] = 0;
            revise(node);
        }
        if (!hasFailed_) {
            shareOutSteps();
        }
    } while (!awake_.empty() && !hasFailed_);
    return !hasFailed_ && matchSteps();
}

void Numbering::revise(int node) {
    context_.poll(1 + words_);
    dropUnsupportedSteps(node);
    if (isRequired(node) && std::ranges::all_of(std::span(stepsOf(node), words_),
                                                [](Word word) { return word == 0; })) {
        fail(node);
    } else {
        settleEdges(node);
    }
}

// A step needs the step before it on one neighbour, and the step after it on another. A neighbour
// whose edge is in must be one of the two.
void Numbering::dropUnsupportedSteps(int node) {
    const Word* joined = nullptr;
    neighbours_.clear();
    for (const Arc arc : graph_.arcs(node)) {
        if (edge(arc.edge) == State::In && joined == nullptr) {
            joined = stepsOf(arc.to);
        } else if (edge(arc.edge) != State::Out) {
            neighbours_.push_back(stepsOf(arc.to));
        }
    }
    for (int word = 0; word < words_; ++word) {
        Word entered = 0;
        Word left = 0;
        Word passed = 0;
        for (const Word* other : neighbours_) {
            const Word after = justAfter(other)[word];
            const Word before = justBefore(other)[word];
            passed |= (entered & before) | (left & after);
            entered |= after;
            left |= before;
        }
        if (joined != nullptr) {
            passed = (entered & justBefore(joined)[word]) | (left & justAfter(joined)[word]);
            entered = justAfter(joined)[word];
            left = justBefore(joined)[word];
        }
        if (!rules_.mustClose) {
            passed |= word == 0 ? left & 1 : 0;
            passed |= word == words_ - 1 ? entered & Word{1} << (length_ - 1) % 64 : 0;
        }
        wanted_[word] = passed;
    }
    narrow(node);
}

bool Numbering::mayFollow(int node, int neighbour) const {
    const Word* other = stepsOf(neighbour);
    Word fits = 0;
    for (int word = 0; word < words_; ++word) {
        fits |= stepsOf(node)[word] & (justAfter(other)[word] | justBefore(other)[word]);
    }
    return fits != 0;
}

// An edge joins consecutive steps, and a node has two edges, or one at an end of the route.
void Numbering::settleEdges(int node) {
    int in = 0;
    int open = 0;
    for (const Arc arc : graph_.arcs(node)) {
        if (edge(arc.edge) != State::Out && !mayFollow(node, arc.to)) {
            decide(arc.edge, State::Out);
        }
        in += edge(arc.edge) == State::In ? 1 : 0;
        open += edge(arc.edge) == State::Open ? 1 : 0;
    }
    const bool mayBeEnd = !rules_.mustClose && (allows(node, 0) || allows(node, length_ - 1));
    const bool needsAll = isRequired(node) && in + open == (mayBeEnd ? 1 : 2);
    if (in > 2) {
        fail(node);
    } else if (open > 0 && (in == 2 || needsAll)) {
        for (const Arc arc : graph_.arcs(node)) {
            if (edge(arc.edge) == State::Open) {
                decide(arc.edge, needsAll ? State::In : State::Out);
            }
        }
    }
}

void Numbering::excludeCrossings(int edge) {
    const auto moveOf = [&](int one) {
        return Move{square(graph_.ends(one).one), square(graph_.ends(one).other)};
    };
    context_.poll(graph_.edgeCount() / 4);
    for (int other = 0; other < graph_.edgeCount(); ++other) {
        if (other != edge && this->edge(other) != State::Out && meet(moveOf(edge), moveOf(other))) {
            decide(other, State::Out);
        }
    }
}

// Every step falls on exactly one node.
void Numbering::shareOutSteps() {
    context_.poll(1 + graph_.size() * words_ / 4);
    for (auto* set : {&once_, &twice_, &taken_}) {
        std::ranges::fill(*set, 0);
    }
    std::ranges::fill(nodesOfSteps_, none);
    queue_.clear();
    for (int node = 0; node < graph_.size(); ++node) {
        const int count = stepCount(node);
        if (count == 1 && isRequired(node)) {
            const int step = stepAt(node, 0);
            taken_[step / 64] |= Word{1} << step % 64;
            if (std::exchange(nodesOfSteps_[step], node) != none) {
                fail(node);
            }
        } else if (count > 0) {
            queue_.push_back(node);
            for (int word = 0; word < words_; ++word) {
                twice_[word] |= once_[word] & stepsOf(node)[word];
                once_[word] |= stepsOf(node)[word];
            }
        }
    }
    const auto stepsLeft = std::ranges::count(nodesOfSteps_, none);
    if (std::ssize(queue_) < stepsLeft) {
        fail(none);
    }
    for (const int node : queue_) {
        if (std::ssize(queue_) == stepsLeft) {
            set(node, State::In);
        }
        claimStep(node);
    }
    joinConsecutiveSteps();
}

void Numbering::claimStep(int node) {
    for (int word = 0; word < words_; ++word) {
        wanted_[word] = ~taken_[word];
        if (const Word alone = stepsOf(node)[word] & ~twice_[word] & ~taken_[word]; alone != 0) {
            place(node, 64 * word + std::countr_zero(alone));
            return;
        }
    }
    narrow(node);
}

void Numbering::joinConsecutiveSteps() {
    for (int step = 0; step < length_ && !hasFailed_; ++step) {
        const int next = stepBeside(step, 1);
        if (nodeOf(step) != none && next != none && nodeOf(next) != none) {
            if (const int joint = graph_.edgeBetween(nodeOf(step), nodeOf(next)); joint != none) {
                decide(joint, State::In);
            }
        }
    }
}

// No set of steps may have fewer nodes to share than its size.
bool Numbering::matchSteps() {
    int matched = 0;
    for (int node = 0; node < graph_.size(); ++node) {
        if (const int step = matchedSteps_[node]; step != none && !allows(node, step)) {
            matchedSteps_[node] = matchedNodes_[step] = none;
        }
        matched += matchedSteps_[node] != none ? 1 : 0;
    }
    std::ranges::fill(taken_, 0);
    culprit_ = none;
    for (int node = 0; node < graph_.size() && matched < length_; ++node) {
        if (matchedSteps_[node] == none && augment(node)) {
            ++matched;
            std::ranges::fill(taken_, 0);
        } else if (matchedSteps_[node] == none && isRequired(node)) {
            culprit_ = node;
        }
    }
    return matched == length_;
}

// Breadth first. `taken_` holds the steps that have been tried since the matching last changed.
bool Numbering::augment(int root) {
    queue_.assign(1, root);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        context_.poll(1 + words_ / 4);
        for (int word = 0; word < words_; ++word) {
            Word fresh = stepsOf(queue_[next])[word] & ~taken_[word];
            for (taken_[word] |= fresh; fresh != 0; fresh &= fresh - 1) {
                int step = 64 * word + std::countr_zero(fresh);
                parents_[step] = queue_[next];
                if (matchedNodes_[step] != none) {
                    queue_.push_back(matchedNodes_[step]);
                    continue;
                }
                for (; step != none; step = std::exchange(matchedSteps_[parents_[step]], step)) {
                    matchedNodes_[step] = parents_[step];
                }
                return true;
            }
        }
    }
    return false;
}

} // namespace caracole::tour::clues
