// Each step fills a second array, and copies it back.
#include <cstring>
#include <iostream>
using namespace std;

bool G[6][4], B[6][4];
int ans;

void Insert(bool map[6][4], int t, int pos) {
    int r;
    for (r = 2; r < 6; r++) {  // mutation: r = 2 => r = 3
        if (map[r][pos]) break;
        if (t == 2 && map[r][pos + 1]) break;  // mutation: t == 2 => t == 2 && r < 5
    }
    r--;
    map[r][pos] = true;
    if (t == 2) map[r][pos + 1] = true;
    else if (t == 3) map[r - 1][pos] = true;  // mutation: t == 3 => t >= 1
}

void Remove(bool map[6][4]) {
    bool tmp[6][4] = {};
    int to = 5;
    for (int r = 5; r >= 0; r--) {  // mutation: r >= 0 => r >= 2
        if (map[r][0] && map[r][1] && map[r][2] && map[r][3]) {  // mutation: && map[r][3] => && map[r][2]
            ans++;
            continue;
        }
        for (int c = 0; c < 4; c++) tmp[to][c] = map[r][c];
        to--;
    }
    memcpy(map, tmp, sizeof(tmp));
}

void Special(bool map[6][4]) {
    int k = 0;
    for (int r = 0; r <= 1; r++) {  // mutation: r <= 1 => r < 1
        bool found = false;
        for (int c = 0; c < 4; c++) found = found || map[r][c];  // mutation: found || map => map
        if (found) k++;
    }
    bool tmp[6][4] = {};
    for (int r = 0; r + k < 6; r++) {
        for (int c = 0; c < 4; c++) {
            tmp[r + k][c] = map[r][c];  // mutation: map[r][c] => map[r + k][c]
        }
    }
    memcpy(map, tmp, sizeof(tmp));
}

void Play(bool map[6][4], int t, int pos) {
    Insert(map, t, pos);
    Remove(map);  // mutation push-before-clear: Remove(map); => Special(map); Remove(map);
    Special(map);
}

int main() {
    int N;
    cin >> N;
    for (int i = 0; i < N; i++) {
        int t, x, y;
        cin >> t >> x >> y;
        Play(G, t, y);
        Play(B, t == 1 ? 1 : (t == 2 ? 3 : 2), x);
    }
    int cnt = 0;
    for (int i = 0; i < 24; i++) cnt += G[i / 4][i % 4] + B[i / 4][i % 4];
    cout << ans << endl << cnt << endl;
    // board: for (int i = 0; i < 48; i++) cout << (i < 24 ? G : B)[i % 24 / 4][i % 4];
}
