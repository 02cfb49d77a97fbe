// No functions: two arrays on main's stack, with blue on its side.
#include <stdio.h>

int main(void) {
    int g[6][4] = {0}, b[4][6] = {0};
    int n, t, x, y, i, j, k, score = 0, left = 0;
    scanf("%d", &n);
    while (n--) {
        scanf("%d %d %d", &t, &x, &y);
        for (i = 1; i < 5; i++)
            if (g[i + 1][y] || g[i + 1][y + (t == 2)]) break;
        g[i][y] = 1;
        g[i - (t == 3)][y + (t == 2)] = 1;
        for (j = 1; j < 5; j++)
            if (b[x][j + 1] || b[x + (t == 3)][j + 1]) break;  // mutation: || => &&
        b[x][j] = 1;
        b[x + (t == 3)][j - (t == 2)] = 1;

        for (i = 2; i < 6; i++) {  // mutation: i = 2 => i = 3
            if (g[i][0] + g[i][1] + g[i][2] + g[i][3] < 4) continue;
            score++;
            for (k = i; k > 0; k--)
                for (j = 0; j < 4; j++) g[k][j] = g[k - 1][j];
            for (j = 0; j < 4; j++) g[0][j] = 0;
        }
        for (j = 2; j < 6; j++) {
            if (b[0][j] + b[1][j] + b[2][j] + b[3][j] < 4) continue;
            score++;
            for (k = j; k > 0; k--)  // mutation: k = j; k > 0; k-- => k = 1; k <= j; k++
                for (i = 0; i < 4; i++) b[i][k] = b[i][k - 1];
            for (i = 0; i < 4; i++) b[i][0] = 0;
        }

        while (g[1][0] || g[1][1] || g[1][2] || g[1][3]) {
            for (k = 5; k > 0; k--)  // mutation: k = 5 => k = 4
                for (j = 0; j < 4; j++) g[k][j] = g[k - 1][j];
            for (j = 0; j < 4; j++) g[0][j] = 0;
        }
        while (b[0][1] || b[1][1] || b[2][1] || b[3][1]) {
            for (k = 5; k > 0; k--)
                for (i = 0; i < 4; i++) b[i][k] = b[i][k - 1];
            for (i = 0; i < 4; i++) b[i][0] = 0;  // mutation: b[i][0] => b[0][i]
        }
    }
    for (i = 2; i < 6; i++)
        for (j = 0; j < 4; j++) left += g[i][j] + b[j][i];
    printf("%d\n%d\n", score, left);
    // board: for (k = 0; k < 2; k++) for (i = 0; i < 6; i++) for (j = 0; j < 4; j++) printf("%d", k ? b[j][i] : g[i][j]);
    return 0;
}
