// Negotiated congestion, as in the routing of circuits (McMurchie and Ebeling, 1995).
//
// Each piece has an itinerary on a common clock, and itineraries may clash. Round after round, the
// pieces that clash take their cheapest itinerary anew, and what is still contested gets dearer. A
// clash starts far cheaper than a move, so the pieces try other times, equally short ways and other
// goal squares long before they try a detour. Once nothing clashes, the itineraries are a solution.

#include "solver/puzzles/swap/search.h"

#include "solver/puzzles/swap/assignment.h"
#include "solver/puzzles/swap/lineup.h"
#include "solver/puzzles/swap/negotiation/planner.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <ranges>

namespace caracole::swapping {
namespace {

constexpr int mostBeats = 400;

/// A goal square, for which the pieces of its kind compete.
struct Berth {
    int cell = 0;
    /// In moves. With these dual values of the assignment added to the distances, each piece likes
    /// its square of a cheapest assignment as well as any.
    int price = 0;
    int takers = 0;
    /// As in `Traffic`.
    int clashToll = 0;
    int baseToll = 0;
};

/// One negotiation, on a clock of a fixed length.
class Talks {
public:
    Talks(const Task& task, const Grid& grid, std::vector<Berth> berths, int beats, Random& random)
        : task_(task), grid_(grid), random_(random), traffic_(task, grid, beats),
          planner_(task, grid, traffic_, random), berths_(std::move(berths)),
          itineraries_(task.pieceCount(), task.memory()), berthOf_(task.pieceCount()) {}

    /// Lets the piece plan anew if it clashes, and now and then if not, so that it may make room.
    /// Returns false if it can afford no goal square.
    bool hear(int piece) {
        constexpr int percentUnprovoked = 20;
        if (!itineraries_[piece].empty()) {
            if (traffic_.hasClash(task_.kindOf(piece), itineraries_[piece])) {
                tradeAtAClash(piece);
            } else if (!random_.percent(percentUnprovoked)) {
                return true;
            }
            traffic_.remove(task_.kindOf(piece), itineraries_[piece]);
            --berths_[berthOf_[piece]].takers;
        }
        return plan(piece);
    }

    bool hasClash() const {
        return std::ranges::any_of(std::views::iota(0, task_.pieceCount()), [&](int piece) {
            return traffic_.hasClash(task_.kindOf(piece), itineraries_[piece]);
        });
    }

    void penaliseClashes() {
        constexpr int clashRise = 8;
        for (int piece = 0; piece < task_.pieceCount(); ++piece) {
            traffic_.penalise(task_.kindOf(piece), itineraries_[piece]);
        }
        for (Berth& berth : berths_) {
            if (berth.takers > 1) {
                berth.clashToll += clashRise;
                ++berth.baseToll;
            }
        }
    }

    void relent(int percent) {
        traffic_.relent(percent);
        for (Berth& berth : berths_) {
            berth.clashToll = berth.clashToll * percent / 100;
            berth.baseToll = berth.baseToll * percent / 100;
        }
    }

    /// The number of moves, with the prices making up for goal squares taken twice or not at all.
    int pricedLength() const {
        int length = 0;
        for (const Itinerary& itinerary : itineraries_) {
            for (int beat = 0; beat < traffic_.beats(); ++beat) {
                length += itinerary[beat] != itinerary[beat + 1] ? 1 : 0;
            }
        }
        for (const Berth& berth : berths_) {
            length += berth.price * (berth.takers - 1);
        }
        task_.context().poll(task_.pieceCount() * traffic_.beats() / 64);
        return length;
    }

    Steps moves() const {
        Steps moves(task_.memory());
        for (int beat = 0; beat < traffic_.beats(); ++beat) {
            for (const Itinerary& itinerary : itineraries_) {
                if (itinerary[beat] != itinerary[beat + 1]) {
                    moves.push_back(
                        {grid_.nodeOf(itinerary[beat]), grid_.nodeOf(itinerary[beat + 1])});
                }
            }
        }
        return moves;
    }

private:
    bool plan(int piece) {
        const int kind = task_.kindOf(piece);
        planner_.survey(piece);
        const std::optional<int> berth = drawCheapestBerth(kind);
        if (!berth) {
            return false;
        }
        berthOf_[piece] = *berth;
        ++berths_[*berth].takers;
        planner_.trace(berths_[*berth].cell, itineraries_[piece]);
        traffic_.add(kind, itineraries_[piece]);
        return true;
    }

    std::optional<int> drawCheapestBerth(int kind) {
        constexpr int leastTollPerTaker = 12;
        std::optional<int> chosen;
        int least = std::numeric_limits<int>::max();
        int ties = 0;
        for (int index = task_.firstPiece(kind); index < task_.firstPiece(kind + 1); ++index) {
            const Berth& berth = berths_[index];
            const int way = planner_.costOfEndingOn(berth.cell);
            const int cost = way + berth.price * tollPerMove + berth.baseToll +
                             berth.takers * (leastTollPerTaker + berth.clashToll);
            if (way < prohibitive && cost <= least) {
                ties = cost < least ? 1 : ties + 1;
                least = cost;
                chosen = random_.below(ties) == 0 ? index : chosen;
            }
        }
        return chosen;
    }

