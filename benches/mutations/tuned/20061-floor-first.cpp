// Structs on main's stack. Row 0 is the floor, and whole rows are assigned.
#include <algorithm>
#include <array>
#include <iostream>
using Row = std::array<char, 4>;

struct Well {
    std::array<Row, 6> rows{};
    int points = 0;

    int height(int col) const {
        for (int h = 6; h > 0; h--)
            if (rows[h - 1][col]) return h;
        return 0;
    }

    void add(int col, int width, int tall) {
        int h = std::max(height(col), height(col + width - 1));  // mutation: std::max => std::min
        for (int i = 0; i < tall; i++)
            for (int j = 0; j < width; j++) rows[h + i][col + j] = 1;
    }

    void remove(int at) {
        for (int h = at; h < 5; h++)  // mutation: h = at => h = 0
            rows[h] = rows[h + 1];
        rows[5].fill(0);
    }

    void settle() {
        for (int h = 3; h >= 0; h--) {  // mutation second-row-waits: int h = 3; h >= 0; h-- => int h = 0; h < 4; h++
            if (std::count(rows[h].begin(), rows[h].end(), 1) == 4) {
                remove(h);
                points++;
            }
        }
        for (int turn = 0; turn < 2; turn++) {
            if (rows[4] != Row{}) remove(0);  // mutation: remove(0) => remove(4)
        }
    }

    int tiles() const {
        int sum = 0;
        for (const Row& row : rows) sum += std::count(row.begin(), row.end(), 1);
        return sum;
    }
};

int main() {
    Well green, blue;
    int n;
    std::cin >> n;
    while (n--) {
        int t, x, y;
        std::cin >> t >> x >> y;
        int across = 1 + (t == 2), down = 1 + (t == 3);
        green.add(y, across, down);
        blue.add(x, down, across);  // mutation: down, across => down, down
        green.settle();
        blue.settle();
    }
    std::cout << green.points + blue.points << '\n' << green.tiles() + blue.tiles() << '\n';
    // board: for (Well* w : {&green, &blue}) for (int h = 5; h >= 0; h--) for (char c : w->rows[h]) std::cout << int(c);
}
