// One array of ten by ten holds the red board and both lanes, as in the statement.
import java.util.Scanner;

public class Main {
    static int[][] map = new int[10][10];
    static int score;

    static void down(int t, int y) {
        int x = 4;
        while (x < 10 && map[x][y] == 0 && (t != 2 || map[x][y + 1] == 0)) {  // mutation green: t != 2 || => t != 2 || x > 7 ||
            x++;
        }
        map[x - 1][y] = 1;
        if (t == 2) map[x - 1][y + 1] = 1;
        if (t == 3) map[x - 2][y] = 1;
    }

    static void right(int t, int x) {
        int y = 4;
        while (y < 10 && map[x][y] == 0 && (t != 3 || map[x + 1][y] == 0)) {
            y++;
        }
        map[x][y - 1] = 1;
        if (t == 3) map[x + 1][y - 1] = 1;  // mutation blue: map[x + 1][y - 1] => map[x][y - 2]
        if (t == 2) map[x][y - 2] = 1;
    }

    static int countRow(int x) {
        return map[x][0] + map[x][1] + map[x][2] + map[x][3];
    }

    static int countCol(int y) {
        return map[0][y] + map[1][y] + map[2][y] + map[3][y];
    }

    static void pullRow(int x) {
        for (int i = x; i > 3; i--) {  // mutation green: i > 3 => i > 5
            for (int j = 0; j < 4; j++) {
                map[i][j] = map[i - 1][j];
            }
        }
    }

    static void pullCol(int y) {
        for (int j = y; j > 3; j--) {
            for (int i = 0; i < 4; i++) {  // mutation blue: i = 0 => i = 1
                map[i][j] = map[i][j - 1];
            }
        }
    }

    static void bomb() {
        for (int k = 6; k < 10; k++) {  // mutation: k = 6 => k = 7
            if (countRow(k) == 4) {
                score++;
                pullRow(k);  // mutation green: pullRow(k) => pullRow(9)
            }
            if (countCol(k) == 4) {
                score++;
                pullCol(k);
            }
        }
    }

    static void light() {
        while (countRow(5) > 0) pullRow(9);  // mutation green push-one-row: while => if
        while (countCol(5) > 0) pullCol(9);  // mutation blue: countCol(5) => countCol(4)
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        for (int i = 0; i < n; i++) {
            int t = sc.nextInt(), x = sc.nextInt(), y = sc.nextInt();
            down(t, y);
            right(t, x);
            bomb();  // mutation push-before-clear: bomb(); => light(); bomb();
            light();
        }
        int count = 0;
        for (int k = 4; k < 10; k++) count += countRow(k) + countCol(k);
        System.out.println(score);
        System.out.println(count);
        // board: for (int i = 0; i < 48; i++) System.out.print(i < 24 ? map[4 + i / 4][i % 4] : map[i % 4][i / 4 - 2]);
    }
}
