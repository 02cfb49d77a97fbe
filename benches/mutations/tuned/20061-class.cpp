// A class with an array of arrays, and two global objects of it.
#include <algorithm>
#include <array>
#include <iostream>

class Tetris {
public:
    std::array<std::array<int, 4>, 6> rows{};
    int score = 0;

    void step(int col, int w, int h) {
        land(col, w, h);
        removeLines();  // mutation push-before-clear: removeLines(); => shiftOut(); removeLines();
        shiftOut();
    }

    int tiles() const {
        int total = 0;
        for (auto &row : rows) total += row[0] + row[1] + row[2] + row[3];
        return total;
    }

private:
    void land(int col, int w, int h) {
        int top = 6;
        for (int c = col; c < col + w; c++) {  // mutation one-half-collides: c = col; => c = col + w - 1;
            for (int r = 5; r >= 0; r--) {  // mutation: r >= 0 => r >= 3
                if (rows[r][c]) top = std::min(top, r);
            }
        }
        for (int r = top - h; r < top; r++) {
            for (int c = col; c < col + w; c++) {  // mutation: c < col + w => c <= col
                rows[r][c] = 1;
            }
        }
    }

    void erase(int line) {
        while (line > 0) {  // mutation: line > 0 => line > 1
            rows[line] = rows[line - 1];
            line--;
        }
        rows[0].fill(0);  // mutation: rows[0].fill(0) => rows[0][0] = 0
    }

    void removeLines() {
        for (int r = 0; r < 6; r++) {
            if (rows[r][0] + rows[r][1] + rows[r][2] + rows[r][3] == 4) {  // mutation: == 4 => >= 3
                erase(r);
                score++;
            }
        }
    }

    void shiftOut() {
        int count = 0;
        for (int r = 0; r < 2; r++) {  // mutation push-one-row: r = 0 => r = 1
            count += rows[r][0] | rows[r][1] | rows[r][2] | rows[r][3];
        }
        for (int i = 0; i < count; i++) {
            erase(5);  // mutation: erase(5) => erase(4)
        }
    }
};

Tetris green, blue;

int main() {
    int n;
    std::cin >> n;
    for (int i = 0; i < n; i++) {
        int t, x, y;
        std::cin >> t >> x >> y;
        green.step(y, t == 2 ? 2 : 1, t == 3 ? 2 : 1);
        blue.step(x, t == 3 ? 2 : 1, t == 2 ? 2 : 1);
    }
    std::cout << green.score + blue.score << '\n' << green.tiles() + blue.tiles() << '\n';
    // board: for (int i = 0; i < 48; i++) std::cout << (i < 24 ? green : blue).rows[i % 24 / 4][i % 4];
}
