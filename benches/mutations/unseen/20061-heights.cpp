// Blue is kept as the statement draws it, so each step is written twice.
#include <algorithm>
#include <cstdio>

int G[6][4], B[4][6], point;

int topG(int c) {
    int r = 0;
    while (r < 6 && G[r][c] == 0) r++;  // mutation green tunnels: while (r < 6 && G[r][c] == 0) r++ => r = 6; while (G[r - 1][c]) r--
    return r;
}

int topB(int r) {
    int c = 0;
    while (c < 6 && B[r][c] == 0) c++;
    return c;
}

void setBlock(int t, int x, int y) {
    int r = topG(y) - 1, c = topB(x) - 1;
    if (t == 2) r = std::min(r, topG(y + 1) - 1);
    if (t == 3) c = std::min(c, topB(x + 1) - 1);  // mutation blue one-half-collides: topB(x + 1) => topB(x)
    G[r][y] = B[x][c] = 1;
    if (t == 2) G[r][y + 1] = B[x][c - 1] = 1;
    if (t == 3) G[r - 1][y] = B[x + 1][c] = 1;  // mutation green: G[r - 1][y] => G[r][y]
}

void deleteRow(int row) {
    for (int r = row; r > 0; r--) std::copy(G[r - 1], G[r - 1] + 4, G[r]);
    std::fill(G[0], G[0] + 4, 0);
}

void deleteColumn(int col) {
    for (int r = 0; r < 4; r++) {  // mutation blue: r = 0 => r = 1
        for (int c = col; c > 0; c--) B[r][c] = B[r][c - 1];
        B[r][0] = 0;
    }
}

void scoring() {
    for (int r = 2; r < 6; r++) {  // mutation green second-row-waits: r = 2; r < 6; r++ => r = 5; r >= 2; r--
        if (G[r][0] + G[r][1] + G[r][2] + G[r][3] == 4) {
            deleteRow(r);
            point++;
        }
    }
    for (int c = 2; c < 6; c++) {
        if (B[0][c] + B[1][c] + B[2][c] + B[3][c] == 4) {
            deleteColumn(c);  // mutation blue: (c) => (5)
            point++;
        }
    }
}

void pale() {
    for (int twice = 0; twice < 2; twice++) {
        if (G[1][0] | G[1][1] | G[1][2] | G[1][3]) deleteRow(5);  // mutation green push-scores: deleteRow(5) => deleteRow(5), point++
        if (B[0][1] | B[1][1] | B[2][1] | B[3][1]) deleteColumn(5);  // mutation blue: | B[3][1] => | B[3][0]
    }
}

int main() {
    int n, t, x, y;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %d %d", &t, &x, &y);
        setBlock(t, x, y);
        scoring();  // mutation push-before-clear: scoring(); => pale(); scoring();
        pale();
    }
    int rest = 0;
    for (int i = 2; i < 6; i++)  // mutation: i = 2 => i = 3
        for (int j = 0; j < 4; j++) rest += G[i][j] + B[j][i];
    printf("%d\n%d\n", point, rest);
    // board: for (int i = 0; i < 48; i++) printf("%d", i < 24 ? G[i / 4][i % 4] : B[i % 4][i / 4 - 6]);
}
