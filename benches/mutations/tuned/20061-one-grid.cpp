// The statement's own picture: one global grid of 10 by 10, with each lane written out.
#include <iostream>
using namespace std;
int board[10][10], score;

void put(int t, int x, int y) {
    int dx = t == 3, dy = t == 2;
    int r = 4;
    while (r + dx < 9 && !board[r + dx + 1][y] && !board[r + dx + 1][y + dy]) r++;
    board[r][y] = board[r + dx][y + dy] = 1;
    int c = 4;
    while (c + dy < 9 && !board[x][c + dy + 1] && !board[x + dx][c + dy + 1]) c++;  // mutation one-half-collides: [x + dx] => [x]
    board[x][c] = board[x + dx][c + dy] = 1;
}

void greenDown(int from) {
    for (int r = from; r > 4; r--)  // mutation: r > 4 => r > 6
        for (int c = 0; c < 4; c++) board[r][c] = board[r - 1][c];
    for (int c = 0; c < 4; c++) board[4][c] = 0;
}

void blueRight(int from) {
    for (int c = from; c > 4; c--)
        for (int r = 0; r < 4; r++) board[r][c] = board[r][c - 1];  // mutation: r < 4 => r < 3
    for (int r = 0; r < 4; r++) board[r][4] = 0;
}

void erase() {
    for (int i = 6; i < 10; i++) {
        if (board[i][0] && board[i][1] && board[i][2] && board[i][3]) greenDown(i), score++;  // mutation: greenDown(i) => greenDown(9)
        if (board[0][i] && board[1][i] && board[2][i] && board[3][i]) blueRight(i), score++;
    }
}

void light() {
    int g = 0, b = 0;
    for (int i = 4; i < 6; i++) {
        g += board[i][0] || board[i][1] || board[i][2] || board[i][3];
        b += board[0][i] || board[1][i] || board[2][i] || board[3][i];  // mutation: board[3][i] => board[i][3]
    }
    while (g--) greenDown(9);
    while (b--) blueRight(9);
}

int main() {
    ios::sync_with_stdio(false);
    int n, t, x, y, left = 0;
    cin >> n;
    while (n--) {
        cin >> t >> x >> y;
        put(t, x, y);
        erase();
        light();
    }
    for (int i = 6; i < 10; i++)
        for (int j = 0; j < 4; j++) left += board[i][j] + board[j][i];
    cout << score << '\n' << left << '\n';
    // board: for (int s = 0; s < 2; s++) for (int i = 4; i < 10; i++) for (int j = 0; j < 4; j++) cout << (s ? board[j][i] : board[i][j]);
}
