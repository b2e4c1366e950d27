#include "solver/engines/frontier/layer.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace caracole::frontier {
namespace {

/// The table is far larger than the cache, so a batch's slots are all fetched before any is read.
constexpr std::size_t batchSize = 64;

std::uint32_t hashOf(const std::uint64_t* frontier, std::size_t words) {
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < words; ++word) {
        hash = (hash ^ frontier[word]) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 29;
    }
    return static_cast<std::uint32_t>(hash * 0xbf58476d1ce4e5b9 >> 32);
}

} // namespace

Layer::Layer(const Web& web, const Encoding& encoding, SearchContext& context)
    : web_(web), encoding_(encoding), context_(context),
      words_(encoding.words()), present_{std::pmr::vector<std::uint64_t>(context.memory()),
                                         std::pmr::vector<int>(1, 0, context.memory())},
      next_{std::pmr::vector<std::uint64_t>(context.memory()),
            std::pmr::vector<int>(context.memory())},
      slots_(context.memory()) {
    std::ranges::copy(Stage::firstFrontier(web, encoding), std::back_inserter(present_.frontiers));
}

std::size_t Layer::bytesEach() const {
    return 5 * (words_ * sizeof(std::uint64_t) + sizeof(int)) + 6 * sizeof(Slot);
}

void Layer::sweep(int node, Allowance allowance, const Listener& listener) {
    Stage stage(web_, encoding_, node, allowance);
    context_.poll(60);
    next_.frontiers.clear();
    next_.losses.clear();
    slots_.clear();
    resizeTable(size() + size() / 4);
    for (int index = 0; index < size(); ++index) {
        stage.expand(&present_.frontiers[index * words_], index, loss(index), batch_);
        context_.poll();
        if (batch_.steps.size() >= batchSize) {
            merge(listener);
        }
    }
    merge(listener);
    std::swap(present_, next_);
}

void Layer::keep(std::span<const int> indices) {
    for (std::size_t kept = 0; kept < indices.size(); ++kept) {
        context_.poll(kept % 2);
        std::copy_n(&present_.frontiers[indices[kept] * words_], words_,
                    &present_.frontiers[kept * words_]);
        present_.losses[kept] = present_.losses[indices[kept]];
    }
    present_.frontiers.resize(indices.size() * words_);
    present_.losses.resize(indices.size());
}

void Layer::merge(const Listener& listener) {
    context_.poll(std::ssize(batch_.steps));
    if (const std::size_t most = next_.losses.size() + batch_.steps.size();
        most > slots_.size() / 8 * 5) {
        resizeTable(most);
    }
    hashes_.clear();
    for (std::size_t start = 0; start < batch_.frontiers.size(); start += words_) {
        hashes_.push_back(hashOf(&batch_.frontiers[start], words_));
        __builtin_prefetch(&slots_[hashes_.back() & (slots_.size() - 1)]);
    }
    lossesBefore_.clear();
    std::size_t open = 0;
    for (Step step : batch_.steps) {
        int before = unseen;
        if (step.child != Step::finished) {
            int& least = lossOf(&batch_.frontiers[open * words_], hashes_[open], step.child);
            ++open;
            before = std::exchange(least, std::min(least, step.loss));
        }
        if (step.loss <= before) {
            batch_.steps[lossesBefore_.size()] = step;
            lossesBefore_.push_back(before);
        }
    }
    listener(std::span(batch_.steps).first(lossesBefore_.size()), lossesBefore_);
    batch_.steps.clear();
    batch_.frontiers.clear();
}

inline int& Layer::lossOf(const std::uint64_t* frontier, std::uint32_t hash, int& index) {
    const auto isSame = [&](int known) {
        std::uint64_t difference = 0;
        for (std::size_t word = 0; word < words_; ++word) {
            difference |= frontier[word] ^ next_.frontiers[known * words_ + word];
        }
        return difference == 0;
    };
    std::size_t at = hash & (slots_.size() - 1);
    while (slots_[at].index >= 0 && (slots_[at].hash != hash || !isSame(slots_[at].index))) {
        at = (at + 1) & (slots_.size() - 1);
    }
    if (slots_[at].index < 0) {
        slots_[at] = {hash, static_cast<int>(next_.losses.size())};
        next_.losses.push_back(unseen);
        for (std::size_t word = 0; word < words_; ++word) {
            next_.frontiers.push_back(frontier[word]);
        }
    }
    index = slots_[at].index;
    return next_.losses[index];
}

// In pieces, so that Stop need not wait for many megabytes.
void Layer::resizeTable(std::size_t entries) {
    constexpr std::size_t piece = 1 << 16;
    const std::size_t count = std::bit_ceil(2 * entries + batchSize);
    std::pmr::vector<Slot> old(context_.memory());
    if (!slots_.empty()) {
        old.swap(slots_);
    }
    slots_.reserve(count);
    while (slots_.size() < count) {
        slots_.resize(slots_.size() + std::min(count, piece));
        context_.poll(static_cast<std::int64_t>(std::min(count, piece) / 32));
    }
    for (const Slot slot : old) {
        if (slot.index >= 0) {
            context_.poll();
            std::size_t at = slot.hash & (count - 1);
            while (slots_[at].index >= 0) {
                at = (at + 1) & (count - 1);
            }
            slots_[at] = slot;
        }
    }
}

} // namespace caracole::frontier
