#include "solver/puzzles/swap/mixed/search.h"

#include "solver/engines/best_first.h"
#include "solver/puzzles/puzzle_type.h"
#include "solver/puzzles/swap/mixed/outlook.h"
#include "solver/search/scheduler.h"

namespace caracole::swapping {

namespace {

// In a best solution no piece makes two plays running, since they would count as one. So a state
// need not say which piece moved last.
class MixedSpace final : public GuidedSpace {
public:
    explicit MixedSpace(std::unique_ptr<Crowd> crowd)
        : GuidedSpace(crowd->context()), crowd_(std::move(crowd)), outlook_(*crowd_),
          wave_(crowd_->mailbox(), context()) {
        outlook_.update();
        unhindered_ = crowd_->position().length + outlook_.now();
    }

    std::vector<std::uint64_t> start() const override { return crowd_->startKey(); }

    void open(Successors& found) override {
        crowd_->load(crowd_->startKey());
        outlook_.update();
        found.push(crowd_->startKey(), std::span<const Move>(), outlook_.now());
        const std::vector<Move>& played = crowd_->position().played.moves;
        if (crowd_->countsPlays() && !played.empty()) {
            followPlays(crowd_->manOn(crowd_->mailbox().cell(played.back().to)), found);
        }
    }

    void follow(StateKey state, Successors& found) override {
        crowd_->load(state);
        outlook_.update();
        for (int man = 0; man < std::ssize(crowd_->cells()); ++man) {
            if (crowd_->countsPlays()) {
                followPlays(man, found);
            } else if (crowd_->isToMove(man)) {
                followMoves(man, found);
            }
        }
    }

    std::optional<std::int64_t> costOfSharpening() const override {
        return outlook_.costOfSharpening();
    }
    void sharpen() override { outlook_.sharpen(); }

    Message whyAtLeast(int bound) const override {
        if (!crowd_->position().played.moves.empty()) {
            return phrase("Swap", "An exhaustive search rules out every shorter solution.");
        }
        const Message needs =
            crowd_->countsPlays()
                ? pluralPhrase("Swap", "%n piece(s) must move, and each needs a play.")
                      .count(unhindered_)
                : phrase("Swap", "Even with nothing in their way, the pieces need %1.")
                      .arg(movesText(unhindered_));
        return bound <= unhindered_
                   ? needs
                   : followedBy(needs,
                                phrase("Swap", "An exhaustive search proves that %1 is too few.")
                                    .arg(bound - 1));
    }

    Message whyImpossible() const override {
        const Men& men = crowd_->rules().men;
        const auto has = [&](Side side) {
            return crowd_->position().board.count(men.symbols(side)) > 0;
        };
        return crowd_->rules().safe && has(Side::White) && has(Side::Black)
                   ? phrase("Swap", "An exhaustive search finds that the goal cannot be reached "
                                    "without an attack.")
                   : phrase("Swap",
                            "An exhaustive search finds that the pieces cannot get past each "
                            "other to the goal.");
    }

    std::optional<Message> whyOutOfReach() const {
        const auto lost = outlook_.findUnreachableGoal();
        if (!lost) {
            return std::nullopt;
        }
        const Square square = crowd_->mailbox().square(lost->first);
        return phrase("Swap", "%1: the goal needs one on %2, but there are too few in that part of "
                              "the board, and no other can get there.")
            .arg(crowd_->kinds()[lost->second].man->name)
            .arg(crowd_->position().board.name(square))
            .about({square});
    }

private:
    const Gait& gaitOf(int man) const { return crowd_->kinds()[crowd_->kindOf(man)].gait; }

    void followMoves(int man, Successors& found) {
        const int from = crowd_->cells()[man];
        const auto isVacant = [&](int cell) { return crowd_->isVacant(cell); };
        int tried = 0;
        forEachReach(gaitOf(man), from, isVacant, [&](int to) {
            if (!isVacant(to)) {
                return;
            }
            ++tried;
            if (const int estimate = outlook_.after(man, to);
                found.wants(estimate) && crowd_->allows(man, to)) {
                found.push(crowd_->keyAfter(man, to), crowd_->mailbox().move(from, to), estimate);
            }
        });
        context().poll(1 + tried / 4);
    }

