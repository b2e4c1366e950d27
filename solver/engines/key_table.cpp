#include "solver/engines/key_table.h"

#include <algorithm>

namespace caracole {
namespace {

constexpr std::size_t fewestSlots = 64;
constexpr std::size_t mostSlots = std::size_t{1} << 31;
constexpr std::size_t slotsBetweenPolls = 1 << 16;

} // namespace

KeyTable::KeyTable(int wordsPerKey, SearchContext& context)
    : words_(wordsPerKey), context_(&context), pages_(context.memory()),
      slots_(fewestSlots, context.memory()) {}

KeyTable::Entry KeyTable::add(Key key, std::uint32_t hash, std::size_t slot) {
    if (static_cast<std::size_t>(size_) >= slots_.size() / 8 * 5) {
        grow();
        slot = slotFor(key, hash);
    }
    const int page = size_ / keysPerPage;
    if (page == std::ssize(pages_)) {
        // The first page grows by doubling, so that a small search stays small.
        pages_.emplace_back().reserve(page == 0 ? 0 : keysPerPage * words_);
    }
    for (const std::uint64_t word : key) {
        pages_[page].push_back(word);
    }
    slots_[slot] = {hash, size_};
    return {size_++, true};
}

void KeyTable::clear() {
    size_ = 0;
    for (auto& page : pages_) {
        page.clear();
    }
    std::fill(slots_.begin(), slots_.end(), Slot());
}

void KeyTable::grow() {
    const std::size_t slotCount = slots_.size() * 2;
    if (slotCount > mostSlots) {
        throw OverBudget();
    }
    std::pmr::vector<Slot> larger(context_->memory());
    larger.reserve(slotCount);
    while (larger.size() < slotCount) {
        const std::size_t added = std::min(slotCount, slotsBetweenPolls);
        larger.resize(larger.size() + added);
        context_->poll(static_cast<std::int64_t>(added / 8));
    }
    for (const Slot slot : slots_) {
        if (slot.id == vacant) {
            continue;
        }
        context_->poll();
        std::size_t index = slot.hash & (slotCount - 1);
        while (larger[index].id != vacant) {
            index = (index + 1) & (slotCount - 1);
        }
        larger[index] = slot;
    }
    slots_.swap(larger);
}

} // namespace caracole
