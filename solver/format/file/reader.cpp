#include "solver/format/file/clue_list.h"
#include "solver/format/file/entries.h"
#include "solver/format/file/keys.h"
#include "solver/format/file/roster.h"
#include "solver/format/grid.h"
#include "solver/format/notation.h"
#include "solver/format/puzzle_file.h"
#include "solver/model/ascii.h"
#include "solver/puzzles/registry.h"

#include <algorithm>
#include <map>

namespace caracole {
namespace {

Message typeChoices() {
    return phrase("Format", "one of: %1").arg(typeIds());
}

int readSide(const Entry& entry) {
    const std::optional<int> side = ascii::parseCount(entry.value.text);
    if (!side || *side == 0) {
        throw badValue(entry,
                       phrase("Format", "a whole number from 1 to %1").arg(Board::largestSide));
    }
    if (*side > Board::largestSide) {
        throw InputError(entry.value.start(), boardTooLarge());
    }
    return *side;
}

class PuzzleFileReader {
public:
    Reading read(LineReader lines, Chessmen chessmen) {
        keys_ = readKeys(lines);
        readWords();
        readType(lines.placeAfterLast());
        readOptions();
        readMen();
        if (chessmen == Chessmen::Everywhere) {
            imposeChessmen();
        }
        readBoard();
        readGoal();
        if (grid_ && !puzzle().goal && type_->goal(puzzle())) {
            refuseUnnamedGoal();
        }
        for (const Mark& mark : type_->description().marks) {
            if (const Entry* entry = find(mark.key)) {
                readMarks(*entry, mark, puzzle());
            }
        }
        if (const Entry* section = find("clues")) {
            clues_ = readClues(*section, puzzle());
        }
        if (chessmen != Chessmen::Everywhere) {
            checkThatVersionSuffices();
        }
        const std::vector<Message> problems = type_->problems(puzzle());
        if (!problems.empty() && !reading_.unfinished) {
            reading_.unfinished = InputError(placeOfFirst(problems), problems.front());
        }
        readStoredSolution();
        return std::move(reading_);
    }

private:
    Puzzle& puzzle() { return reading_.puzzle; }

    const Entry* find(const std::string& key) const { return keys_.find(key); }

    void readWords() {
        puzzle().title = keys_.textOf("title");
        puzzle().task = keys_.textOf("task");
        puzzle().notes = std::move(keys_.notes);
        puzzle().comments = std::move(keys_.comments);
        reading_.bookTitle = keys_.textOf("book");
    }

    void readType(Place top) {
        const Entry* entry = find("type");
        if (entry == nullptr) {
            throw InputError(top,
                             phrase("Format", "The \"type:\" line is missing. Its value is %1.")
                                 .arg(typeChoices()));
        }
        puzzle().type = ascii::toLower(entry->value.text);
        type_ = findType(puzzle().type);
        if (type_ == nullptr) {
            throw badValue(*entry, typeChoices());
        }
    }

    InputError notForThisType(const Entry& entry) {
        return {entry.place, phrase("Format", "\"%1\" does not apply to puzzles of type \"%2\".")
                                 .arg(entry.key)
                                 .arg(puzzle().type)};
    }

    void readOptions() {
        for (const auto& [key, entry] : keys_.entries) {
            const auto hasKey = [&wanted = key](const PuzzleType* type) {
                return std::ranges::count(keysOf(type->description()), wanted) > 0;
            };
            if (const Option* option = type_->description().option(key)) {
                if (!option->set(puzzle(), withPlainSpaces(entry.value.text))) {
                    throw badValue(entry, option->expectation());
                }
            } else if (!hasKey(type_) && std::ranges::any_of(puzzleTypes(), hasKey)) {
                throw notForThisType(entry);
            }
        }
    }

    void readMen() {
        if (const Entry* section = find("men")) {
            const std::optional<Casting>& casting = type_->description().casting;
            if (!casting) {
                throw notForThisType(*section);
            }
            RosterReading men = readRoster(*section, *casting);
            puzzle().men = std::move(men.roster);
            reading_.unfinished = std::move(men.flaw);
        }
    }

