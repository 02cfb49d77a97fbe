// Vectors that main owns, with the floor first. Rows are erased and appended.
#include <algorithm>
#include <cstdio>
#include <vector>
using Lane = std::vector<std::vector<int>>;

void land(Lane& lane, int col, int width, int height) {
    int row = 4;
    while (row > 0 && !lane[row - 1][col] && !lane[row - 1][col + width - 1]) row--;  // mutation one-half-collides: && !lane[row - 1][col] => && !lane[row - 1][col + width - 1]
    for (int r = row; r < row + height; r++)
        for (int c = col; c < col + width; c++) lane[r][c] = 1;
}

int removeFull(Lane& lane) {
    int points = 0;
    for (int row = 3; row >= 0; row--) {  // mutation second-row-waits: int row = 3; row >= 0; row-- => int row = 0; row < 4; row++
        if (std::count(lane[row].begin(), lane[row].end(), 1) == 4) {
            lane.erase(lane.begin() + row);  // mutation: + row => + 0
            lane.push_back(std::vector<int>(4));
            points++;
        }
    }
    return points;
}

void overflow(Lane& lane) {
    while (std::count(lane[4].begin(), lane[4].end(), 1)) {  // mutation push-one-row: while => if
        lane.erase(lane.begin());  // mutation: lane.begin() => lane.begin() + 1
        lane.push_back(std::vector<int>(4));
    }
}

int main() {
    Lane green(6, std::vector<int>(4)), blue = green;
    int n, t, x, y, score = 0, left = 0;
    scanf("%d", &n);
    while (n-- && scanf("%d %d %d", &t, &x, &y) == 3) {
        land(green, y, 1 + (t == 2), 1 + (t == 3));
        land(blue, x, 1 + (t == 3), 1 + (t == 2));
        score += removeFull(green) + removeFull(blue);
        overflow(green);
        overflow(blue);
    }
    for (int row = 0; row < 4; row++)
        for (int col = 0; col < 4; col++) left += green[row][col] + blue[row][col];
    printf("%d\n%d\n", score, left);
    // board: for (int s = 0; s < 2; s++) for (int r = 5; r >= 0; r--) for (int c = 0; c < 4; c++) printf("%d", (s ? blue : green)[r][c]);
}
