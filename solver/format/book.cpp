#include "solver/format/book.h"

#include "solver/format/file/entries.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/puzzle_file.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

/// The lines of one puzzle.
struct Portion {
    std::string_view text;
    int linesBefore = 0;
    /// The number of the line above the next puzzle, if there is one.
    int lastLine = 0;
};

/// Cuts before each "caracole:" line, and before the comments right above it. The first such line
/// may stand anywhere in its puzzle, or follow a puzzle that has none.
std::vector<Portion> portionsOf(std::string_view text, std::size_t mostWanted) {
    std::vector<Portion> portions{{text}};
    const auto cutAt = [&](const Line& line) {
        Portion& last = portions.back();
        const std::size_t length = line.whole.data() - last.text.data();
        const Portion next{last.text.substr(length), line.number - 1};
        last.text = last.text.substr(0, length);
        last.lastLine = next.linesBefore;
        portions.push_back(next);
    };
    const auto beginsAPuzzle = [](const Entry& version) {
        const std::optional<Entry> next = findEntry(version.following, {"type", "caracole"});
        return next && next->key == "type";
    };
    bool hasVersion = false;
    bool hasType = false;
    std::optional<Line> firstComment;
    int lastNumber = 0;
    LineReader lines(text);
    for (auto line = lines.next(); line && portions.size() < mostWanted; line = lines.next()) {
        if (std::exchange(lastNumber, line->number) + 1 < line->number) {
            firstComment.reset(); // a blank line parts it from what follows
        }
        const std::optional<Entry> entry = asEntry(*line, lines);
        if (entry && entry->key == "caracole") {
            if (hasVersion || (hasType && beginsAPuzzle(*entry))) {
                cutAt(firstComment.value_or(*line));
            }
            hasVersion = true;
        }
        hasType = hasType || (entry && entry->key == "type");
        firstComment = isComment(*line) ? firstComment.value_or(*line) : std::optional<Line>();
    }
    return portions;
}

/// The line on which keys begin that follow the board, touch the next puzzle, and are set off by a
/// blank line or a title.
std::optional<int> headingAtTheEndOf(const Portion& portion) {
    std::optional<int> heading;
    bool hasBoard = false;
    int lastNumber = 0;
    LineReader lines(portion.text, portion.linesBefore);
    while (const std::optional<Line> line = lines.next()) {
        const std::optional<Entry> entry = asEntry(*line, lines);
        const std::string key = entry ? entry->key : "";
        const bool followsGap = std::exchange(lastNumber, line->number) + 1 < line->number;
        if ((!entry && !isComment(*line)) || loose::isAmong(key, "solution board rows columns")) {
            heading.reset();
        } else if (entry && hasBoard && (followsGap || (!heading && key == "title"))) {
            heading = line->number;
        }
        hasBoard = hasBoard || key == "board" || key == "rows";
    }
    return lastNumber == portion.lastLine ? heading : std::nullopt;
}

/// Its lines, in a form that can stand anywhere in a book: the version first, and no book's title.
Reading malformed(const Portion& portion, const InputError& fault) {
    Reading reading{{.type = puzzleTypes().front()->description().id}, fault};
    std::string version;
    std::string rest;
    LineReader lines(portion.text);
    while (const std::optional<Line> line = lines.next()) {
        const std::optional<Entry> entry = asEntry(*line, lines);
        if (entry && entry->key == "book" && reading.bookTitle.empty()) {
            reading.bookTitle = entry->value.text;
            continue;
        }
        (entry && entry->key == "caracole" ? version : rest).append(line->whole).push_back('\n');
        if (entry && entry->key == "title") {
            reading.puzzle.title = entry->value.text;
        }
    }
    reading.malformedText =
        (version.empty() ? entryLine("caracole", std::to_string(latestFileVersion)) : version) +
        rest;
    // The blank line before the next puzzle is the book's, or each saving would add one.
    reading.malformedText.resize(reading.malformedText.find_last_not_of('\n') + 2);
    return reading;
}

Reading readPortion(const Portion& portion, Chessmen chessmen) {
    try {
        return readPuzzleFile(portion.text, chessmen, portion.linesBefore);
    } catch (const InputError& fault) {
        return malformed(portion, fault);
    }
}

/// Where books are joined, the later ones' titles live on as comments.
void demoteTitle(Reading& reading) {
    const std::string comment = "; " + entryLine("book", std::exchange(reading.bookTitle, {}));
    std::string& text = reading.malformedText;
    if (reading.isMalformed()) {
        text.insert(text.find('\n') + 1, comment);
    } else {
        reading.puzzle.comments += comment;
    }
}

