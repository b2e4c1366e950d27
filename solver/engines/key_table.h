#pragma once

#include "solver/search/context.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

namespace caracole {

/// Numbers a search's states 0, 1, 2… in the order they are first seen. A state is a fixed number
/// of 64-bit words, and states are compared whole, never by their hashes alone.
///
/// Growing polls the context and never copies the keys, so Stop stays prompt on gigabytes.
class KeyTable {
public:
    using Key = std::span<const std::uint64_t>;
    struct Entry {
        int id;
        bool isNew;
    };

    KeyTable(int wordsPerKey, SearchContext& context);
    /// A copy's memory would lie outside the budget.
    KeyTable(const KeyTable&) = delete;
    KeyTable& operator=(const KeyTable&) = delete;
    KeyTable(KeyTable&&) = default;
    KeyTable& operator=(KeyTable&&) = default;

    int size() const { return size_; }
    /// Valid until the next `insert`.
    Key key(int id) const {
        return Key(pages_[id / keysPerPage]).subspan((id % keysPerPage) * words_, words_);
    }

    Entry insert(Key key) { return insert(key, hashOf(key)); }
    std::optional<int> find(Key key) const { return find(key, hashOf(key)); }

    /// Begins to fetch the memory that a look-up will need. Returns the hash, for the next two.
    std::uint32_t prefetch(Key key) const {
        const std::uint32_t hash = hashOf(key);
#ifdef __GNUC__
        __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
#endif
        return hash;
    }
    Entry insert(Key key, std::uint32_t hash) {
        const std::size_t slot = slotFor(key, hash);
        return slots_[slot].id == vacant ? add(key, hash, slot) : Entry{slots_[slot].id, false};
    }
    std::optional<int> find(Key key, std::uint32_t hash) const {
        const int id = slots_[slotFor(key, hash)].id;
        return id == vacant ? std::nullopt : std::optional(id);
    }

    /// Forgets every key, and keeps the memory for the next ones.
    void clear();

private:
    static constexpr int keysPerPage = 1 << 14;
    static constexpr int vacant = -1;

    /// Part of the hash stands beside the id, so a probe seldom has to fetch a key.
    struct Slot {
        std::uint32_t hash = 0;
        int id = vacant;
    };

    static std::uint32_t hashOf(Key key) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : key) {
            hash = (hash ^ word) * 0x9e3779b97f4a7c15;
            hash ^= hash >> 32;
        }
        return static_cast<std::uint32_t>(hash * 0xbf58476d1ce4e5b9 >> 32);
    }

    std::size_t slotFor(Key key, std::uint32_t hash) const {
        const std::size_t mask = slots_.size() - 1;
        for (std::size_t index = hash & mask;; index = (index + 1) & mask) {
            const Slot slot = slots_[index];
            // With a predicate it is a loop, where a call of memcmp would cost more than the words.
            if (slot.id == vacant ||
                (slot.hash == hash &&
                 std::equal(key.begin(), key.end(), this->key(slot.id).begin(), std::equal_to()))) {
                return index;
            }
        }
    }

    Entry add(Key key, std::uint32_t hash, std::size_t slot);
    void grow();

    std::size_t words_;
    SearchContext* context_;
    int size_ = 0;
    std::pmr::vector<std::pmr::vector<std::uint64_t>> pages_;
    std::pmr::vector<Slot> slots_;
};

} // namespace caracole
