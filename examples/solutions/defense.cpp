#include <queue>
#include <vector>

using namespace std;

int solution(int n, int k, vector<int> enemy) {
    priority_queue<int, vector<int>, greater<int>> passed;
    for (size_t round = 0; round < enemy.size(); round++) {
        passed.push(enemy[round]);
        if ((int)passed.size() <= k) continue;
        n -= passed.top();
        passed.pop();
        if (n < 0) return round;
    }
    return enemy.size();
}
