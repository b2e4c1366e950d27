#pragma once

#include <cstddef>
#include <memory_resource>
#include <new>

namespace caracole {

/// Thrown in place of an allocation that would pass the limit. A search may catch it and go on
/// with a leaner method.
class OverBudget : public std::bad_alloc {};

/// Counts a search's memory. Containers that grow with the search, or with a large board, are
/// `std::pmr` containers on this resource, so the count is exact and includes their regrowth.
class MemoryBudget final : public std::pmr::memory_resource {
public:
    explicit MemoryBudget(std::size_t limit) : limit_(limit) {}

    std::size_t available() const { return limit_ - used_; }
    std::size_t used() const { return used_; }
    std::size_t peak() const { return peak_; }
    /// Sets the limit so far above what is in use, and begins a new peak.
    void allow(std::size_t more) {
        limit_ = used_ + more;
        peak_ = used_;
    }

private:
    friend class MemoryLease;

    void take(std::size_t bytes);
    void giveBack(std::size_t bytes) { used_ -= bytes; }

    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    std::size_t limit_;
    std::size_t used_ = 0;
    std::size_t peak_ = 0;
};

/// Holds part of the budget for memory that is allocated elsewhere, such as inside a library.
class MemoryLease {
public:
    explicit MemoryLease(MemoryBudget* budget, std::size_t bytes = 0);
    ~MemoryLease() { budget_->giveBack(bytes_); }
    MemoryLease(const MemoryLease&) = delete;
    MemoryLease& operator=(const MemoryLease&) = delete;

    void resize(std::size_t bytes);

private:
    MemoryBudget* budget_;
    std::size_t bytes_ = 0;
};

} // namespace caracole
