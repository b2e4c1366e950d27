#include "solver/search/memory_budget.h"

#include <algorithm>

namespace caracole {

void MemoryBudget::take(std::size_t bytes) {
    if (bytes > available()) {
        throw OverBudget();
    }
    used_ += bytes;
    peak_ = std::max(peak_, used_);
}

void* MemoryBudget::do_allocate(std::size_t bytes, std::size_t alignment) {
    take(bytes);
    try {
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    } catch (const std::bad_alloc&) {
        giveBack(bytes);
        throw;
    }
}

void MemoryBudget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    giveBack(bytes);
}

MemoryLease::MemoryLease(MemoryBudget* budget, std::size_t bytes) : budget_(budget) {
    resize(bytes);
}

void MemoryLease::resize(std::size_t bytes) {
    if (bytes > bytes_) {
        budget_->take(bytes - bytes_);
    } else {
        budget_->giveBack(bytes_ - bytes);
    }
    bytes_ = bytes;
}

} // namespace caracole
