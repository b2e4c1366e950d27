#include "solver/puzzles/solitaire/search.h"

#include "solver/engines/best_first.h"
#include "solver/puzzles/puzzle_type.h"
#include "solver/puzzles/solitaire/posts.h"
#include "solver/search/scheduler.h"

#include <cstring>
#include <utility>

// Each post is left at most once, by a move to another. So the moves form a tree, in which every
// post leads to the last man's. A position is dropped once no post can be the root of such a tree.

namespace caracole::solitaire {

namespace {

class SolitaireSpace final : public GuidedSpace {
public:
    SolitaireSpace(const SearchStart& position, SearchContext& context)
        : GuidedSpace(context), position_(position), posts_(position, context),
          codes_((posts_.count() + 7) / 8 * 8), key_(codes_.size() / 8), onward_(posts_.count()) {
        std::map<Square, int> movesMade;
        for (const Move move : position.played.moves) {
            movesMade[move.to] = movesMade[move.from] + 1;
        }
        for (int post = 0; post < posts_.count(); ++post) {
            codes_[post] = codeOf(posts_.firstKindOn(post), movesMade[posts_.square(post)]);
        }
        start_ = packed();
    }

    std::vector<std::uint64_t> start() const override { return start_; }
    bool hasOneLength() const override { return true; }

    void open(Successors& found) override {
        found.push(start_, std::span<const Move>(), posts_.count() - 1);
    }

    void follow(StateKey state, Successors& found) override {
        load(state);
        const int left = static_cast<int>(men_.size()) - 2;
        context().poll(2 * left + 4);
        if (!found.wants(left) ||
            (context().isOn(men_method::obstacles) && !(canGather() && canRelieve()))) {
            return;
        }
        takings_.clear();
        for (const int from : men_) {
            const PostSet targets =
                movesLeftOn(from) > 0 ? posts_.reach(kindOn(from), from) : PostSet();
            (targets & takeable_).forEach([&](int to) {
                if (!posts_.isBlocked(kindOn(from), from, to, held_)) {
                    takings_.push_back({doubtAbout(from, to), from, to});
                }
            });
        }
        std::ranges::sort(takings_, std::greater());
        for (const auto [doubt, from, to] : takings_) {
            const std::uint8_t moved = codeOf(kindOn(from), soloMoves - movesLeftOn(from) + 1);
            const std::uint8_t mover = std::exchange(codes_[from], vacant);
            const std::uint8_t taken = std::exchange(codes_[to], moved);
            found.push(packed(), Move{posts_.square(from), posts_.square(to)}, left);
            codes_[from] = mover;
            codes_[to] = taken;
        }
    }

    Message whyAtLeast(int bound) const override {
        return phrase("Solitaire", "Every move takes one piece, so every solution has %1.")
            .arg(movesText(bound));
    }

    Message whyImpossible() const override {
        return posts_.rules().solo
                   ? phrase("Solitaire", "An exhaustive search finds that, with two moves each, "
                                         "every order of captures leaves more than one piece.")
                   : phrase("Solitaire", "An exhaustive search finds that every order of captures "
                                         "leaves more than one piece.");
    }

    /// A reason that needs no search.
    std::optional<Message> findObstacle() {
        load(start_);
        if (std::vector<Square> kings = squaresOf(held_ - takeable_); kings.size() > 1) {
            return phrase("Solitaire", "A king is never taken, and there is more than one.")
                .about(std::move(kings));
        }
        if (canGather()) {
            return std::nullopt;
        }
        PostSet stuck;
        PostSet threatened;
        for (const int post : men_) {
            threatened = threatened | onward_[post];
            if (onward_[post].isEmpty()) {
                stuck.add(post);
            }
        }
        const Board& board = position_.board;
        if (const std::vector<Square> lonely = squaresOf(stuck - threatened); !lonely.empty()) {
            return phrase("Solitaire", "%1 can never take or be taken.")
                .arg(posts_.rules().men[board.at(lonely[0])].on(board.name(lonely[0])))
                .about({lonely[0]});
        }
        if (const std::vector<Square> ends = squaresOf(stuck); ends.size() > 1) {
            return phrase("Solitaire",
                          "No piece can ever move on from %1, nor from %2, so two will "
                          "be left.")
                .arg(board.name(ends[0]))
                .arg(board.name(ends[1]))
                .about({ends[0], ends[1]});
        }
        return phrase("Solitaire", "There is no square on which the last piece could end: captures "
                                   "do not lead to any one from all the pieces.");
    }

private:
    static constexpr std::uint8_t vacant = 0;
    static constexpr int counts = soloMoves + 1;

    struct Taking {
        int doubt;
        int from;
        int to;

        auto operator<=>(const Taking&) const = default;
    };

    /// Men with few ways to go move first, before those ways are gone, and to where they have many.
    int doubtAbout(int from, int to) const {
        const int ways = (posts_.reach(kindOn(from), from) & takeable_).size();
        const int waysOn = (posts_.reach(kindOn(from), to) & takeable_).size();
        return 2 * ways - waysOn;
    }

    std::uint8_t codeOf(int kind, int movesMade) const {
        return static_cast<std::uint8_t>(1 + counts * kind + (posts_.rules().solo ? movesMade : 0));
    }

