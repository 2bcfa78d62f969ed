#include <algorithm>
#include <vector>

std::vector<int> solution(const std::vector<int> &lottos, const std::vector<int> &win_nums) {
    int zeros = std::count(lottos.begin(), lottos.end(), 0), matches = 0;
    for (int number : win_nums) matches += std::count(lottos.begin(), lottos.end(), number);
    return {std::min(6, 7 - matches - zeros), std::min(6, 7 - matches)};
}
