// A ring buffer: a push moves the floor, and not the rows.
#include <cstdio>
#include <cstring>
struct Ring {
    int cells[6][4], floor;
    int* row(int height) { return cells[(floor + height) % 6]; }
    int tiles(int height) { return row(height)[0] + row(height)[1] + row(height)[2] + row(height)[3]; }
} lanes[2];
int score;

void play(Ring& lane, int col, int flat, int tall) {
    int at = 4;
    while (at && !lane.row(at - 1)[col] && !lane.row(at - 1)[col + flat]) at--;  // mutation one-half-collides: [col + flat] => [col]
    lane.row(at)[col] = lane.row(at + tall)[col + flat] = 1;
    for (int full = 3; full >= 0; full--) {  // mutation: full = 3 => full = 2
        if (lane.tiles(full) < 4) continue;
        for (at = full; at < 5; at++) memcpy(lane.row(at), lane.row(at + 1), 16);
        memset(lane.row(5), 0, 16), score++;
    }
    while (lane.tiles(4)) memset(lane.row(0), 0, 16), lane.floor++;  // mutation push-one-row: while => if
}

int main() {
    int n, t, x, y, left = 0;
    scanf("%d", &n);
    while (n-- && scanf("%d %d %d", &t, &x, &y) == 3) play(lanes[0], y, t == 2, t == 3), play(lanes[1], x, t == 3, t == 2);
    for (int at = 0; at < 6; at++) left += lanes[0].tiles(at) + lanes[1].tiles(at);
    printf("%d\n%d\n", score, left);
}
