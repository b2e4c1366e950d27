#pragma once

#include "solver/search/context.h"

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <utility>
#include <vector>

namespace caracole::loop {

/// A list for a sweep's inner loops. Room is made beforehand, so that writing needs no test, and
/// whatever goes over the whole list does so in batches, so that Stop need not wait for it.
template <typename Item> class Pile {
public:
    explicit Pile(SearchContext& context) : context_(context), items_(context.memory()) {}

    int size() const { return size_; }
    Item& operator[](int index) { return items_[index]; }

    /// Makes room for so many more items.
    void makeRoom(int more) {
        if (size_ + more >= std::ssize(items_)) {
            grow(size_ + more);
        }
    }
    void clear(int room) {
        size_ = 0;
        makeRoom(room);
    }
    void assign(int count, Item item) {
        clear(count);
        size_ = count;
        for (int first = 0; first < count; first += batchSize) {
            const int batch = std::min(count - first, batchSize);
            std::fill_n(&items_[first], batch, item);
            context_.poll(batch / 64);
        }
    }
    Item& push(const Item& item) { return items_[size_++] = item; }
    /// For those who write into the room directly.
    void setSize(int size) { size_ = size; }
    Item* end() { return items_.data() + size_; }
    void setEnd(const Item* end) { size_ = static_cast<int>(end - items_.data()); }

    void swap(Pile& other) noexcept {
        items_.swap(other.items_);
        std::swap(size_, other.size_);
    }

    /// Calls `action(first, end)` for ranges of places. An item costs so many quarters of work.
    template <typename Action> void inBatches(const Action& action, int quarters = 1) {
        for (int first = 0, size = size_; first < size; first += batchSize) {
            const int end = std::min(size, first + batchSize);
            action(first, end);
            context_.poll(1 + std::int64_t{end - first} * quarters / 4);
        }
    }

    template <typename Action> void forEach(const Action& action, int quarters = 1) {
        inBatches(
            [&](int first, int end) {
                Item* const items = items_.data();
                for (int index = first; index < end; ++index) {
                    action(items[index]);
                }
            },
            quarters);
    }

private:
    static constexpr int batchSize = 1 << 15;

    void grow(int needed) {
        const int room = needed + needed / 2 + 64;
        std::pmr::vector<Item> larger(context_.memory());
        larger.reserve(room);
        for (int first = 0; first < room; first += batchSize) {
            const int end = std::min(room, first + batchSize);
            larger.insert(larger.end(), items_.begin() + std::min(first, size_),
                          items_.begin() + std::min(end, size_));
            larger.resize(end);
            context_.poll((end - first) / 4);
        }
        items_.swap(larger);
    }

    SearchContext& context_;
    std::pmr::vector<Item> items_;
    int size_ = 0;
};

} // namespace caracole::loop
