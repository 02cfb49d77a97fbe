// Rows are counted up from the floor, and a cell holds the type of its block.
#include <cstdio>

int field[2][8][4];
int points;

int restingRow(int f, int from, int col, bool flat) {
    int row = from;
    while (row > 0) {
        if (field[f][row - 1][col] != 0) break;
        if (flat && field[f][row - 1][col + 1] != 0) break;  // mutation: != 0 => == 2
        row--;
    }
    return row;
}

void throwBlock(int f, int type, int col) {
    int row = restingRow(f, 6, col, type == 2);
    field[f][row][col] = type;
    if (type == 2) field[f][row][col + 1] = -2;
    if (type == 3) field[f][row + 1][col] = 3;  // mutation: row + 1 => row + 2
}

bool wipeRows(int f) {
    bool wiped = false;
    for (int row = 0; row < 4; row++) {  // mutation: row < 4 => row < 3
        int filled = 0;
        for (int col = 0; col < 4; col++) filled += field[f][row][col] != 0;
        if (filled < 4) continue;
        for (int col = 0; col < 4; col++) field[f][row][col] = 0;  // mutation: col < 4 => col < 3
        points++;
        wiped = true;
    }
    return wiped;
}

void applyGravity(int f) {
    for (int row = 1; row < 6; row++) {  // mutation: row = 1 => row = 2
        for (int col = 0; col < 4; col++) {
            int type = field[f][row][col];
            if (type <= 0) continue;  // mutation: type <= 0 => type <= 1
            int to = restingRow(f, row, col, type == 2);
            for (int k = 0; k <= (type == 2); k++) {
                int value = field[f][row][col + k];
                field[f][row][col + k] = 0;
                field[f][to][col + k] = value;
            }
        }
    }
}

void dropOverflow(int f) {
    int over = 0;
    for (int col = 0; col < 4; col++) {
        if (field[f][4][col] && over < 1) over = 1;
        if (field[f][5][col]) over = 2;  // mutation push-one-row: over = 2 => over = 1
    }
    for (int row = 0; row < 6; row++)  // mutation: row = 0 => row = 1
        for (int col = 0; col < 4; col++)
            field[f][row][col] = field[f][row + over][col];
}

int main() {
    int n, left = 0;
    scanf("%d", &n);
    while (n--) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        throwBlock(0, t, y);
        throwBlock(1, t == 1 ? 1 : 5 - t, x);
        for (int f = 0; f < 2; f++) {
            while (wipeRows(f)) applyGravity(f);  // mutation push-before-clear: while => dropOverflow(f); while
            dropOverflow(f);
        }
    }
    for (int i = 0; i < 48; i++) left += field[i / 24][i % 24 / 4][i % 4] != 0;
    printf("%d\n%d\n", points, left);
    // board: for (int i = 0; i < 48; i++) printf("%d", field[i / 24][5 - i % 24 / 4][i % 4] != 0);
}
