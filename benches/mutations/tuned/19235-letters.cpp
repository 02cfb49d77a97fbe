// Both lanes in one array of letters, with blue mirrored. `<` and `>` are the halves of a flat domino.
#include <cstdio>
#include <cstring>
char field[2][6][5];
int score;

void fall(int s, int row, int col, int width) {
    int to = row;
    while (to < 5 && field[s][to + 1][col] == '.' && field[s][to + 1][col + width - 1] == '.') to++;  // mutation: to < 5 => to < 4 + (row < 2)
    for (int c = col; c < col + width; c++) {
        char tile = field[s][row][c];
        field[s][row][c] = '.';
        field[s][to][c] = tile;
    }
}

void enter(int s, int col, int shape) {
    for (int i = 0; i <= (shape == 3); i++) {
        field[s][0][col] = shape == 2 ? '<' : 'o';
        if (shape == 2) field[s][0][col + 1] = '>';
        fall(s, 0, col, 1 + (shape == 2));
    }
}

void settle(int s) {
    for (int row = 4; row >= 0; row--)  // mutation: int row = 4; row >= 0; row-- => int row = 0; row < 5; row++
        for (int col = 0; col < 4; col++) {  // mutation: col < 4 => col < 3
            if (field[s][row][col] == 'o') fall(s, row, col, 1);
            if (field[s][row][col] == '<') fall(s, row, col, 2);
        }
}

bool wipe(int s) {
    bool any = false;
    for (int row = 2; row < 6; row++)
        if (!strchr(field[s][row], '.')) {
            memset(field[s][row], '.', 4);  // mutation: field[s][row] => field[s][row] + (row == 3)
            score++, any = true;
        }
    return any;
}

void shove(int s) {
    int rows = (strcmp(field[s][0], "....") != 0) + (strcmp(field[s][1], "....") != 0);
    memmove(field[s][rows], field[s][0], 5 * (6 - rows));
    for (int row = 0; row < rows; row++) memset(field[s][row], '.', 4);  // mutation: int row = 0 => int row = 1
}

int main() {
    int n, t, x, y, left = 0;
    for (auto& lane : field)
        for (auto& row : lane) strcpy(row, "....");
    scanf("%d", &n);
    while (n-- && scanf("%d %d %d", &t, &x, &y) == 3) {
        enter(0, y, t);
        enter(1, 3 - x - (t == 3), t == 1 ? 1 : 5 - t);
        for (int s = 0; s < 2; s++) {
            while (wipe(s)) settle(s);
            shove(s);
        }
    }
    for (auto& lane : field)
        for (int row = 2; row < 6; row++)
            for (int col = 0; col < 4; col++) left += lane[row][col] != '.';
    printf("%d\n%d\n", score, left);
    // board: for (int s = 0; s < 2; s++) for (int r = 0; r < 6; r++) for (int c = 0; c < 4; c++) printf("%d", field[s][r][s ? 3 - c : c] != '.');
}
