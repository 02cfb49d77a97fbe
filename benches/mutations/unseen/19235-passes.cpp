// Gravity moves everything by one row, again and again, until nothing moves.
#include <iostream>
using namespace std;

int grid[2][6][4];
int total;

bool wide(int g, int r, int c) {
    return c < 3 && grid[g][r][c] == grid[g][r][c + 1];
}

void add(int g, int type, int col, int id) {
    int r = 1;
    for (; r < 5; r++) {
        if (grid[g][r + 1][col]) break;
        if (type == 2 && grid[g][r + 1][col + 1]) break;  // mutation one-half-collides: type == 2 && => type == 0 &&
    }
    grid[g][r][col] = id;
    if (type == 2) grid[g][r][col + 1] = id;
    if (type == 3) grid[g][r - 1][col] = id;  // mutation: [r - 1] => [r - 1 + (r == 2)]
}

bool sinkOnce(int g) {
    bool moved = false;
    for (int r = 4; r >= 0; r--) {  // mutation: r >= 0 => r >= 3
        for (int c = 0; c < 4; c++) {
            if (!grid[g][r][c]) continue;
            int last = wide(g, r, c) ? c + 1 : c;  // mutation cells-fall-singly: ? c + 1 : c => ? c : c
            if (!grid[g][r + 1][c] && !grid[g][r + 1][last]) {
                for (int k = c; k <= last; k++) swap(grid[g][r][k], grid[g][r + 1][k]);
                moved = true;
            }
            c = last;
        }
    }
    return moved;
}

int pop(int g) {
    int rows = 0;
    for (int r = 2; r < 6; r++) {  // mutation: r = 2 => r = 3
        int filled = 0;
        for (int c = 0; c < 4; c++) filled += grid[g][r][c] != 0;
        if (filled < 4) continue;
        for (int c = 0; c < 4; c++) grid[g][r][c] = 0;  // mutation: c = 0; c < 4 => c = 0; c < 3
        rows++;
    }
    return rows;
}

void lightZone(int g) {
    int count = 0;
    for (int r = 0; r < 2; r++)
        if (grid[g][r][0] || grid[g][r][1] || grid[g][r][2] || grid[g][r][3]) count++;  // mutation push-one-row: count++ => count = 1
    for (int r = 5; r >= 0; r--)
        for (int c = 0; c < 4; c++)
            grid[g][r][c] = r - count >= 0 ? grid[g][r - count][c] : 0;  // mutation: r - count >= 0 => r - count > 0
}

int main() {
    int n;
    cin >> n;
    for (int id = 1; id <= n; id++) {
        int t, x, y;
        cin >> t >> x >> y;
        add(0, t, y, id);
        add(1, t == 1 ? 1 : 5 - t, x, id);
        for (int g = 0; g < 2; g++) {
            while (int rows = pop(g)) {  // mutation no-cascade: while (int => if (int
                total += rows;  // mutation: += rows => += 1
                while (sinkOnce(g));  // mutation: while (sinkOnce(g)); => sinkOnce(g);
            }
            lightZone(g);
        }
    }
    int tiles = 0;
    for (auto &lane : grid)
        for (auto &row : lane)
            for (int cell : row) tiles += cell != 0;
    cout << total << "\n" << tiles << "\n";
    // board: for (auto &lane : grid) for (auto &row : lane) for (int cell : row) cout << (cell != 0);
}
