#pragma once

#include "solver/format/reading.h"

#include <map>
#include <memory>

/// Puzzle files joined end to end. See docs/files.md.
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

/// Something that is known of pages, and keeps none of them alive.
template <typename Value>
using ByPage = std::map<std::weak_ptr<const Page>, Value, std::owner_less<>>;

template <typename Value> void forgetGonePages(ByPage<Value>& known) {
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
}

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

/// The limit of a book that so many puzzles, or pages, would pass.
std::optional<Message> limitPassedBy(std::int64_t puzzles, std::int64_t squares);
std::optional<Message> whyTooLarge(const Pages& pages);

enum class BookLimits { Hold, Waived };

/// A reading for each puzzle. Throws `InputError` past a limit, or if every one is malformed.
std::vector<Reading> readBook(std::string_view text, Chessmen chessmen = Chessmen::Nowhere,
                              BookLimits limits = BookLimits::Hold);

/// A remark on the first keys that belong to one puzzle, but stand like the heading of the next.
std::optional<Message> remarkOnKeysBetweenPuzzles(std::string_view text);

/// What keeps a page from being played: its fault, a problem, or that there is nothing to do.
std::optional<Message> whyUnplayable(const Page& page);

/// A malformed page stays as it is.
Book withoutSolutions(Book book);
/// Nor comments.
Book withoutNotes(Book book);

std::string writeBook(const Book& book);

} // namespace caracole
