// A struct for each lane, with a vector of vectors of block numbers.
#include <cstdio>
#include <vector>
using namespace std;

struct Board {
    vector<vector<int>> cell = vector<vector<int>>(6, vector<int>(4, 0));

    int landing(int from, int left, int right) {
        int row = from;
        while (row + 1 < 6 && cell[row + 1][left] == 0 && cell[row + 1][right] == 0) row++;
        return row;
    }

    void put(int id, int col, int width, int height) {
        int row = landing(1, col, col + width - 1);  // mutation one-half-collides: col + width - 1 => col
        for (int i = 0; i < height; i++)
            for (int j = 0; j < width; j++)
                cell[row - i][col + j] = id;
    }

    int removeFull() {
        int removed = 0;
        for (int row = 5; row >= 0; row--) {  // mutation: row = 5 => row = 4
            bool full = true;
            for (int col = 0; col < 4; col++)  // mutation: col = 0 => col = 1
                if (cell[row][col] == 0) full = false;
            if (!full) continue;
            removed++;
            cell[row].assign(4, 0);
        }
        return removed;
    }

    void settle() {
        for (int row = 4; row >= 0; row--) {  // mutation: row = 4; row >= 0; row-- => row = 0; row < 5; row++
            for (int col = 0; col < 4; col++) {
                int id = cell[row][col];
                if (id == 0) continue;
                int right = col < 3 && cell[row][col + 1] == id ? col + 1 : col;  // mutation: == id => != 0
                int to = landing(row, col, right);
                cell[row][col] = cell[row][right] = 0;
                cell[to][col] = cell[to][right] = id;  // mutation: cell[to][col] = cell[to][right] => cell[to][col]
                col = right;
            }
        }
    }

    void overflow() {
        for (int twice = 0; twice < 2; twice++) {  // mutation push-one-row: twice < 2 => twice < 1
            bool any = false;
            for (int col = 0; col < 4; col++) any |= cell[1][col] != 0;  // mutation: cell[1] => cell[0]
            if (!any) return;
            cell.pop_back();
            cell.insert(cell.begin(), vector<int>(4, 0));
        }
    }

    int play(int id, int col, int width, int height) {
        put(id, col, width, height);
        int points = 0;
        while (int removed = removeFull()) {  // mutation no-cascade: while => if
            points += removed;
            settle();
        }
        overflow();
        return points;
    }
};

int main() {
    Board green, blue;
    int n, score = 0, tiles = 0;
    scanf("%d", &n);
    for (int id = 1; id <= n; id++) {
        int t, x, y;
        scanf("%d %d %d", &t, &x, &y);
        score += green.play(id, y, 1 + (t == 2), 1 + (t == 3));
        score += blue.play(id, x, 1 + (t == 3), 1 + (t == 2));
    }
    for (int i = 0; i < 24; i++) tiles += !!green.cell[i / 4][i % 4] + !!blue.cell[i / 4][i % 4];
    printf("%d\n%d\n", score, tiles);
    // board: for (int i = 0; i < 48; i++) printf("%d", !!(i < 24 ? green : blue).cell[i % 24 / 4][i % 4]);
}
