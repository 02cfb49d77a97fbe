// Each lane is 24 ints in a line. A cell holds a kind of tile, and -1 is empty.
#include <stdio.h>
enum { NONE = -1, ALONE, LEFT, RIGHT };
int green[24], blue[24], score;

void fall_from(int *lane, int at, int is_pair) {
    while (at < 20 && lane[at + 4] == NONE && lane[at + 4 + is_pair] == NONE) at += 4;  // mutation: at < 20 => at < 19
    lane[at] = is_pair ? LEFT : ALONE;
    if (is_pair) lane[at + 1] = RIGHT;
}

void gravity(int *lane) {
    for (int at = 19; at >= 0; at--) {  // mutation: int at = 19; at >= 0; at-- => int at = 0; at < 20; at++
        int kind = lane[at];
        if (kind == NONE || kind == RIGHT) continue;
        lane[at] = NONE;
        if (kind == LEFT) lane[at + 1] = NONE;  // mutation: lane[at + 1] = NONE => lane[at] = NONE
        fall_from(lane, at, kind == LEFT);
    }
}

int used(int *lane, int row) {
    int count = 0;
    for (int c = 0; c < 4; c++) count += lane[4 * row + c] != NONE;
    return count;
}

void play(int *lane, int is_flat, int is_upright, int col) {
    fall_from(lane, col, is_flat);
    if (is_upright) fall_from(lane, col, 0);
    for (;;) {
        int before = score;
        for (int row = 0; row < 6; row++)
            if (used(lane, row) == 4) {
                for (int c = 0; c < 4; c++) lane[4 * row + c] = NONE;  // mutation: c = 0 => c = 1
                score++;
            }
        if (score == before) break;
        gravity(lane);
    }
    int shift = 4 * ((used(lane, 0) > 0) + (used(lane, 1) > 0));  // mutation push-one-row: used(lane, 0) > 0 => used(lane, 0) > 1
    for (int at = 23; at >= 0; at--)
        lane[at] = at >= shift ? lane[at - shift] : NONE;
}

int main(void) {
    int n, t, x, y, tiles = 0;
    for (int at = 0; at < 24; at++) green[at] = blue[at] = NONE;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %d %d", &t, &x, &y);
        play(green, t == 2, t == 3, y);
        play(blue, t == 3, t == 2, x);
    }
    for (int row = 0; row < 6; row++) tiles += used(green, row) + used(blue, row);
    printf("%d\n%d\n", score, tiles);
    // board: for (int at = 0; at < 48; at++) printf("%d", (at < 24 ? green[at] : blue[at - 24]) != NONE);
    return 0;
}
