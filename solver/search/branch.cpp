#include "solver/search/branch.h"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

namespace caracole {

Branch::Branch(SearchContext& trunk)
    : trunk_(trunk), context_(trunk.start_, trunk.objective_, {.seconds = trunk.limits_.seconds},
                              {.stop = trunk.observer_.stop,
                               .statistics = trunk.statistics() != nullptr ? &statistics_ : nullptr,
                               .isEnough = [this](const Verdict&) { return isCalledOff_.load(); }}),
      lease_(trunk.memory()) {
    context_.methodsOff_ = trunk.methodsOff_;
    context_.began_ = trunk.began_;
}

void Branch::catchUp(std::size_t allowance) {
    context_.outcome_.merge(trunk_.outcome_, trunk_.objective_);
    context_.memory_.allow(allowance);
    const std::int64_t room = std::numeric_limits<std::int64_t>::max() - context_.work_;
    context_.limits_.work = context_.work_ + std::min(room, trunk_.workLeft());
    context_.nextCheck_ = std::min(context_.nextCheck_, context_.limits_.work);
}

bool Branch::run(const std::function<void()>& turn) {
    return context_.run(turn).isProved();
}

Ending Branch::report() {
    trunk_.work_ += context_.work_ - std::exchange(workReported_, context_.work_);
    lease_.resize(context_.memory_.peak());
    for (const auto& [method, use] : std::exchange(statistics_, {})) {
        MethodUse& total = (*trunk_.statistics())[method];
        total.turns += use.turns;
        total.work += use.work;
    }
    const Outcome& news = context_.outcome_;
    if (news.ending == Ending::Fault) {
        throw std::logic_error(news.whyEnded.english());
    }
    if (news.length != trunk_.best() || news.bound != trunk_.bound() || news.isImpossible) {
        trunk_.learn(news, "two methods contradict each other");
    }
    if (news.ending == Ending::OutOfMethods) {
        return Ending::None;
    }
    trunk_.nextCheck_ = 0;
    return news.ending;
}

} // namespace caracole