    int kindOn(int post) const { return (codes_[post] - 1) / counts; }
    /// Without the solo rules it stays at its most.
    int movesLeftOn(int post) const { return soloMoves - (codes_[post] - 1) % counts; }

    const std::vector<std::uint64_t>& packed() {
        std::memcpy(key_.data(), codes_.data(), codes_.size());
        return key_;
    }

    void load(StateKey state) {
        std::memcpy(codes_.data(), state.data(), codes_.size());
        held_ = takeable_ = {};
        men_.clear();
        for (int post = 0; post < posts_.count(); ++post) {
            if (codes_[post] != vacant) {
                men_.push_back(post);
                held_.add(post);
                if (!posts_.rules().isImmune(posts_.manOf(kindOn(post)))) {
                    takeable_.add(post);
                }
            }
        }
    }

    std::vector<Square> squaresOf(const PostSet& posts) const {
        std::vector<Square> squares;
        posts.forEach([&](int post) { squares.push_back(posts_.square(post)); });
        return squares;
    }

    /// Adds the moves that men of one kind might make to `onward_`, and returns where they might
    /// stand. The men in their way may be gone by then.
    PostSet roam(int kind, PostSet ready, const PostSet& onLastMove) {
        PostSet seen = ready;
        const auto moveFrom = [&](const PostSet& origins) {
            PostSet landings;
            origins.forEach([&](int from) {
                const PostSet targets = posts_.reach(kind, from) & takeable_;
                onward_[from] = onward_[from] | targets;
                landings = landings | targets;
            });
            return landings;
        };
        if (posts_.rules().solo) {
            const PostSet halfway = moveFrom(ready) | onLastMove;
            return seen | halfway | moveFrom(halfway);
        }
        while (!ready.isEmpty()) {
            ready = moveFrom(ready) - seen;
            seen = seen | ready;
        }
        return seen;
    }

    /// Grows a set by every post that leads into it.
    PostSet leadingTo(PostSet gathered) const {
        for (bool hasGrown = true; hasGrown;) {
            hasGrown = false;
            (held_ - gathered).forEach([&](int post) {
                if (onward_[post].meets(gathered)) {
                    gathered.add(post);
                    hasGrown = true;
                }
            });
        }
        return gathered;
    }

    bool canGather() {
        byMovesLeft_.assign(posts_.kindCount(), {});
        for (const int post : men_) {
            onward_[post] = {};
            byMovesLeft_[kindOn(post)][movesLeftOn(post)].add(post);
        }
        PostSet ends = held_;
        for (int kind = 0; kind < posts_.kindCount(); ++kind) {
            const auto& [spent, onLastMove, fresh] = byMovesLeft_[kind];
            const PostSet range = roam(kind, fresh, onLastMove) | spent;
            ends = posts_.rules().isImmune(posts_.manOf(kind)) ? range : ends;
        }
        // If any post will do as the root, then so will the last that leads to no earlier one.
        PostSet gathered;
        PostSet root;
        ends.forEach([&](int post) {
            if (!gathered.has(post)) {
                root = {};
                root.add(post);
                gathered = leadingTo(gathered | root);
            }
        });
        return gathered == held_ && leadingTo(root) == held_;
    }

    /// A post whose man has no move left can only be left by one that arrives with its first move.
    /// So all such posts but the last man's need different unmoved men to take on them.
    bool canRelieve() {
        PostSet unmoved;
        for (const int post : men_) {
            if (movesLeftOn(post) == soloMoves) {
                unmoved.add(post);
            }
        }
        relieved_.assign(posts_.count(), -1);
        return std::ranges::count_if(men_, [&](int post) {
                   PostSet untried = unmoved;
                   return movesLeftOn(post) == 0 && !findRelief(post, untried);
               }) <= 1;
    }

    /// One augmenting path of a matching.
    bool findRelief(int post, PostSet& untried) {
        for (const int from : men_) {
            if (untried.has(from) && posts_.reach(kindOn(from), from).has(post)) {
                untried.remove(from);
                if (relieved_[from] < 0 || findRelief(relieved_[from], untried)) {
                    relieved_[from] = post;
                    return true;
                }
            }
        }
        return false;
    }

    const SearchStart& position_;
    Posts posts_;
    std::vector<std::uint64_t> start_;
    /// For each post: `vacant`, or its man's kind and moves.
    std::vector<std::uint8_t> codes_;
    std::vector<std::uint64_t> key_;
    std::vector<int> men_;
    std::vector<Taking> takings_;
    PostSet held_;
    PostSet takeable_;
    std::vector<std::array<PostSet, counts>> byMovesLeft_;
    /// Where any man might ever move from each post.
    std::vector<PostSet> onward_;
    /// For each unmoved man: the post that it is to take on, or -1.
    std::vector<int> relieved_;
};

} // namespace

void search(const SearchStart& position, SearchContext& context) {
    SolitaireSpace space(position, context);
    runMethod(men_method::obstacles, context, [&] {
        if (std::optional<Message> obstacle = space.findObstacle()) {
            context.proveImpossible(std::move(*obstacle));
        }
    });
    context.poll();
    searchBestFirst(space, position, context);
}

std::unique_ptr<StateSpace> stateSpace(const SearchStart& start, SearchContext& context) {
    return std::make_unique<SolitaireSpace>(start, context);
}

} // namespace caracole::solitaire
