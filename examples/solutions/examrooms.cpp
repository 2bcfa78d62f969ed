#include <algorithm>
#include <numeric>
#include <vector>

using namespace std;

vector<int> sizes;
vector<vector<int>> children;
int groups;

// The head count that a room passes up to its parent.
int weigh(int room, int cap) {
    if (room == -1) return 0;
    int left = weigh(children[room][0], cap), right = weigh(children[room][1], cap);
    int weight = sizes[room];
    for (int child : {min(left, right), max(left, right)}) {
        if (weight + child <= cap) weight += child;
        else groups++;
    }
    return weight;
}

int solution(int k, vector<int> num, vector<vector<int>> links) {
    sizes = num;
    children = links;
    vector<bool> is_child(num.size());
    for (auto &pair : links) for (int child : pair) if (child != -1) is_child[child] = true;
    int root = find(is_child.begin(), is_child.end(), false) - is_child.begin();

    int low = *max_element(num.begin(), num.end()), high = accumulate(num.begin(), num.end(), 0);
    while (low < high) {
        int middle = (low + high) / 2;
        groups = 1;
        weigh(root, middle);
        if (groups <= k) high = middle;
        else low = middle + 1;
    }
    return low;
}
