#include "solver/format/moves/printed_moves.h"

#include "solver/format/chess/movetext.h"
#include "solver/format/loose/cells/words.h"
#include "solver/format/moves/move_list.h"
#include "solver/format/moves/move_scanner.h"
#include "solver/model/ascii.h"

#include <algorithm>
#include <utility>

namespace caracole {
namespace {

/// What is left of a text when its words are blanked out.
struct Remains {
    std::string text{};
    /// The stretches of squares with no other word between them.
    int runs = 0;
    int longestRun = 0;
    int latestRun = 0;
    /// Whether some line has both squares and other words, no squares, or is plainly moves.
    bool isMixed = false;
    bool hasAside = false;
    bool hasLineOfMoves = false;

    /// Returns false for a line that is neither moves nor a sentence.
    bool add(Line line, const Board& board) {
        hasLineOfMoves = hasLineOfMoves || isLineOfMoves(line);
        const std::string_view whole = line.text;
        const char* copied = line.whole.data();
        int squares = 0;
        int words = 0;
        bool hasProse = false;
        for (MoveScanner scanner(board); !line.text.empty(); ++words) {
            scanner.begin(line);
            for (; scanner.next(); ++squares) {
                runs += latestRun == 0 ? 1 : 0;
                longestRun = std::max(longestRun, ++latestRun);
            }
            const std::string_view word = scanner.strayWord();
            if (word.empty()) {
                break;
            }
            if (std::ranges::any_of(word, ascii::isDigit)) {
                return false;
            }
            text.append(copied, word.data()).append(loose::characterCount(word), ' ');
            copied = word.data() + word.size();
            line.text = {copied, whole.data() + whole.size()};
            latestRun = 0;
            // A stray "cq" among moves is a slip of the pen.
            hasProse = hasProse || (word.size() > 2 && loose::hasProse(word));
        }
        text.append(copied, whole.data() + whole.size());
        isMixed = isMixed || (squares > 0 && words > 0);
        hasAside = hasAside || (squares == 0 && !whole.starts_with(';'));
        return hasProse || (words == 0 && (squares > 0 || loose::hasProse(whole)));
    }
};

/// Reads moves that stand among words, as in "My best try was Na1-b3-d2.", as `readMoveList` does.
/// Returns false, and changes nothing, for other text. Throws `Doubt` if words part the squares,
/// and these are no legal moves when taken together.
bool readSentence(LineReader lines, Reading& reading, Interpretation& how) {
    // A contest's answer begins with the number of its moves.
    const bool isCounted =
        ascii::parseCount(LineReader(lines).next().value_or(Line()).text).has_value();
    if (isCounted) {
        lines.next();
    }
    const Line first = LineReader(lines).next().value_or(Line());
    Remains remains{.hasAside = isCounted};
    int number = first.number;
    while (const std::optional<Line> line = lines.next()) {
        remains.text.append(line->number - std::exchange(number, line->number), '\n');
        if (!remains.add(*line, reading.puzzle.board)) {
            return false;
        }
    }
    if (!(remains.isMixed || (remains.hasAside && remains.hasLineOfMoves)) ||
        remains.longestRun < 2) {
        return false;
    }
    readMoveList(LineReader(remains.text, first.number - 1), reading);
    if (remains.runs > 1 && reading.illegalMove) {
        const Place place = reading.illegalMove->place();
        throw Doubt(Doubt::About::Text, place,
                    phrase("Import", "It is unclear which squares on line %1 are moves. Give the "
                                     "moves without the words.")
                        .arg(place.line));
    }
    how.remarks.push_back(phrase("Import", "The words around the moves were skipped."));
    return true;
}

} // namespace

std::optional<Reading> readPrintedMoves(std::string_view text, const Hints& hints,
                                        Expecting expecting) {
    const LineReader lines(text);
    Interpretation how{Interpretation::Source::MoveList};
    std::optional<Reading> reading;
    if (hints.openPuzzle == nullptr) {
        reading = readCoordinatesAlone(lines, hints, how);
    } else if (reading = unanswered(*hints.openPuzzle);
               const std::optional<Movetext> game = Movetext::of(lines)) {
        readMoveList(*game, *reading);
    } else if (!readCoordinates(lines, expecting, *reading, how) &&
               !readSentence(lines, *reading, how)) {
        return std::nullopt;
    }
    if (reading) {
        reading->interpretation = std::make_shared<Interpretation>(std::move(how));
    }
    return reading;
}

} // namespace caracole