    void imposeChessmen() {
        const std::optional<Casting>& casting = type_->description().casting;
        if (!casting) {
            throw InputError(find("type")->place,
                             phrase("Format", "A puzzle of type \"%1\" cannot have chessmen.")
                                 .arg(puzzle().type));
        }
        puzzle().men.isChess = !casting->isAlwaysChess;
    }

    /// The rule without which the first problem would be gone.
    const Entry* ruleToBlame(const std::vector<Message>& problems) {
        for (const auto& [key, value] : puzzle().options) {
            Puzzle without = puzzle();
            without.options.erase(key);
            const std::vector<Message> left = type_->problems(without);
            if (left.size() < problems.size() &&
                std::ranges::count(left, problems.front().english(), &Message::english) == 0) {
                return find(key);
            }
        }
        return nullptr;
    }

    Place placeOfFirst(const std::vector<Message>& problems) {
        const std::vector<Square>& squares = problems.front().squares();
        if (const Entry* rule = squares.empty() ? ruleToBlame(problems) : nullptr) {
            return rule->place;
        }
        if (const auto clue = squares.empty() ? clues_.end() : clues_.find(squares.front());
            clue != clues_.end()) {
            return clue->second;
        }
        if (!squares.empty() && puzzle().marks.contains(squares.front())) {
            return find(type_->description().mark(puzzle().marks.at(squares.front()))->key)->place;
        }
        const auto areOneKindOn = [&](const Board& board) {
            return !squares.empty() && board.find(board.at(squares.front())) == squares;
        };
        if (goalGrid_ && areOneKindOn(*puzzle().goal) && !areOneKindOn(puzzle().board)) {
            return goalGrid_->placeOf(squares.front());
        }
        return grid_ ? grid_->errorFor(problems.front()).place() : find("rows")->place;
    }

    // Older releases refuse such a file, so it must not pass for one of theirs.
    void checkThatVersionSuffices() {
        const Entry* version = find("caracole");
        if (version == nullptr || ascii::parseCount(version->value.text) != 1) {
            return;
        }
        if (const std::optional<std::string> key =
                reading_.bookTitle.empty() ? keyOfVersion2(puzzle()) : "book") {
            const Message advice =
                phrase("Format", "This needs format version 2. Write \"caracole: 2\" on line %1.")
                    .arg(version->place.line);
            const std::string stars = type_->description().men.symbolsWhere(&Man::isStar);
            throw key == "board"
                ? grid_->errorFor(Message(advice).about(puzzle().board.find(stars)))
                : InputError(find(*key)->place, advice);
        }
    }

    GridReader readGrid(const Entry& section, std::optional<int> columns) const {
        const Men men = type_->men(reading_.puzzle);
        GridReader grid({type_->description(), men}, men.letters());
        grid.adviseOn("*", phrase("Format", "Only a capture has stars. An empty square is \".\"."));
        if (type_->description().casting && !reading_.puzzle.men.isChess) {
            grid.adviseOn("KQRBNPkqrbnp",
                          phrase("Format", "For the chessmen of FEN, add the line \"men: chess\". "
                                           "Otherwise use one of: %1")
                              .arg(spacedOut(men.letters())));
        }
        if (columns) {
            grid.expectColumns(*columns);
        }
        SectionReader lines(section);
        while (const std::optional<Line> line = lines.next()) {
            grid.addRow(*line);
        }
        if (grid.rowCount() == 0) {
            throw InputError(section.place,
                             phrase("Format", "No rows follow \"%1:\".").arg(section.key));
        }
        return grid;
    }

    static void checkRowCount(const Entry& section, const GridReader& grid, int rows) {
        if (grid.rowCount() != rows) {
            throw InputError(section.place,
                             pluralPhrase("Format", "This grid has %n row(s), but should have %1.")
                                 .count(grid.rowCount())
                                 .arg(rows));
        }
    }

