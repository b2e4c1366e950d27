#include "solver/format/spelling.h"

#include <algorithm>

namespace caracole {
namespace {

/// Insertions, deletions, replacements and exchanges of two neighbours each count one.
int editDistance(std::string_view one, std::string_view other) {
    std::vector<std::vector<int>> cost(one.size() + 1, std::vector<int>(other.size() + 1));
    for (std::size_t i = 0; i <= one.size(); ++i) {
        for (std::size_t j = 0; j <= other.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = static_cast<int>(i + j);
                continue;
            }
            const int replaced = cost[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1);
            cost[i][j] = std::min({replaced, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost.back().back();
}

} // namespace

std::string nearestWord(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t longestCompared = 32;
    word = word.substr(0, longestCompared);
    const std::string_view stem = word.substr(0, 3);
    return *std::min_element(known.begin(), known.end(), [&](const auto& one, const auto& other) {
        return std::pair(!one.starts_with(stem), editDistance(word, one)) <
               std::pair(!other.starts_with(stem), editDistance(word, other));
    });
}

} // namespace caracole
