#include "solver/study/counting/path_counter.h"

namespace caracole {

PathCounter::PathCounter(SolutionSet& found, SearchContext& context)
    : found_(found), context_(context), lease_(context.memory()) {}

bool PathCounter::run(StateSpace& space, int length, std::int64_t enough) {
    const std::vector<std::uint64_t> start = space.start();
    states_.emplace(static_cast<int>(start.size()), context_);
    memos_.emplace(context_.memory());
    steps_ = StepStack(static_cast<int>(start.size()));
    enter(space, start, length);
    while (!path_.empty()) {
        context_.poll(2);
        lease_.resize(found_.bytes() + steps_.bytes());
        Frame& frame = path_.back();
        if (frame.nextStep == steps_.size()) {
            leave();
        } else if (total_ >= enough) {
            return false;
        } else {
            enter(space, steps_.key(frame.nextStep++), frame.left - 1);
        }
    }
    return true;
}

void PathCounter::conclude() {
    while (!path_.empty()) {
        leave();
    }
    if (total_ == 0) {
        found_.addNode({});
    }
}

void PathCounter::enter(StateSpace& space, StateKey key, int left) {
    const auto reach = [&](int node) {
        total_ += found_.pathsFrom(node);
        link(node);
    };
    if (left == 0) {
        reach(SolutionSet::finish);
        return;
    }
    std::optional<int> id = states_->find(key);
    if (id && (*memos_)[*id].left >= left) {
        if (const Memo memo = (*memos_)[*id]; memo.left == left && memo.node != deadEnd) {
            reach(memo.node);
        }
        return;
    }
    // The key lies in the stack that is about to grow.
    key_.assign(key.begin(), key.end());
    const std::size_t firstStep = steps_.size();
    space.expand(key_, left, steps_);
    if (steps_.size() == firstStep) {
        return;
    }
    if (!id) {
        id = states_->insert(key_).id;
        memos_->emplace_back();
    }
    (*memos_)[*id] = {left, deadEnd};
    path_.push_back({*id, left, firstStep, firstStep, edges_.size()});
}

void PathCounter::leave() {
    const Frame frame = path_.back();
    path_.pop_back();
    steps_.truncate(frame.firstStep);
    if (edges_.size() > frame.firstEdge) {
        const int node = found_.addNode(std::span(edges_).subspan(frame.firstEdge));
        edges_.resize(frame.firstEdge);
        (*memos_)[frame.id].node = node;
        link(node);
    }
}

/// Records that the step just taken leads to solutions.
void PathCounter::link(int node) {
    if (!path_.empty()) {
        edges_.push_back(found_.edgeTo(node, steps_.moves(path_.back().nextStep - 1)));
    }
}

} // namespace caracole
