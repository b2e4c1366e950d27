#pragma once

#include "solver/search/context.h"

#include <cstdint>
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

    int size() const { return size_; }
    /// Valid until the next `insert`.
    Key key(int id) const {
        return Key(pages_[id / keysPerPage]).subspan((id % keysPerPage) * words_, words_);
    }

    Entry insert(Key key);
    std::optional<int> find(Key key) const;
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

    static std::uint32_t hashOf(Key key);
    std::size_t slotFor(Key key, std::uint32_t hash) const;
    void grow();

    std::size_t words_;
    SearchContext* context_;
    int size_ = 0;
    std::pmr::vector<std::pmr::vector<std::uint64_t>> pages_;
    std::pmr::vector<Slot> slots_;
};

} // namespace caracole