    /// Where two like pieces meet, each may go on as the other would have. The traffic stays the
    /// same, but one that had to pass the other may now just follow it.
    void tradeAtAClash(int piece) {
        const int kind = task_.kindOf(piece);
        Itinerary& own = itineraries_[piece];
        int partner = piece;
        int meeting = 0;
        int seen = 0;
        for (int tick = 1; tick < traffic_.beats(); ++tick) {
            if (!traffic_.isContested(kind, tick, own[tick])) {
                continue;
            }
            task_.context().poll(1 + task_.pieceCount() / 64);
            for (int other = task_.firstPiece(kind); other < task_.firstPiece(kind + 1); ++other) {
                if (other != piece && itineraries_[other][tick] == own[tick] &&
                    random_.below(++seen) == 0) {
                    partner = other;
                    meeting = tick;
                }
            }
        }
        if (partner != piece) {
            std::swap_ranges(own.begin() + meeting, own.end(),
                             itineraries_[partner].begin() + meeting);
            std::swap(berthOf_[piece], berthOf_[partner]);
        }
    }

    const Task& task_;
    const Grid& grid_;
    Random& random_;
    Traffic traffic_;
    Planner planner_;
    /// Numbered like the pieces, kind by kind.
    std::vector<Berth> berths_;
    std::pmr::vector<Itinerary> itineraries_;
    std::vector<int> berthOf_;
};

class Negotiation final : public Engine {
public:
    Negotiation(const Task& task, Distances& distances)
        : task_(task), grid_(task), speakers_(task.pieceCount()) {
        std::iota(speakers_.begin(), speakers_.end(), 0);
        for (int kind = 0; kind < task.kindCount(); ++kind) {
            addBerths(kind, distances);
        }
    }

    bool advance() override {
        // Longer ways would leave no room for tolls.
        if (longestWay_ * tollPerMove > prohibitive / 2) {
            return false;
        }
        if (!talks_) {
            beginTalks();
        } else if (heard_ == task_.pieceCount()) {
            endRound();
        } else if (!talks_->hear(speakers_[heard_++])) {
            talks_.reset();
        }
        return true;
    }

private:
    void addBerths(int kind, Distances& distances) {
        const std::span<const int> targets = task_.nodesOf(kind, task_.goal());
        Assignment assignment(targets, distances, task_.context());
        assignment.arrange(task_.nodesOf(kind, task_.start()));
        for (int target = 0; target < std::ssize(targets); ++target) {
            berths_.push_back({grid_.cellOf(targets[target]), -assignment.priceOf(target)});
            longestWay_ =
                std::max(longestWay_, distances.to(targets[target])[assignment.nodeFor(target)]);
        }
    }

    /// On a short clock the talks are quick, but a narrow board needs a long one, so several take
    /// turns. Tolls that rise fast give a solution soon, and slow ones a shorter one.
    void beginTalks() {
        constexpr std::array stretches{2, 3, 4, 6};
        constexpr int spareBeats = 8;
        constexpr int slowestPace = 3;
        const int stretch = stretches[attempts_++ % stretches.size()];
        const int beats = std::min(mostBeats, stretch * (longestWay_ + spareBeats));
        talks_.emplace(task_, grid_, berths_, beats, random_);
        roundsPerRise_ = std::min(attempts_, slowestPace);
        idleRounds_ = 0;
        beginRound();
    }

    void beginRound() {
        random_.shuffle(speakers_);
        heard_ = 0;
    }

    void endRound() {
        constexpr int patiencePerAttempt = 400;
        const int toBeat = task_.lengthToBeat();
        ++idleRounds_;
        if (!talks_->hasClash()) {
            if (isShort()) {
                offerFittedToRules(task_, talks_->moves(), random_);
            }
            talks_->relent(75);
        } else if (idleRounds_ % roundsPerRise_ == 0) {
            talks_->penaliseClashes();
            if (!isShort()) {
                // The tolls have driven the pieces into more detours than can be of use.
                talks_->relent(90);
            }
        }
        if (task_.lengthToBeat() < toBeat) {
            idleRounds_ = 0;
        } else if (idleRounds_ / patiencePerAttempt >= attempts_) {
            talks_.reset();
        }
        beginRound();
    }

    bool isShort() const {
        return talks_->pricedLength() <= task_.lengthToBeat() - task_.lengthStep();
    }

    const Task& task_;
    Grid grid_;
    Random random_{1};
    std::vector<Berth> berths_;
    /// Of the cheapest assignment.
    int longestWay_ = 0;

    std::optional<Talks> talks_;
    int attempts_ = 0;
    int roundsPerRise_ = 1;
    /// Since these talks began or last gave a better solution.
    int idleRounds_ = 0;
    std::vector<int> speakers_;
    int heard_ = 0;
};

} // namespace

bool canNegotiate(const Task& task) {
    constexpr int mostCells = 2500;
    return !task.slides() && !task.countsPlays() && Grid::sizeFor(task) <= mostCells &&
           !startsUnsafe(task);
}

std::unique_ptr<Engine> negotiation(const Task& task, Distances& distances) {
    return std::make_unique<Negotiation>(task, distances);
}

} // namespace caracole::swapping
