// Arrays of booleans that main owns and passes on. Rows are moved with arraycopy and clone.
import java.util.*;

public class Main {
    static void put(boolean[][] map, int type, int col) {
        int last = type == 2 ? col + 1 : col;
        int row = 0;
        while (row < 6 && !map[row][col] && !map[row][last]) {  // mutation one-half-collides: !map[row][last] => !map[row][col]
            row++;
        }
        map[row - 1][col] = true;
        map[type == 3 ? row - 2 : row - 1][last] = true;
    }

    static int filled(boolean[] row) {
        int count = 0;
        for (boolean cell : row) if (cell) count++;
        return count;
    }

    static int clear(boolean[][] map) {
        int points = 0;
        for (int row = 2; row < 6; row++) {  // mutation: row < 6 => row < 5
            if (filled(map[row]) < 4) continue;
            points++;
            for (int k = row; k > 0; k--) {  // mutation: k > 0 => k > 1
                map[k] = map[k - 1].clone();
            }
            Arrays.fill(map[0], false);
        }
        return points;
    }

    static void special(boolean[][] map) {
        int count = filled(map[0]) > 0 ? 2 : filled(map[1]) > 0 ? 1 : 0;
        if (count == 0) return;
        for (int row = 5; row >= 2; row--) {  // mutation: row >= 2 => row > 2
            System.arraycopy(map[row - count], 0, map[row], 0, 4);
        }
        for (int row = 0; row < 2; row++) {  // mutation: row = 0 => row = 1
            Arrays.fill(map[row], false);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean[][] green = new boolean[6][4], blue = new boolean[6][4];
        int score = 0, tiles = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            int t = in.nextInt(), x = in.nextInt(), y = in.nextInt();
            put(green, t, y);
            put(blue, t == 1 ? 1 : 5 - t, x);
            score += clear(green) + clear(blue);
            special(green);
            special(blue);
        }
        for (int row = 0; row < 6; row++) tiles += filled(green[row]) + filled(blue[row]);
        System.out.println(score + "\n" + tiles);
        // board: for (boolean[][] map : new boolean[][][] {green, blue}) for (boolean[] row : map) for (boolean cell : row) System.out.print(cell ? 1 : 0);
    }
}
