// One static array for both lanes, of characters.
import java.util.*;

public class Main {
    static char[][][] map = new char[2][6][4];
    static int total;

    static boolean canGo(int m, int r, int c, int t) {
        if (r == 6) return false;
        if (map[m][r][c] == '#') return false;
        return t != 2 || map[m][r][c + 1] != '#';  // mutation one-half-collides: t != 2 => t != 4
    }

    static void put(int m, int t, int c) {
        int r = 1;
        while (canGo(m, r + 1, c, t)) {
            r++;
        }
        map[m][r][c] = '#';
        switch (t) {
            case 2:
                map[m][r][c + 1] = '#';
                break;  // mutation: break; => r += 0;
            case 3:
                map[m][r - 1][c] = '#';
        }
    }

    static int count(int m, int r) {
        int found = 0;
        for (int c = 0; c < 4; c++) {
            if (map[m][r][c] == '#') found++;
        }
        return found;
    }

    static void delete(int m, int line) {
        for (int c = 0; c < 4; c++) {  // mutation: c < 4 => c < 3
            for (int r = line; r > 0; r--) {  // mutation: r > 0 => r > 2
                map[m][r][c] = map[m][r - 1][c];
            }
            map[m][0][c] = '.';  // mutation: map[m][0][c] => map[m][1][c]
        }
    }

    static void check(int m) {
        for (int r = 2; r < 6; r++) {  // mutation second-row-waits: r = 2; r < 6; r++ => r = 5; r > 1; r--
            if (count(m, r) == 4) {
                total++;
                delete(m, r);
            }
        }
    }

    static void over(int m) {
        int lines = 0;
        if (count(m, 0) > 0) lines++;  // mutation push-one-row: > 0 => > 1
        if (count(m, 1) > 0) lines++;
        for (int i = 0; i < lines; i++) {  // mutation: i = 0 => i = 1
            delete(m, 5);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (char[][] lane : map) for (char[] row : lane) Arrays.fill(row, '.');
        for (int n = sc.nextInt(); n > 0; n--) {
            int t = sc.nextInt(), x = sc.nextInt(), y = sc.nextInt();
            put(0, t, y);
            put(1, t == 1 ? 1 : 5 - t, x);
            for (int m = 0; m < 2; m++) {
                check(m);  // mutation push-before-clear: check(m); => over(m); check(m);
                over(m);
            }
        }
        int left = 0;
        for (int r = 0; r < 6; r++) left += count(0, r) + count(1, r);
        System.out.println(total + "\n" + left);
        // board: for (int i = 0; i < 48; i++) System.out.print(map[i / 24][i % 24 / 4][i % 4] == '#' ? 1 : 0);
    }
}
