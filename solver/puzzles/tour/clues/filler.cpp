#include "solver/puzzles/tour/clues/filler.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace caracole::tour::clues {
namespace {
double envD(const char* n, double d) {
    const char* v = getenv(n);
    return v ? atof(v) : d;
}
const double QA = envD("QA", 1), QB = envD("QB", 1), QC = envD("QC", 30), QD = envD("QD", 1.15),
             QE = envD("QE", 1), QF = envD("QF", 0.3), QG = envD("QG", 1), QH = envD("QH", 0);

using State = Numbering::State;

} // namespace

Filler::Filler(Reach& reach, const Givens& givens, int length, SearchContext& context)
    : context_(context), numbering_(reach, givens, length, context),
      blames_(numbering_.graph().size(), 1, context.memory()), branches_(context.memory()) {}

Filler::Result Filler::search(std::int64_t effort, const Listener& listener) {
    const std::int64_t end = context_.work() + effort;
    while (true) {
        const auto patience = static_cast<std::int64_t>(QC * std::pow(QD, starts_));
        const std::optional<Result> result = descend(patience, end, listener);
        if (result) {
            return *result;
        }
        ++starts_;
        for (float& b : blames_)
            b = 1 + (b - 1) * QE;
        failures_ = 0;
        if (!branches_.empty()) {
            numbering_.undoTo(branches_.front().before);
            branches_.clear();
        }
    }
}

std::optional<Filler::Result> Filler::descend(std::int64_t patience, std::int64_t end,
                                              const Listener& listener) {
    while (failures_ < patience) {
        if (context_.work() > end) {
            return Result::OutOfEffort;
        }
        if (!numbering_.deduce()) {
            ++failures_;
            if (numbering_.culprit() != none) {
                blames_[numbering_.culprit()] += QG;
            }
            if (!branches_.empty() && branches_.back().question.node != none)
                blames_[branches_.back().question.node] += QH;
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

int Filler::waysOn(int node) const {
    return static_cast<int>(std::ranges::count_if(numbering_.graph().arcs(node), [&](Arc arc) {
        return numbering_.edge(arc.edge) != State::Out;
    }));
}

std::optional<Filler::Question> Filler::nextQuestion() {
    const Graph& graph = numbering_.graph();
    context_.poll(graph.size());
    std::optional<std::pair<int, int>> best;
    double least = 1e18;
    const auto consider = [&](int node, int step, double score) {
        score *= 1 + QF * random_.below(1000) / 1000;
        if (score < least) {
            least = score;
            best = {node, step};
        }
    };
    for (int step = 0; step < numbering_.length(); ++step) {
        const int node = numbering_.nodeOf(step);
        for (const int offset : {-1, 1}) {
            const int next = numbering_.stepBeside(step, offset);
            if (node == none || next == none || numbering_.nodeOf(next) != none) {
                continue;
            }
            int count = 0;
            double blame = 0;
            for (const Arc arc : graph.arcs(node)) {
                if (numbering_.allows(arc.to, next)) {
                    ++count;
                    blame += blames_[arc.to];
                }
            }
            consider(node, next, count * count / blame);
        }
    }
    if (!best)
        return std::nullopt;
    for (int node = 0; node < graph.size(); ++node) {
        if (!numbering_.isRequired(node))
            continue;
        const int count = numbering_.stepCount(node);
        if (count < 2)
            continue;
        consider(node, -2, QA * count / blames_[node]);
        int in = 0, open = 0;
        for (const Arc arc : graph.arcs(node)) {
            in += numbering_.edge(arc.edge) == State::In;
            open += numbering_.edge(arc.edge) == State::Open;
        }
        if (open > 0)
            consider(node, -3, QB * (in == 1 ? open : open * (open - 1) / 2.0) / blames_[node]);
    }
    const auto [node, step] = *best;
    if (step == -2)
        return Question{node, numbering_.stepAt(node, random_.below(numbering_.stepCount(node)))};
    if (step == -3)
        return joining(node);
    return extending(node, step);
}

// Warnsdorff's rule: the neighbour with the fewest ways on.
Filler::Question Filler::extending(int node, int step) {
    std::pair<int, int> best{1 << 30, none};
    for (const Arc arc : numbering_.graph().arcs(node)) {
        if (numbering_.allows(arc.to, step)) {
            best = std::min(best, {waysOn(arc.to) * 16 + random_.below(16), arc.to});
        }
    }
    return {best.second, step};
}

Filler::Question Filler::joining(int node) {
    std::pair<int, int> best{1 << 30, none};
    for (const Arc arc : numbering_.graph().arcs(node)) {
        if (numbering_.edge(arc.edge) == State::Open) {
            best = std::min(best, {waysOn(arc.to) * 16 + random_.below(16), arc.edge});
        }
    }
    return {.node = node, .edge = best.second};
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
