// A right solution of 19235, on arrays.
#include <cstdio>

struct Lane {
    int id[6][4] = {};
    int score = 0;

    bool free(int row, int col, int width) {
        return row < 6 && !id[row][col] && !id[row][col + width - 1];
    }

    // Moves a piece down from `row` as far as it goes, and returns where it stops.
    int sink(int row, int col, int width) {
        while (free(row + 1, col, width)) row++;
        return row;
    }

    void fall() {
        for (int row = 4; row >= 0; row--)
            for (int col = 0; col < 4; col++) {
                int block = id[row][col];
                if (!block) continue;
                int width = col < 3 && id[row][col + 1] == block ? 2 : 1;
                int to = sink(row, col, width);
                id[row][col] = id[row][col + width - 1] = 0;
                id[to][col] = id[to][col + width - 1] = block;
                col += width - 1;
            }
    }

    bool clear() {
        int before = score;
        for (auto& row : id)
            if (row[0] && row[1] && row[2] && row[3]) {
                row[0] = row[1] = row[2] = row[3] = 0;
                score++;
            }
        return score > before;
    }

    void play(int block, int col, int width, int height) {
        int row = sink(1, col, width);
        id[row][col] = id[row - height + 1][col + width - 1] = block;
        while (clear()) fall();
        while (id[1][0] || id[1][1] || id[1][2] || id[1][3])
            for (int r = 5; r >= 0; r--)
                for (int c = 0; c < 4; c++) id[r][c] = r ? id[r - 1][c] : 0;
    }

    int tiles() {
        int count = 0;
        for (auto& row : id)
            for (int cell : row) count += cell != 0;
        return count;
    }
};

int main() {
    Lane green, blue;
    int n, t, x, y;
    if (scanf("%d", &n) != 1) return 1;
    for (int block = 1; block <= n && scanf("%d %d %d", &t, &x, &y) == 3; block++) {
        int wide = 1 + (t == 2), tall = 1 + (t == 3);
        green.play(block, y, wide, tall);
        blue.play(block, x, tall, wide);
    }
    printf("%d\n%d\n", green.score + blue.score, green.tiles() + blue.tiles());
}
