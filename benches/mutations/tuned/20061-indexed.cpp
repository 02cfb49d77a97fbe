// One array of booleans, indexed by lane, with the statement's own row numbers.
#include <cstdio>
#include <cstring>

bool area[2][10][4];
int answer;

bool blocked(int k, int r, int c, int w) {
    if (r > 9) return true;
    for (int j = c; j < c + w; j++)  // mutation one-half-collides: j < c + w => j < c + 1
        if (area[k][r][j]) return true;
    return false;
}

void place(int k, int c, int w, int h)
{
    int r = 4;
    while (!blocked(k, r + 1, c, w))
        r++;
    for (int i = r; i > r - h; i--)  // mutation: i > r - h => i >= r
    {
        for (int j = c; j < c + w; j++)
            area[k][i][j] = true;
    }
}

int countRow(int k, int r)
{
    int count = 0;
    for (int j = 0; j < 4; j++)
        if (area[k][r][j]) count++;
    return count;
}

void pull(int k, int r)
{
    for (int i = r; i >= 4; i--)  // mutation: i >= 4 => i >= 5
    {
        memcpy(area[k][i], area[k][i - 1], 4);  // mutation: 1], 4) => 1], 3)
    }
}

void scoreRows(int k)
{
    int r = 9;
    while (r >= 6)  // mutation: r >= 6 => r > 6
    {
        if (countRow(k, r) == 4)
        {
            answer++;
            pull(k, r);  // mutation: pull(k, r) => pull(k, 9)
        }
        else  // mutation second-row-waits: else => if (true)
            r--;
    }
}

void special(int k)
{
    while (countRow(k, 5) > 0)  // mutation: > 0 => > 1
        pull(k, 9);
}

int main()
{
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
    {
        int t, x, y;
        scanf("%d%d%d", &t, &x, &y);
        place(0, y, t == 2 ? 2 : 1, t == 3 ? 2 : 1);
        place(1, x, t == 3 ? 2 : 1, t == 2 ? 2 : 1);
        for (int k = 0; k < 2; k++)
        {
            scoreRows(k);  // mutation push-before-clear: scoreRows(k); => special(k), scoreRows(k);
            special(k);
        }
    }
    int left = 0;
    for (int r = 4; r < 10; r++) left += countRow(0, r) + countRow(1, r);
    printf("%d\n%d\n", answer, left);
    // board: for (int i = 0; i < 48; i++) printf("%d", area[i / 24][4 + i % 24 / 4][i % 4]);
}
