#include <queue>
#include <vector>

using namespace std;

const int DIRECTIONS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
int cells[16], known[16][128];

bool is_inside(int row, int column) { return row >= 0 && row < 4 && column >= 0 && column < 4; }

// `left` has a bit for each face that is still on the board.
int presses(int from, int to, int left) {
    vector<int> counts(16, -1);
    queue<int> reached;
    auto reach = [&](int cell, int count) {
        if (counts[cell] != -1) return;
        counts[cell] = count;
        reached.push(cell);
    };
    for (reach(from, 0); counts[to] == -1; reached.pop()) {
        int cell = reached.front();
        for (auto [down, right] : DIRECTIONS) {
            int row = cell / 4 + down, column = cell % 4 + right;
            if (!is_inside(row, column)) continue;
            reach(row * 4 + column, counts[cell] + 1);
            while (!(left >> cells[row * 4 + column] & 1) && is_inside(row + down, column + right)) {
                row += down;
                column += right;
            }
            reach(row * 4 + column, counts[cell] + 1);
        }
    }
    return counts[to];
}

int fewest(int cursor, int left) {
    int &best = known[cursor][left];
    if (left == 0 || best > 0) return best;
    for (int first = 0; first < 16; first++) {
        for (int second = 0; second < 16; second++) {
            int face = cells[first];
            if (first == second || cells[second] != face || !(left >> face & 1)) continue;
            int total = presses(cursor, first, left) + presses(first, second, left) + 2 + fewest(second, left ^ 1 << face);
            if (best == 0 || total < best) best = total;
        }
    }
    return best;
}

int solution(vector<vector<int>> board, int r, int c) {
    int left = 0;
    for (int cell = 0; cell < 16; cell++) {
        cells[cell] = board[cell / 4][cell % 4];
        if (cells[cell] > 0) left |= 1 << cells[cell];
    }
    return fewest(r * 4 + c, left);
}
