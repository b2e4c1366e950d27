#include "app/control/book_edits.h"

#include "app/common/wording.h"

#include <QCollator>

#include <climits>
#include <numeric>

namespace caracole {
namespace {

std::vector<int> rowsOf(const Book& book) {
    std::vector<int> rows(book.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

std::vector<int> rowsBesides(const BookEdits::Rows& chosen, const Book& book) {
    std::vector<int> others;
    std::ranges::set_difference(rowsOf(book), chosen, std::back_inserter(others));
    return others;
}

/// The other measure settles a tie.
std::pair<int, int> rankOf(const Survey::Summary* summary, BookEdits::Order order) {
    if (summary == nullptr) {
        return {INT_MAX, INT_MAX};
    }
    const int length = summary->outcome.length.value_or(INT_MAX);
    const int slips = summary->difficulty ? summary->difficulty->slips : INT_MAX;
    if (order == BookEdits::Order::Solutions) {
        const bool isKnown = summary->solutions && summary->solutions->isExact;
        return {isKnown ? summary->solutions->count : INT_MAX, -length};
    }
    return order == BookEdits::Order::Length ? std::pair(length, slips) : std::pair(slips, length);
}

} // namespace

std::optional<Message> BookEdits::add(const Pages& pages, int before) {
    // The empty board of a new document is nobody's first puzzle.
    const auto isBlank = [](const SharedPage& page) {
        return !page->fault && page->puzzle == blankLike(page->puzzle);
    };
    Book book = document_.book();
    if (book.size() == 1 && isBlank(book.pages.front()) && !std::ranges::all_of(pages, isBlank)) {
        book.pages.clear();
        before = 0;
    }
    return insert(tr("Add Puzzles"), std::move(book), pages, before);
}

std::optional<Message> BookEdits::duplicate(const Rows& rows) {
    return insert(tr("Duplicate Puzzles"), document_.book(), pagesAt(rows), rows.back() + 1);
}

std::optional<Message> BookEdits::mend(int row, const Pages& pages) {
    Book book = document_.book();
    book.pages.erase(book.pages.begin() + row);
    return insert(tr("Mend the Puzzle"), std::move(book), pages, row);
}

void BookEdits::remove(const Rows& rows) {
    Book book{document_.book().title, pagesAt(rowsBesides(rows, document_.book()))};
    if (std::ranges::all_of(book.pages,
                            [](const SharedPage& page) { return page->fault.has_value(); })) {
        book.pages.push_back(pageOf(blankLike(document_.puzzle())));
    }
    const auto goneBefore = std::ranges::lower_bound(rows, document_.page()) - rows.begin();
    document_.rearrange(tr("Delete Puzzles"), std::move(book),
                        document_.page() - static_cast<int>(goneBefore));
}

int BookEdits::move(const Rows& rows, int before) {
    std::vector<int> order = rowsBesides(rows, document_.book());
    const auto first =
        order.insert(std::ranges::lower_bound(order, before), rows.begin(), rows.end());
    reorder(tr("Move Puzzles"), order);
    return static_cast<int>(first - order.begin());
}

void BookEdits::sort(Order order, const Survey& survey) {
    const Pages& pages = document_.book().pages;
    std::vector<int> rows = rowsOf(document_.book());
    if (order == Order::Title) {
        // The "C" locale cannot put 2 before 10.
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English)
                                                              : QLocale());
        collator.setNumericMode(true);
        std::vector<QCollatorSortKey> keys;
        for (const SharedPage& page : pages) {
            keys.push_back(collator.sortKey(shortTitle(page->puzzle)));
        }
        std::ranges::stable_sort(rows, [&](int one, int other) { return keys[one] < keys[other]; });
        std::ranges::stable_partition(rows,
                                      [&](int row) { return !pages[row]->puzzle.title.empty(); });
    } else {
        std::vector<std::pair<int, int>> ranks;
        for (const SharedPage& page : pages) {
            ranks.push_back(rankOf(survey.of(page), order));
        }
        std::ranges::stable_sort(rows, {}, [&](int row) { return ranks[row]; });
    }
    reorder(tr("Sort Puzzles"), rows);
}

Pages BookEdits::pagesAt(const Rows& rows) const {
    Pages pages;
    for (const int row : rows) {
        pages.push_back(document_.book().pages[row]);
    }
    return pages;
}

std::optional<Message> BookEdits::insert(const QString& label, Book book, const Pages& pages,
                                         int before) {
    before = std::clamp(before, 0, book.size());
    book.pages.insert(book.pages.begin() + before, pages.begin(), pages.end());
    std::optional<Message> why = whyTooLarge(book.pages);
    if (!why) {
        document_.rearrange(label, std::move(book), before);
    }
    return why;
}

void BookEdits::reorder(const QString& label, const std::vector<int>& rows) {
    const auto page = std::ranges::find(rows, document_.page()) - rows.begin();
    document_.rearrange(label, {document_.book().title, pagesAt(rows)}, static_cast<int>(page));
}

Puzzle blankLike(const Puzzle& puzzle) {
    return {.type = puzzle.type, .board = Board(8, 8)};
}

} // namespace caracole
