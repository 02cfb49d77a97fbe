// One array holds both lanes, chosen by a colour, and each block has its number.
#include <cstdio>

int area[2][6][4];
int N, score;

bool isWide(int color, int r, int c) {
    return c < 3 && area[color][r][c] == area[color][r][c + 1];
}

void moveDown(int color, int r, int c) {
    int w = isWide(color, r, c) ? 2 : 1;
    int id = area[color][r][c];
    int nr = r;
    while (nr < 5) {
        if (area[color][nr + 1][c] != 0) break;
        if (w == 2 && area[color][nr + 1][c + 1] != 0) break;  // mutation: w == 2 && => w == 2 && c < 2 &&
        nr++;
    }
    for (int k = 0; k < w; k++) area[color][r][c + k] = 0;
    for (int k = 0; k < w; k++) area[color][nr][c + k] = id;  // mutation: k < w => k < 1
}

void dropAll(int color, int from) {
    for (int r = from; r >= 0; r--) {  // mutation: r >= 0 => r >= 3
        for (int c = 0; c < 4; c++) {
            if (area[color][r][c] == 0) continue;
            if (c > 0 && area[color][r][c] == area[color][r][c - 1]) continue;  // mutation: c > 0 && => c > 1 &&
            moveDown(color, r, c);
        }
    }
}

bool eraseLines(int color) {
    bool erased = false;
    for (int r = 2; r < 6; r++) {
        int cnt = 0;
        for (int c = 0; c < 4; c++) {  // mutation: c = 0 => c = r == 3
            if (area[color][r][c]) cnt++;
        }
        if (cnt == 4) {
            for (int c = 0; c < 4; c++) area[color][r][c] = 0;  // mutation: c < 4 => c < 3
            score++;
            erased = true;
        }
    }
    return erased;
}

void checkTop(int color) {
    int cnt = 0;
    for (int r = 0; r < 2; r++) {
        for (int c = 0; c < 4; c++) {
            if (area[color][r][c]) {
                cnt++;
                break;  // mutation: break; => continue;
            }
        }
    }
    for (int r = 5; r >= 0; r--) {  // mutation: r >= 0 => r >= 2
        for (int c = 0; c < 4; c++) {
            area[color][r][c] = r >= cnt ? area[color][r - cnt][c] : 0;
        }
    }
}

void solve(int color, int t, int c, int id) {
    area[color][1][c] = id;
    if (t == 2) area[color][1][c + 1] = id;
    if (t == 3) area[color][0][c] = id;
    dropAll(color, 1);
    while (eraseLines(color)) dropAll(color, 4);  // mutation no-cascade: while (eraseLines(color)) => if (eraseLines(color))
    checkTop(color);
}

int main() {
    scanf("%d", &N);
    for (int i = 1; i <= N; i++) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        solve(0, t, y, i);
        solve(1, t == 1 ? 1 : t == 2 ? 3 : 2, x, i);
    }
    int left = 0;
    for (int i = 0; i < 48; i++) left += area[i / 24][i % 24 / 4][i % 4] != 0;
    printf("%d\n%d\n", score, left);
    // board: for (int i = 0; i < 48; i++) printf("%d", area[i / 24][i % 24 / 4][i % 4] != 0);
}