    void readBoard() {
        const Entry* rows = find("rows");
        const Entry* columns = find("columns");
        if (const Entry* board = find("board")) {
            grid_ = readGrid(*board, columns ? std::optional(readSide(*columns)) : std::nullopt);
            if (rows != nullptr) {
                checkRowCount(*board, *grid_, readSide(*rows));
            }
            puzzle().board = grid_->board();
        } else if (rows != nullptr && columns != nullptr) {
            const int rowCount = readSide(*rows);
            puzzle().board = Board(rowCount, readSide(*columns));
        } else {
            const Entry* given = rows != nullptr ? rows : columns;
            throw InputError(given != nullptr ? given->place : find("type")->place,
                             phrase("Format", "The board is missing. Give \"board:\" and a grid, "
                                              "or both \"rows:\" and \"columns:\"."));
        }
    }

    /// Blank lines mean nothing, but the only one, between halves with the same pieces, hides a
    /// slip.
    void refuseUnnamedGoal() {
        const Board& board = puzzle().board;
        std::vector<int> gaps;
        for (int row = 1; row < board.rows(); ++row) {
            if (grid_->placeOf({row, 0}).line > grid_->placeOf({row - 1, 0}).line + 1) {
                gaps.push_back(row);
            }
        }
        std::string upper(board.letters().substr(0, board.area() / 2));
        std::string lower(board.letters().substr(board.area() / 2));
        std::ranges::sort(upper);
        std::ranges::sort(lower);
        if (gaps.size() == 1 && gaps[0] > 1 && 2 * gaps[0] == board.rows() && upper == lower &&
            board.count(".#") < board.area()) {
            throw InputError(grid_->placeOf({gaps[0], 0}),
                             phrase("Format",
                                    "A second grid seems to begin here. If it is the goal, write "
                                    "\"goal:\" above it. If not, close the gap."));
        }
    }

    void readGoal() {
        const Entry* section = find("goal");
        if (section == nullptr) {
            return;
        }
        if (!type_->goal(puzzle())) {
            throw notForThisType(*section);
        }
        const Board& board = puzzle().board;
        const GridReader& grid = goalGrid_.emplace(readGrid(*section, board.columns()));
        checkRowCount(*section, grid, board.rows());
        requireSameHoles(board, puzzle().goal.emplace(grid.board()),
                         [&](Square square) { return grid.placeOf(square); });
    }

    void readStoredSolution() {
        const Entry* section = find("solution");
        if (section == nullptr) {
            return;
        }
        Solution& solution = puzzle().solution;
        const Notation notation = type_->traits(puzzle()).notation();
        // Whether a man walks alone can change with a stroke, so either form serves there.
        const bool takesEither =
            !puzzle().men.isEmpty() && type_->description().casting->walksWhenAlone;
        solution =
            readSolution(*section, puzzle().board, takesEither ? notationOf(*section) : notation);
        if (reading_.unfinished) {
            if (notation == Notation::Moves) {
                solution.first.reset(); // it could not be written
            }
            return;
        }
        if (const auto foul = type_->newGame(puzzle())->replay(solution)) {
            reading_.illegalMove = locateFoul(*section, solution, *foul);
            if (notation == Notation::Moves && solution.moves.empty()) {
                solution.first.reset();
            }
        } else if (notation != Notation::Moves && !solution.moves.empty()) {
            solution.first = solution.moves.front().from;
        }
    }

    FileKeys keys_;
    const PuzzleType* type_ = nullptr;
    std::optional<GridReader> grid_;
    std::optional<GridReader> goalGrid_;
    /// Where each clue is written.
    std::map<Square, Place> clues_;
    Reading reading_;
};

} // namespace

bool isPuzzleFile(std::string_view text) {
    if (findEntry(LineReader(text), {"caracole", "type"})) {
        return true;
    }
    // Programs also print "Board:" above their numbers.
    const std::optional<Entry> board = findEntry(LineReader(text), {"board"});
    return board && std::ranges::none_of(LineReader(board->following).next().value_or(Line()).text,
                                         ascii::isDigit);
}

Reading readPuzzleFile(std::string_view text, Chessmen chessmen, int linesBefore) {
    return PuzzleFileReader().read(LineReader(text, linesBefore), chessmen);
}

} // namespace caracole
