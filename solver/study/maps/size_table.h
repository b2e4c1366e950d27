#pragma once

#include "solver/model/puzzle.h"
#include "solver/search/outcome.h"

#include <atomic>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace caracole {

/// Lengths of a board's side, with both ends.
struct SideRange {
    int least = 1;
    int most = 1;

    int count() const { return most - least + 1; }
    friend bool operator==(const SideRange&, const SideRange&) = default;
};

struct BoardSize {
    int rows = 1;
    int columns = 1;

    int area() const { return rows * columns; }
    friend auto operator<=>(const BoardSize&, const BoardSize&) = default;
};

/// One set of rules, asked of the plain boards of many sizes.
struct SizeRequest {
    static constexpr int mostBoards = 2500;
    static constexpr int mostSquares = 10'000'000;

    /// Its marks and clues keep their squares' names on every board, so the smallest must have
    /// those squares.
    Puzzle rules;
    SideRange rows{};
    SideRange columns{};
    /// The optimal solutions are counted too.
    bool counts = false;

    /// Whether an empty board is a puzzle under these rules.
    static bool appliesTo(const Puzzle& rules);
    std::optional<Message> whyTooLarge() const;
    /// Row by row.
    std::vector<BoardSize> sizes() const;
    Puzzle puzzleOf(BoardSize size) const;

    friend bool operator==(const SizeRequest&, const SizeRequest&) = default;
};

/// What is known of one size.
struct SizeAnswer {
    /// Its solution may lie on the transposed board.
    Verdict optimum{};
    /// The optimal solutions, in decimal. Empty until some have been counted.
    std::string count{};
    /// Otherwise there are at least that many.
    bool isCountExact = false;
    /// Of the latest search. `None` before the first.
    Ending ending = Ending::None;

    bool visitsAllOf(BoardSize size) const { return optimum.length == size.area(); }
};

/// The answers to a request. Sizes that are each other's transposes are one variant, and small
/// boards come first.
class SizeTable {
public:
    /// One variant to search. It can be taken to another thread.
    struct Question {
        Puzzle puzzle;
        Verdict known;
        bool counts = false;

        SizeAnswer answer(Limits limits, const std::atomic<bool>* stop) const;
    };

    /// The request must apply and not be too large, and its puzzles have no problems.
    explicit SizeTable(SizeRequest request);

    const SizeRequest& request() const { return request_; }
    int variantCount() const { return static_cast<int>(sizes_.size()); }
    bool isSettled(int variant) const { return isSettled(sizes_[variant]); }
    Question question(int variant) const;
    void learn(int variant, const SizeAnswer& answer);
    /// Keeps what another table knows of the same boards under the same rules.
    void learnFrom(const SizeTable& other);

    const SizeAnswer& at(BoardSize size) const { return answers_.at(standIn(size)); }
    bool isSettled(BoardSize size) const;
    /// Of all the request's sizes.
    int settledCount() const;

    /// In any language: "36", "0" for no solution, "36..40" for a length and its bound, ">=96" for
    /// a count that is cut short, or "?".
    std::string textOf(BoardSize size) const;
    /// Those texts, under the columns and beside the rows.
    std::vector<std::vector<std::string>> grid() const;

private:
    /// The size that is searched for this one.
    BoardSize standIn(BoardSize size) const;

    SizeRequest request_;
    std::vector<BoardSize> sizes_;
    std::map<BoardSize, SizeAnswer> answers_;
};

} // namespace caracole
