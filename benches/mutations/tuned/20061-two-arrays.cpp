// Green is 6 by 4 and blue is 4 by 6, and each has its own copy of the code.
#include <cstdio>
bool green[6][4], blue[4][6];
int score;

void dropGreen(int t, int y) {
    int r = 1;
    for (; r < 5; r++) {
        if (green[r + 1][y]) break;
        if (t == 2 && green[r + 1][y + 1]) break;
    }
    green[r][y] = true;
    if (t == 2) green[r][y + 1] = true;
    if (t == 3) green[r - 1][y] = true;
}

void dropBlue(int t, int x) {
    int c = 1;
    for (; c < 5; c++) {
        if (blue[x][c + 1]) break;
        if (t == 3 && blue[x + 1][c + 1]) break;  // mutation one-half-collides: t == 3 => t == 2
    }
    blue[x][c] = true;
    if (t == 3) blue[x + 1][c] = true;
    if (t == 2) blue[x][c - 1] = true;
}

void scoreGreen() {
    for (int r = 5; r >= 2; r--) {
        int filled = 0;
        for (int c = 0; c < 4; c++) filled += green[r][c];
        if (filled < 4) continue;
        score++;
        for (int i = r; i > 0; i--)
            for (int c = 0; c < 4; c++) green[i][c] = green[i - 1][c];
        for (int c = 0; c < 4; c++) green[0][c] = false;
        r++;  // mutation second-row-waits: r++; => ;
    }
}

void scoreBlue() {
    for (int c = 5; c >= 2; c--) {
        int filled = 0;
        for (int r = 0; r < 4; r++) filled += blue[r][c];
        if (filled < 4) continue;
        score++;
        for (int j = c; j > 0; j--)  // mutation: j > 0 => j > 2
            for (int r = 0; r < 4; r++) blue[r][j] = blue[r][j - 1];
        for (int r = 0; r < 4; r++) blue[r][0] = false;
        c++;
    }
}

void lightGreen() {
    while (green[1][0] || green[1][1] || green[1][2] || green[1][3]) {  // mutation push-one-row: while => if
        for (int i = 5; i > 0; i--)
            for (int c = 0; c < 4; c++) green[i][c] = green[i - 1][c];
        for (int c = 0; c < 4; c++) green[0][c] = false;
    }
}

void lightBlue() {
    while (blue[0][1] || blue[1][1] || blue[2][1] || blue[3][1]) {
        for (int j = 5; j > 0; j--)  // mutation: j = 5 => j = 4
            for (int r = 0; r < 4; r++) blue[r][j] = blue[r][j - 1];
        for (int r = 0; r < 4; r++) blue[r][0] = false;
    }
}

int main() {
    int n, tiles = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        dropGreen(t, y);
        dropBlue(t, x);
        scoreGreen();
        scoreBlue();
        lightGreen();
        lightBlue();
    }
    for (int i = 0; i < 6; i++)
        for (int j = 0; j < 4; j++) tiles += green[i][j] + blue[j][i];
    printf("%d\n%d\n", score, tiles);
    // board: for (int s = 0; s < 2; s++) for (int i = 0; i < 6; i++) for (int j = 0; j < 4; j++) printf("%d", s ? blue[j][i] : green[i][j]);
}