std::string textOf(const Page& page, std::string_view bookTitle) {
    if (!page.fault) {
        return writePuzzleFile(page.puzzle, bookTitle);
    }
    std::string text = page.text;
    return text.insert(text.find('\n') + 1, bookTitle.empty() ? "" : entryLine("book", bookTitle));
}

Book changedOnEachPage(Book book, void (*change)(Puzzle&)) {
    for (SharedPage& page : book.pages) {
        if (!page->fault) {
            Puzzle puzzle = page->puzzle;
            change(puzzle);
            page = pageOf(std::move(puzzle));
        }
    }
    return book;
}

} // namespace

SharedPage pageOf(Puzzle puzzle) {
    return std::make_shared<const Page>(Page{std::move(puzzle)});
}

Book Book::of(std::vector<Reading> readings) {
    Book book{.title = readings.empty() ? "" : readings.front().bookTitle};
    for (Reading& reading : readings) {
        const std::optional<InputError> fault =
            reading.isMalformed() ? reading.unfinished : std::nullopt;
        book.pages.push_back(std::make_shared<const Page>(
            Page{std::move(reading.puzzle), fault, std::move(reading.malformedText)}));
    }
    return book;
}

std::optional<Message> limitPassedBy(std::int64_t puzzles, std::int64_t squares) {
    if (puzzles > Book::mostPuzzles) {
        return phrase("Format", "A book can have at most %1 puzzles.").arg(Book::mostPuzzles);
    }
    if (squares > Book::mostSquares) {
        return phrase("Format", "The boards of a book can have at most %1 squares in all.")
            .arg(Book::mostSquares);
    }
    return std::nullopt;
}

std::optional<Message> whyTooLarge(const Pages& pages) {
    std::int64_t squares = 0;
    for (const SharedPage& page : pages) {
        squares += page->puzzle.board.area();
    }
    return limitPassedBy(std::ssize(pages), squares);
}

std::vector<Reading> readBook(std::string_view text, Chessmen chessmen, BookLimits limits) {
    const bool isLimited = limits == BookLimits::Hold;
    std::vector<Reading> readings;
    std::int64_t squares = 0;
    for (const Portion& portion : portionsOf(text, isLimited ? Book::mostPuzzles + 1 : SIZE_MAX)) {
        Reading& reading = readings.emplace_back(readPortion(portion, chessmen));
        squares += reading.puzzle.board.area();
        if (auto why = isLimited ? limitPassedBy(std::ssize(readings), squares) : std::nullopt) {
            throw InputError({portion.linesBefore + 1, 1}, std::move(*why));
        }
        if (readings.size() > 1 && !reading.bookTitle.empty()) {
            demoteTitle(reading);
        }
    }
    if (std::ranges::all_of(readings, &Reading::isMalformed)) {
        throw InputError(*readings.front().unfinished);
    }
    return readings;
}

std::optional<Message> remarkOnKeysBetweenPuzzles(std::string_view text) {
    for (const Portion& portion : portionsOf(text, Book::mostPuzzles)) {
        if (const auto line = portion.lastLine > 0 ? headingAtTheEndOf(portion) : std::nullopt) {
            return phrase("Format",
                          "Line %1 belongs to the puzzle above it. If it is meant for the "
                          "next one, move it below that puzzle's \"caracole:\" line.")
                .arg(*line);
        }
    }
    return std::nullopt;
}

std::optional<Message> whyUnplayable(const Page& page) {
    if (page.fault) {
        return page.fault->cause();
    }
    const PuzzleType& type = typeOf(page.puzzle);
    const std::vector<Message> problems = type.problems(page.puzzle);
    return problems.empty() ? type.invitation(page.puzzle) : problems.front();
}

Book withoutSolutions(Book book) {
    return changedOnEachPage(std::move(book), [](Puzzle& puzzle) { puzzle.solution = {}; });
}

Book withoutNotes(Book book) {
    return changedOnEachPage(std::move(book), [](Puzzle& puzzle) {
        puzzle.notes.clear();
        puzzle.comments.clear();
    });
}

std::string writeBook(const Book& book) {
    std::string text;
    for (const SharedPage& page : book.pages) {
        text += text.empty() ? textOf(*page, book.title) : '\n' + textOf(*page, {});
    }
    return text;
}

} // namespace caracole
