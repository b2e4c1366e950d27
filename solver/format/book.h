#pragma once

#include "solver/format/reading.h"

#include <memory>

/// Puzzle files joined end to end. See docs/books.md.
namespace caracole {

/// One puzzle of a book.
struct Page {
    Puzzle puzzle;
    /// A malformed one has a blank puzzle, and keeps its lines until someone mends them.
    std::optional<InputError> fault{};
    std::string text{};
};

/// A page never changes, so books, undo steps and other threads can share it.
using SharedPage = std::shared_ptr<const Page>;
using Pages = std::vector<SharedPage>;

SharedPage pageOf(Puzzle puzzle);

struct Book {
    static constexpr int mostPuzzles = 10'000;
    static constexpr std::int64_t mostSquares = 4'000'000;

    std::string title{};
    Pages pages{};

    static Book of(Puzzle puzzle) { return {.pages = {pageOf(std::move(puzzle))}}; }
    static Book of(std::vector<Reading> readings);

    int size() const { return static_cast<int>(pages.size()); }
};

/// The limit that so many pages would pass.
std::optional<Message> whyTooLarge(const Pages& pages);

enum class BookLimits { Hold, Waived };

/// A reading for each puzzle. Throws `InputError` past a limit, or if every one is malformed.
std::vector<Reading> readBook(std::string_view text, Chessmen chessmen = Chessmen::Nowhere,
                              BookLimits limits = BookLimits::Hold);

std::string writeBook(const Book& book);

} // namespace caracole
