#include "solver/format/moves/printed_moves.h"

#include "solver/format/chess/movetext.h"
#include "solver/format/moves/move_list.h"
#include "solver/format/moves/sentence.h"

namespace caracole {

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
