// Both lanes in one array of ids. Gravity moves blocks a row at a time, until none moves.
#include <cstring>
#include <iostream>
using namespace std;
int lanes[2][6][4], score;

void place(int s, int t, int c, int id) {
    int width = t == 2 ? 2 : 1, r = 1;
    while (r < 5 && !lanes[s][r + 1][c] && !lanes[s][r + 1][c + width - 1]) r++;
    for (int k = 0; k < width; k++) lanes[s][r][c + k] = id;
    if (t == 3) lanes[s][r - 1][c] = id;  // mutation: [r - 1][c] => [1][c]
}

bool removeRows(int s) {
    bool removed = false;
    for (int r = 2; r < 6; r++) {  // mutation: r = 2 => r = 3
        bool full = true;
        for (int c = 0; c < 4; c++) full &= lanes[s][r][c] != 0;
        if (full) {
            memset(lanes[s][r], 0, sizeof lanes[s][r]);
            score++;
            removed = true;
        }
    }
    return removed;
}

bool sink(int s) {
    bool moved = false;
    for (int r = 4; r >= 0; r--)
        for (int c = 0; c < 4; c++) {
            int id = lanes[s][r][c];
            if (!id) continue;
            if (c < 3 && lanes[s][r][c + 1] == id) {  // mutation: c < 3 => c < 2
                if (!lanes[s][r + 1][c] && !lanes[s][r + 1][c + 1]) {  // mutation: && => ||
                    lanes[s][r + 1][c] = lanes[s][r + 1][c + 1] = id;
                    lanes[s][r][c] = lanes[s][r][c + 1] = 0;
                    moved = true;
                }
                c++;
            } else if (!lanes[s][r + 1][c]) {
                lanes[s][r + 1][c] = id;
                lanes[s][r][c] = 0;
                moved = true;
            }
        }
    return moved;
}

void overflow(int s) {
    int k = 0;
    for (int r = 0; r < 2; r++)
        k += lanes[s][r][0] || lanes[s][r][1] || lanes[s][r][2] || lanes[s][r][3];
    if (!k) return;
    for (int r = 5; r >= 2; r--)
        for (int c = 0; c < 4; c++) lanes[s][r][c] = lanes[s][r - k][c];  // mutation: r - k => r - 1
    for (int r = 0; r < 2; r++)
        for (int c = 0; c < 4; c++) lanes[s][r][c] = 0;
}

int main() {
    int n, tiles = 0;
    cin >> n;
    for (int id = 1; id <= n; id++) {
        int t, x, y;
        cin >> t >> x >> y;
        place(0, t, y, id);
        place(1, t == 1 ? 1 : 5 - t, x, id);
        for (int s = 0; s < 2; s++) {
            while (removeRows(s))
                while (sink(s)) {}
            overflow(s);
        }
    }
    for (auto& lane : lanes)
        for (auto& row : lane)
            for (int id : row) tiles += id != 0;
    cout << score << "\n" << tiles << "\n";
    // board: for (auto& lane : lanes) for (auto& row : lane) for (int id : row) cout << (id != 0);
}
