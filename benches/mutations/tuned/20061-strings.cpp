// A lane is a deque of strings, with a dot for an empty cell.
#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
using namespace std;

typedef deque<string> Lane;
int answer;

int highest(const Lane &lane, int col) {
    for (int row = 0; row < 6; row++) {  // mutation: row = 0 => row = 3
        if (lane[row][col] == '#') return row;
    }
    return 6;
}

void place(Lane &lane, int type, int col) {
    int row = highest(lane, col) - 1;
    if (type == 2) {
        row = min(row, highest(lane, col + 1) - 1);  // mutation: min( => max(
        lane[row][col + 1] = '#';
    }
    lane[row][col] = '#';
    if (type == 3) {  // mutation: type == 3 => type == 3 && row > 1
        lane[row - 1][col] = '#';
    }
}

void clearRows(Lane &lane) {
    for (int row = 0; row < 6; row++) {  // mutation: row < 6 => row < 5
        if (lane[row] == "####") {
            lane.erase(lane.begin() + row);
            lane.push_front("....");  // mutation: push_front => push_back
            answer++;
        }
    }
}

void pushRows(Lane &lane) {
    while (lane[1] != "....") {  // mutation push-one-row: while => if
        lane.pop_back();  // mutation: lane.pop_back() => lane.erase(lane.begin() + 2)
        lane.push_front("....");
    }
}

int main() {
    ios::sync_with_stdio(false);
    Lane green(6, "...."), blue(6, "....");
    int n;
    cin >> n;
    while (n--) {
        int t, x, y;
        cin >> t >> x >> y;
        place(green, t, y);
        place(blue, t == 1 ? 1 : 5 - t, x);  // mutation blue: 5 - t, x => 5 - t, t == 1 ? y : x
        clearRows(green);  // mutation green push-before-clear: clearRows(green); => pushRows(green); clearRows(green);
        clearRows(blue);
        pushRows(green);
        pushRows(blue);
    }
    int tiles = 0;
    for (int row = 0; row < 6; row++) {
        tiles += count(green[row].begin(), green[row].end(), '#');
        tiles += count(blue[row].begin(), blue[row].end(), '#');
    }
    cout << answer << "\n" << tiles << "\n";
    // board: for (int i = 0; i < 48; i++) cout << ((i < 24 ? green : blue)[i % 24 / 4][i % 4] == '#');
}
