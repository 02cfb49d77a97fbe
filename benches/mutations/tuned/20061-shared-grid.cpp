// Two globals, and a function for each lane and each phase, as many first solutions have.
#include <iostream>
using namespace std;

int G[6][4], B[4][6], score;

void dropGreen(int t, int y) {
    int r = 1;
    while (r < 5) {
        if (G[r + 1][y]) break;
        if (t == 2 && G[r + 1][y + 1]) break;  // mutation green one-half-collides: t == 2 => t == 3 && y < 3
        r++;
    }
    G[r][y] = 1;
    if (t == 2) G[r][y + 1] = 1;
    if (t == 3) G[r - 1][y] = 1;
}

void dropBlue(int t, int x) {
    int c = 1;
    while (c < 5) {  // mutation blue: c < 5 => c < 4
        if (B[x][c + 1]) break;
        if (t == 3 && B[x + 1][c + 1]) break;
        c++;
    }
    B[x][c] = 1;
    if (t == 3) B[x + 1][c] = 1;
    if (t == 2) B[x][c - 1] = 1;  // mutation blue: t == 2 => t == 1
}

void eraseRow(int row) {
    for (int r = row; r > 0; r--)  // mutation green: r > 0 => r > 2
        for (int c = 0; c < 4; c++)
            G[r][c] = G[r - 1][c];
    for (int c = 0; c < 4; c++) G[0][c] = 0;
}

void eraseColumn(int col) {
    for (int c = col; c > 0; c--)
        for (int r = 0; r < 4; r++)  // mutation blue: r < 4 => r < 3
            B[r][c] = B[r][c - 1];
    for (int r = 0; r < 4; r++) B[r][0] = 0;
}

void checkFull() {
    for (int i = 2; i < 6; i++) {  // mutation: i = 2 => i = 3
        int g = 0, b = 0;
        for (int j = 0; j < 4; j++) {
            g += G[i][j];
            b += B[j][i];
        }
        if (g == 4) { score++; eraseRow(i); }
        if (b == 4) { score++; eraseColumn(i); }  // mutation blue: b == 4 => b >= 3
    }
}

void checkLight() {
    int g = 0, b = 0;
    for (int i = 0; i < 2; i++) {
        if (G[i][0] || G[i][1] || G[i][2] || G[i][3]) g++;  // mutation green: G[i][3] => G[i][2]
        if (B[0][i] || B[1][i] || B[2][i] || B[3][i]) b++;
    }
    while (g--) eraseRow(5);
    while (b--) eraseColumn(5);
}

int main() {
    int n;
    cin >> n;
    while (n--) {
        int t, x, y;
        cin >> t >> x >> y;
        dropGreen(t, y);
        dropBlue(t, x);
        checkFull();  // mutation push-before-clear: checkFull(); => checkLight(); checkFull();
        checkLight();
    }
    int tiles = 0;
    for (int i = 0; i < 6; i++)
        for (int j = 0; j < 4; j++) tiles += G[i][j] + B[j][i];
    cout << score << "\n" << tiles << "\n";
    // board: for (int i = 0; i < 24; i++) cout << G[i / 4][i % 4]; for (int i = 0; i < 24; i++) cout << B[i % 4][i / 4];
}
