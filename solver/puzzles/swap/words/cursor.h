#pragma once

#include "solver/puzzles/swap/words/coder.h"
#include "solver/puzzles/swap/words/kind_needs.h"
#include "solver/puzzles/swap/words/lines.h"

#include <utility>

namespace caracole::swapping::words {

/// Stands on one position at a time, and tells what each step from there leads to.
class Cursor {
public:
    Cursor(const WordBoard& board, Distances& distances);

    bool hasReversal() const { return coder_.hasReversal(); }
    const Position& position() const { return position_; }
    void standAt(End end);
    void standAt(Key key);

    /// No way to that end is shorter. A step changes it by at most 1, and a symmetry not at all.
    int estimate(End end) const { return estimates_[end]; }
    const KindNeeds& needsOf(int kind) const { return needs_[kind]; }

    Key keyAfter(WordStep step) { return encoded().keyAfter(step); }
    Key oppositeKeyAfter(WordStep step) { return encoded().oppositeKeyAfter(step); }
    /// The same for a stored state, which is quicker than to stand there. It then stands nowhere.
    Key oppositeKeyOf(Key key) {
        coder_.decode(key, position_);
        isEncoded_ = false;
        return oppositeKeyAfter({});
    }

    /// Calls `visit` with each legal step of `mover`'s to the cells that `choose` gives for a
    /// piece. Both are told the piece's prospects.
    template <typename Choose, typename Visit>
    void forEachStep(int mover, Choose choose, Visit visit) {
        int work = 0;
        for (int kind = 0; kind < std::ssize(position_); ++kind) {
            if (mover != noKind && mover != kind) {
                continue;
            }
            const ByEnd<Prospect>* needs = needs_[kind].prospects();
            const Cells danger = board_.dangerTo(kind, position_);
            forEachCell(position_[kind], [&](int from) {
                const ByEnd<Prospect> prospects = prospectsOf(kind, from, *needs++);
                const Cells wanted = choose(prospects) & ~occupied_ & board_.range(from);
                if (wanted != 0) {
                    work += board_.task().countsPlays() ? 6 : 1;
                    forEachCell(board_.destinations(from, occupied_, danger) & wanted, [&](int to) {
                        visit(WordStep{kind, from, to}, prospects);
                        ++work;
                    });
                }
            });
        }
        board_.task().context().poll(2 + (2 * board_.task().pieceCount() + work) / 4);
    }
    static Cells anywhere(const ByEnd<Prospect>& /*prospects*/) { return allCells; }

    /// Offers the solution that leaves the start by the states of one trail, and then comes to the
    /// goal by those of the other. Both ways lead back from where they meet, or one step apart.
    void offer(const std::vector<Key>& toStart, const std::vector<Key>& toGoal);

private:
    /// The estimate is the greater of the needs and the exits, so a step must keep both down.
    ByEnd<Prospect> prospectsOf(int kind, int from, ByEnd<Prospect> prospects) const {
        if (lines_) {
            for (const End end : bothEnds) {
                const Prospect byNeeds = prospects[end];
                const Prospect byExits = lines_->prospectOf(kind, from, end);
                const int needsRoom = estimates_[end] - totalNeeds_[end];
                const int exitsRoom = estimates_[end] - lines_->exitsTo(end);
                prospects[end] = {byNeeds.within(needsRoom - 1) & byExits.within(exitsRoom - 1),
                                  byNeeds.within(needsRoom) & byExits.within(exitsRoom)};
            }
        }
        return prospects;
    }

    void arrange();
    const Coder& encoded() {
        if (!std::exchange(isEncoded_, true)) {
            coder_.encode(position_);
        }
        return coder_;
    }

    const WordBoard& board_;
    Coder coder_;
    std::vector<KindNeeds> needs_;
    std::optional<Lines> lines_;
    Position position_;
    Cells occupied_ = 0;
    bool isEncoded_ = false;
    ByEnd<int> totalNeeds_{};
    ByEnd<int> estimates_{};
};

} // namespace caracole::swapping::words
