#include "solver/engines/key_table.h"
#include "solver/engines/outline_turns.h"
#include "solver/study/counting/count.h"

#include <algorithm>
#include <cstring>

namespace caracole {
namespace {

/// The same squares from whichever end, or for a closed route whichever square, it is walked.
void standardise(std::vector<std::uint16_t>& route, bool isClosed) {
    if (isClosed) {
        std::ranges::rotate(route, std::ranges::min_element(route));
    }
    const auto rest = std::span(route).subspan(isClosed ? 1 : 0);
    if (rest.back() < rest.front()) {
        std::ranges::reverse(rest);
    }
}

} // namespace

std::optional<int> countShapes(const Board& board, const SolutionSet& routes, int length,
                               SearchContext& context) {
    constexpr int mostSquaresToList = 8'000'000;
    const int workEach = length + board.area() / 8;
    if (routes.size() * workEach > mostSquaresToList) {
        return std::nullopt;
    }
    const std::vector<OutlineTurn> symmetries = turnsOfOutline(board);
    std::vector<std::uint64_t> key((length + 3) / 4);
    KeyTable shapes(static_cast<int>(key.size()), context);
    std::vector<std::uint16_t> image(length);
    for (int index = 0; index < routes.size(); ++index) {
        context.poll(2 * workEach);
        const std::vector<Square> route = routes.at(index).route();
        std::vector<std::uint16_t> least;
        for (const OutlineTurn& symmetry : symmetries) {
            for (int step = 0; step < length; ++step) {
                image[step] = symmetry[board.index(route[step])];
            }
            standardise(image, std::ssize(route) > length);
            if (least.empty() || image < least) {
                least = image;
            }
        }
        std::memcpy(key.data(), least.data(), least.size() * sizeof(std::uint16_t));
        shapes.insert(key);
    }
    return shapes.size();
}

} // namespace caracole
