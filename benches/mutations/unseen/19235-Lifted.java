// After a clear, every block is copied to a list, and dropped again from the bottom up.
import java.io.*;
import java.util.*;

public class Main {
    static int[][] green = new int[6][4], blue = new int[6][4];
    static int score;

    static void drop(int[][] map, int top, int col, int width, int number) {
        int row = top;
        while (row < 5 && map[row + 1][col] == 0 && map[row + 1][col + width - 1] == 0) {  // mutation: row < 5 => row < 5 - number / 3 % 2
            row++;
        }
        Arrays.fill(map[row], col, col + width, number);
    }

    static void gravity(int[][] map) {
        List<int[]> blocks = new ArrayList<>();
        for (int r = 5; r >= 0; r--) {  // mutation: r = 5; r >= 0 => r = 5; r >= 2
            for (int c = 0; c < 4; c++) {
                if (map[r][c] == 0) continue;
                int width = c < 3 && map[r][c + 1] == map[r][c] ? 2 : 1;  // mutation cells-fall-singly: ? 2 : 1 => ? 1 : 1
                blocks.add(new int[] {r, c, width, map[r][c]});
                c += width - 1;
            }
        }
        for (int[] b : blocks) {
            Arrays.fill(map[b[0]], b[1], b[1] + b[2], 0);  // mutation: b[1] + b[2] => b[1] + 1
            drop(map, b[0], b[1], b[2], b[3]);
        }
    }

    static boolean isFull(int[] row) {
        for (int cell : row) {
            if (cell == 0) return false;
        }
        return true;
    }

    static void explode(int[][] map) {
        boolean found = false;
        for (int r = 0; r < 6; r++) {
            if (isFull(map[r])) {
                Arrays.fill(map[r], 0);  // mutation: map[r], 0) => map[r], 1, 4, 0)
                score++;
                found = true;
            }
        }
        if (found) {
            gravity(map);
            explode(map);  // mutation no-cascade: explode(map); => ;
        }
    }

    static void cutOff(int[][] map) {
        int lines = 0;
        if (Arrays.stream(map[1]).sum() > 0) lines++;
        if (Arrays.stream(map[0]).sum() > 0) lines++;  // mutation push-one-row: > 0 => < 0
        for (int r = 5; r >= 0; r--) {
            map[r] = r >= lines ? map[r - lines].clone() : new int[4];  // mutation: r >= lines => r >= lines + 1
        }
    }

    static void turn(int[][] map, int t, int col, int number) {
        drop(map, 0, col, t == 2 ? 2 : 1, number);
        if (t == 3) drop(map, 0, col, 1, number);
        explode(map);  // mutation push-before-clear: explode(map); => cutOff(map); explode(map);
        cutOff(map);
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        in.nextToken();
        int n = (int) in.nval;
        for (int i = 1; i <= n; i++) {
            int[] v = new int[3];
            for (int k = 0; k < 3; k++) {
                in.nextToken();
                v[k] = (int) in.nval;
            }
            turn(green, v[0], v[2], i);
            turn(blue, v[0] == 1 ? 1 : 5 - v[0], v[1], i);
        }
        int count = 0;
        for (int r = 0; r < 6; r++) {
            for (int c = 0; c < 4; c++) {
                if (green[r][c] > 0) count++;
                if (blue[r][c] > 0) count++;  // mutation: blue[r][c] > 0 => blue[r][c] > 1
            }
        }
        System.out.println(score + "\n" + count);
        // board: for (int[][] m : new int[][][] {green, blue}) for (int[] r : m) for (int v : r) System.out.print(v > 0 ? 1 : 0);
    }
}