    void followPlays(int man, Successors& found) {
        const int from = crowd_->cells()[man];
        wave_.spread(
            gaitOf(man), {&from, 1}, [&](int cell) { return crowd_->isVacant(cell); },
            [&](int cell) { return crowd_->isVacant(cell) && crowd_->allows(man, cell); },
            [](int /*cell*/) { return false; });
        for (const int to : wave_.reached().subspan(1)) {
            if (const int estimate = outlook_.after(man, to); found.wants(estimate)) {
                const StateKey after = crowd_->keyAfter(man, to);
                const std::vector<int> way =
                    found.wantsMovesTo(after) ? wave_.wayTo(to) : std::vector<int>();
                std::vector<Move> moves;
                for (std::size_t next = 1; next < way.size(); ++next) {
                    moves.push_back(crowd_->mailbox().move(way[next - 1], way[next]));
                }
                context().poll(1 + std::ssize(way));
                found.push(after, std::span<const Move>(moves), estimate);
            }
        }
    }

    std::unique_ptr<Crowd> crowd_;
    Outlook outlook_;
    Wave wave_;
    int unhindered_ = 0;
};

std::optional<Message> findStuckPawn(const Crowd& crowd) {
    const Board& board = crowd.position().board;
    const Men& men = crowd.rules().men;
    const Board goal = goalOf(crowd.position().puzzle);
    for (const Square square : goal.find(men.symbols())) {
        if (goal.at(square) != board.at(square) &&
            (men.is(goal.at(square), Role::Obstacle) || men.is(board.at(square), Role::Obstacle))) {
            return phrase("Swap",
                          "Pawns stand still in a swap, so %1 can never be as the goal shows it.")
                .arg(board.name(square))
                .about({square});
        }
    }
    return std::nullopt;
}

/// A bound that needs no distances, which take seconds on a huge board.
void proveStrays(const Crowd& crowd) {
    int unfilled = 0;
    for (const Crowd::Kind& kind : crowd.kinds()) {
        for (const int goal : kind.goals) {
            unfilled += std::ranges::binary_search(crowd.cellsOf(kind), goal) ? 0 : 1;
        }
    }
    if (crowd.position().played.moves.empty()) {
        crowd.context().proveBound(
            unfilled,
            pluralPhrase("Swap", "%n piece(s) must move, and no move brings two to the goal.")
                .count(unfilled));
    }
}

/// A partial goal leaves room for a man to stand between two others.
std::optional<Message> findAttackInGoal(Crowd& crowd) {
    std::vector<int> goals;
    for (const Crowd::Kind& kind : crowd.kinds()) {
        goals.insert(goals.end(), kind.goals.begin(), kind.goals.end());
    }
    if (!crowd.rules().safe || goals.size() < crowd.cells().size()) {
        return std::nullopt;
    }
    crowd.arrange(goals);
    const std::optional<Move> attack = crowd.findAttack();
    crowd.load(crowd.startKey());
    if (!attack) {
        return std::nullopt;
    }
    return phrase("Swap",
                  "In the goal, the piece on %1 attacks the one on %2, which the rules forbid.")
        .arg(crowd.position().board.name(attack->from))
        .arg(crowd.position().board.name(attack->to))
        .about({attack->from, attack->to});
}

} // namespace

void searchMixed(const SearchStart& position, SearchContext& context) {
    const auto refute = [&](std::optional<Message> obstacle) {
        if (obstacle) {
            context.proveImpossible(std::move(*obstacle));
        }
        context.poll();
    };
    auto crowd = std::make_unique<Crowd>(position, context);
    refute(findStuckPawn(*crowd));
    runMethod(men_method::obstacles, context, [&] { refute(findAttackInGoal(*crowd)); });
    proveStrays(*crowd);
    runMethod(men_method::construction, context, [&] { escortToGoals(*crowd); });
    crowd->load(crowd->startKey());
    MixedSpace space(std::move(crowd));
    refute(space.whyOutOfReach());
    searchBestFirst(space, position, context);
}

std::unique_ptr<StateSpace> mixedSpace(const SearchStart& start, SearchContext& context) {
    return std::make_unique<MixedSpace>(std::make_unique<Crowd>(start, context));
}

} // namespace caracole::swapping
