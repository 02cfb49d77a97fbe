// Structs with walls around them, and -1 for an empty cell.
#include <stdio.h>
typedef struct { short kind; int id; } Cell;
static Cell green[8][6], blue[8][6];
int score;

static int empty(Cell at[8][6], int r, int c) { return at[r][c].id == -1; }

void init(Cell at[8][6]) {
    for (int r = 0; r < 8; r++)
        for (int c = 0; c < 6; c++) at[r][c].id = r == 7 || c == 0 || c == 5 ? -2 : -1;
}

void drop(Cell at[8][6], int c, int wide, int tall, int id) {
    int r = 2;
    while (empty(at, r + 1, c) && empty(at, r + 1, c + wide)) r++;
    at[r][c].id = id;
    at[r - tall][c + wide].id = id;  // mutation: r - tall => r - tall - (tall && r == 5)
}

void gravity(Cell at[8][6]) {
    for (int r = 5; r >= 1; r--) {  // mutation: r >= 1 => r >= 3
        for (int c = 1; c <= 4; c++) {
            if (empty(at, r, c)) continue;
            Cell moving = at[r][c];
            int wide = at[r][c + 1].id == moving.id, to = r;  // mutation cells-fall-singly: at[r][c + 1].id == moving.id => 0
            while (empty(at, to + 1, c) && empty(at, to + 1, c + wide)) to++;  // mutation: while => if
            at[r][c].id = at[r][c + wide].id = -1;
            at[to][c] = at[to][c + wide] = moving;
            c += wide;
        }
    }
}

int clear(Cell at[8][6]) {
    int rows = 0;
    for (int r = 3; r <= 6; r++) {
        int tiles = 0;
        for (int c = 1; c <= 4; c++) tiles += !empty(at, r, c);
        if (tiles < 4) continue;
        for (int c = 1; c <= 4; c++) at[r][c].id = -1;  // mutation: int c = 1 => int c = 2
        rows++;
    }
    return rows;
}

void push(Cell at[8][6]) {
    while (!(empty(at, 2, 1) && empty(at, 2, 2) && empty(at, 2, 3) && empty(at, 2, 4)))
        for (int r = 6; r >= 1; r--)
            for (int c = 1; c <= 4; c++) at[r][c] = at[r - 1][c];
}

int main(void) {
    int n, t, x, y, rows, left = 0;
    init(green), init(blue);
    scanf("%d", &n);
    for (int id = 0; id < n; id++) {
        scanf("%d %d %d", &t, &x, &y);
        drop(green, y + 1, t == 2, t == 3, id);
        drop(blue, x + 1, t == 3, t == 2, id);
        while ((rows = clear(green))) score += rows, gravity(green);
        while ((rows = clear(blue))) score += rows, gravity(blue);
        push(green), push(blue);
    }
    for (int r = 3; r <= 6; r++)
        for (int c = 1; c <= 4; c++) left += !empty(green, r, c) + !empty(blue, r, c);
    printf("%d\n%d\n", score, left);
    // board: for (int s = 0; s < 2; s++) for (int r = 1; r < 7; r++) for (int c = 1; c < 5; c++) printf("%d", !empty(s ? blue : green, r, c));
}
