#include "solver/puzzles/tour/clues/filler.h"

#include <algorithm>
#include <utility>

namespace caracole::tour::clues {
namespace {
using State = Numbering::State;

} // namespace

Filler::Filler(Reach& reach, const Givens& givens, int length, SearchContext& context)
    : context_(context), numbering_(reach, givens, length, context),
      blames_(numbering_.graph().size(), 1, context.memory()), branches_(context.memory()) {}

Filler::Result Filler::search(std::int64_t effort, const Listener& listener) {
    const std::int64_t end = context_.work() + effort;
    while (true) {
        if (const std::optional<Result> result = descend(end, listener)) {
            return *result;
        }
        startAfresh();
    }
}

void Filler::startAfresh() {
    constexpr float memory = 0.7F;
    for (float& blame : blames_) {
        blame = 1 + (blame - 1) * memory;
    }
    patience_ += patience_ / 7;
    failures_ = 0;
    if (!branches_.empty()) {
        numbering_.undoTo(branches_.front().before);
        branches_.clear();
    }
}

std::optional<Filler::Result> Filler::descend(std::int64_t end, const Listener& listener) {
    while (failures_ < patience_) {
        if (context_.work() > end) {
            return Result::OutOfEffort;
        }
        if (!numbering_.deduce()) {
            ++failures_;
            if (numbering_.culprit() != none) {
                blames_[numbering_.culprit()] += 1;
            }
        } else if (const std::optional<Question> question = nextQuestion()) {
            branches_.push_back({*question, numbering_.mark()});
            if (question->edge != none) {
                numbering_.decide(question->edge, State::In);
            } else {
                numbering_.place(question->node, question->step);
            }
            continue;
        } else if (const Reply reply = listener(route()); reply == Reply::Enough) {
            return Result::Enough;
        } else if (reply == Reply::New) {
            failures_ = 0;
        }
        if (!backtrack()) {
            return Result::Exhausted;
        }
    }
    return std::nullopt;
}

bool Filler::backtrack() {
    if (branches_.empty()) {
        return false;
    }
    const auto [question, before] = branches_.back();
    branches_.pop_back();
    numbering_.undoTo(before);
    if (question.edge != none) {
        numbering_.decide(question.edge, State::Out);
    } else {
        numbering_.forbid(question.node, question.step);
    }
    return true;
}

// The question with the fewest answers for the blame on its nodes. It may ask where a step beside a
// known one falls, which step a node takes, or which edge it does.
std::optional<Filler::Question> Filler::nextQuestion() {
    context_.poll(numbering_.graph().size());
    Candidate best;
    for (int step = 0; step < numbering_.length(); ++step) {
        for (const int offset : {-1, 1}) {
            if (const int next = numbering_.stepBeside(step, offset);
                numbering_.nodeOf(step) != none && next != none &&
                numbering_.nodeOf(next) == none) {
                best = std::min(best, goingOn(numbering_.nodeOf(step), next));
            }
        }
    }
    if (best.question.node == none) {
        return std::nullopt;
    }
    for (int node = 0; node < numbering_.graph().size(); ++node) {
        if (const int count = numbering_.isRequired(node) ? numbering_.stepCount(node) : 0;
            count > 1) {
            best = std::min({best, Candidate{static_cast<float>(count) / blames_[node], {node}},
                             joining(node)});
        }
    }
    Question& question = best.question;
    if (question.step == none && question.edge == none) {
        question.step =
            numbering_.stepAt(question.node, random_.below(numbering_.stepCount(question.node)));
    }
    return question;
}

Filler::Candidate Filler::goingOn(int node, int step) {
    std::pair best(std::numeric_limits<int>::max(), none);
    float count = 0;
    float blame = 0;
    for (const Arc arc : numbering_.graph().arcs(node)) {
        if (numbering_.allows(arc.to, step)) {
            ++count;
            blame += blames_[arc.to];
            best = std::min(best, {rankOf(arc.to), arc.to});
        }
    }
    return {count * count / blame, {best.second, step}};
}

Filler::Candidate Filler::joining(int node) {
    std::pair best(std::numeric_limits<int>::max(), none);
    float open = 0;
    bool hasOne = false;
    for (const Arc arc : numbering_.graph().arcs(node)) {
        hasOne = hasOne || numbering_.edge(arc.edge) == State::In;
        if (numbering_.edge(arc.edge) == State::Open) {
            ++open;
            best = std::min(best, {rankOf(arc.to), arc.edge});
        }
    }
    const float answers = hasOne ? open : open * (open - 1) / 2;
    return open == 0 ? Candidate() : Candidate{answers / blames_[node], {node, none, best.second}};
}

// Warnsdorff's rule, with ties broken by lot: the node with the fewest ways on comes first.
int Filler::rankOf(int node) {
    constexpr int lots = 16;
    return lots * numbering_.waysOf(node) + random_.below(lots);
}

std::vector<Square> Filler::route() const {
    std::vector<Square> squares;
    squares.reserve(numbering_.length());
    for (int step = 0; step < numbering_.length(); ++step) {
        squares.push_back(numbering_.square(numbering_.nodeOf(step)));
    }
    return squares;
}

} // namespace caracole::tour::clues
