#include <algorithm>

using namespace std;

int solution(int a, int b, int c, int d) {
    int dice[] = {a, b, c, d};
    sort(dice, dice + 4);
    auto [low, second, third, high] = dice;
    if (low == high) return 1111 * low;
    if (low == third) return (10 * low + high) * (10 * low + high);
    if (second == high) return (10 * high + low) * (10 * high + low);
    if (low == second && third == high) return (high + low) * (high - low);
    if (low == second) return third * high;
    if (second == third) return low * high;
    if (third == high) return low * second;
    return low;
}
