#pragma once

#include "solver/engines/frontier/web.h"
#include "solver/search/random.h"

namespace caracole {
struct Harvest;
}

namespace caracole::frontier {

/// Finds and proves the longest route under rules whose moves can clash. They have no clues.
/// `proveSimpleBounds` is called once there has been a first try at a route.
void search(const SearchStart& position, const RouteRules& rules,
            const std::function<void()>& proveSimpleBounds, SearchContext& context);

/// Counts the routes of the optimal length under any rules without clues, from a position with no
/// move played. It leaves the harvest as it is if the board is too wide.
void count(const SearchStart& start, const RouteRules& rules, int length, Harvest& harvest,
           SearchContext& context);

/// For a search that has ruled out every longer route but the best one so far.
void proveAtMost(int length, SearchContext& context);

/// Offers long routes in linear time. It may find none, though there is one.
void plough(const Task& task, SearchContext& context);

/// Lengthens the best route by drawing it afresh in one small window after another.
class Windows {
public:
    Windows(const Task& task, SearchContext& context);

    /// Does about so much work. Returns whether more could help.
    bool improve(std::int64_t work);

private:
    struct Window {
        Square corner;
        Offset size;

        bool contains(Square square) const;
    };
    /// What a window leaves free, and what it must keep.
    struct Cut;

    void adopt(std::vector<Square> route);
    void beginPass();
    Cut cutOut(const Window& window) const;
    void redraw(const Window& window);
    /// Whether the window may change the move from this place of the route to the next.
    bool isFree(int place, const Window& window) const;
    Square at(int place) const;
    void offer();

    const Task& task_;
    SearchContext& context_;
    Random random_{1};
    int reach_;
    std::vector<Square> route_;
    /// For each square, its place on the route.
    std::pmr::vector<int> places_;
    std::vector<Window> waiting_;
    int level_ = 0;
    int fruitlessPasses_ = 0;
    std::size_t lengthBeforePass_ = 0;
    std::int64_t lastOffer_ = 0;
};

} // namespace caracole::frontier
