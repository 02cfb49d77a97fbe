// Each lane is a vector of rows, and each cell knows the side on which its other half lies.
#include <bits/stdc++.h>
using namespace std;

enum Cell { NONE, ALONE, LEFT, RIGHT };
using Lane = vector<array<Cell, 4>>;

int restingRow(const Lane &lane, int from, int col, bool flat) {
    int row = from;
    while (row + 1 < 6) {
        if (lane[row + 1][col] != NONE) break;
        if (flat && lane[row + 1][col + 1] != NONE) break;  // mutation: col + 1] != NONE => col + 1] == ALONE
        ++row;
    }
    return row;
}

void release(Lane &lane, int from, int col, bool flat) {
    int row = restingRow(lane, from, col, flat);
    lane[row][col] = flat ? LEFT : ALONE;
    if (flat) lane[row][col + 1] = RIGHT;
}

void collapse(Lane &lane) {
    for (int row = 4; row >= 0; --row) {
        for (int col = 0; col < 4; ++col) {  // mutation: col = 0 => col = 1
            Cell cell = lane[row][col];
            if (cell == NONE || cell == RIGHT) continue;  // mutation: cell == RIGHT => cell != ALONE
            lane[row][col] = NONE;
            if (cell == LEFT) lane[row][col + 1] = NONE;
            release(lane, row, col, cell == LEFT);
        }
    }
}

int play(Lane &lane, int type, int col) {
    release(lane, 0, col, type == 2);
    if (type == 3) release(lane, 0, col, false);  // mutation: type == 3 => type == 3 && col
    int gained = 0;
    for (bool again = true; again;) {
        again = false;
        for (int row = 5; row >= 0; --row) {  // mutation bottom-row-only: row >= 0 => row >= 5
            if (count(lane[row].begin(), lane[row].end(), NONE)) continue;
            lane[row].fill(NONE);
            ++gained;  // mutation lower-row-first: ++gained; => ++gained, again = true; break;
            again = true;
        }
        if (again) collapse(lane);  // mutation no-cascade: collapse(lane) => collapse(lane), again = false
    }
    while (count(lane[1].begin(), lane[1].end(), NONE) < 4) {  // mutation push-needs-full-row: < 4 => < 1
        lane.pop_back();
        lane.insert(lane.begin(), array<Cell, 4>{});
    }
    return gained;
}

int main() {
    Lane green(6), blue(6);
    int n, score = 0, tiles = 48;
    cin >> n;
    for (int t, x, y; n-- && cin >> t >> x >> y;) {
        score += play(green, t, y);
        score += play(blue, t == 1 ? t : t ^ 1, x);  // mutation blue: t ^ 1, x => t ^ 1, t == 1 ? y : x
    }
    for (int row = 0; row < 6; ++row)
        for (int col = 0; col < 4; ++col) tiles -= (green[row][col] == NONE) + (blue[row][col] == NONE);
    cout << score << endl << tiles << endl;
    // board: for (auto &lane : {green, blue}) for (auto &row : lane) for (Cell cell : row) cout << (cell != NONE);
}
