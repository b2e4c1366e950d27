#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// The solver for other programs, installed as <caracole/caracole.h>. This header is a promise and
/// the rest are not, so it includes none of them.
namespace caracole::api {

enum class Status {
    Optimal,    ///< a solution, proved best
    Feasible,   ///< a solution, not proved best
    Impossible, ///< proved to have no solution
    Unknown,    ///< neither a solution nor a proof
};

/// When the search gives up and returns its best so far.
struct Options {
    double seconds = 60;
    std::size_t mebibytes = 2048;
    /// Another thread may set it to end the search.
    const std::atomic<bool>* stop = nullptr;
    /// The most threads that a long search may use. A proved answer is the same with any number.
    int threads = 1;
};

/// Squares have their chess names, such as "b1".
struct Move {
    std::string from;
    std::string to;
};

struct Answer {
    Status status = Status::Unknown;
    /// The solution's moves, plays or squares, as the puzzle counts them. Unset without one.
    std::optional<int> length;
    /// No solution is better than this. It equals `length` exactly when the status is `Optimal`.
    std::optional<int> bound;
    /// Why it is optimal or impossible, or why the search ended. It is English for people to read.
    std::string reason;
    std::vector<Move> moves;
    /// Where one piece walks: every square that it stands on, the first included.
    std::vector<std::string> route;
};

/// `what()` is the cause, in English. Lines and columns count from 1.
class PuzzleError : public std::runtime_error {
public:
    PuzzleError(const std::string& cause, int line, int column)
        : std::runtime_error(cause), line_(line), column_(column) {}

    int line() const { return line_; }
    int column() const { return column_; }

private:
    int line_;
    int column_;
};

/// Solves the UTF-8 text of a .puzzle file on the calling thread. Several threads may call it at
/// once. Throws `PuzzleError` if the text is malformed or the puzzle unfinished, and
/// `std::invalid_argument` if a limit is not above zero.
Answer solve(std::string_view puzzleText, const Options& options = {});

} // namespace caracole::api
