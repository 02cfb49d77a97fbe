// A right solution of 19235, on arrays.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    static int score;

    // The row where a piece that covers columns `left` to `right` stops, if it starts in `row`.
    static int sink(int[][] lane, int row, int left, int right) {
        while (row < 5 && lane[row + 1][left] == 0 && lane[row + 1][right] == 0) row++;
        return row;
    }

    static void fall(int[][] lane) {
        for (int row = 4; row >= 0; row--)
            for (int col = 0; col < 4; col++) {
                int block = lane[row][col];
                if (block == 0) continue;
                int right = col < 3 && lane[row][col + 1] == block ? col + 1 : col;
                int to = sink(lane, row, col, right);
                lane[row][col] = lane[row][right] = 0;
                lane[to][col] = lane[to][right] = block;
                col = right;
            }
    }

    static int tiles(int[] row) {
        int count = 0;
        for (int cell : row) if (cell != 0) count++;
        return count;
    }

    static boolean clear(int[][] lane) {
        int before = score;
        for (int row = 0; row < 6; row++)
            if (tiles(lane[row]) == 4) {
                lane[row] = new int[4];
                score++;
            }
        return score > before;
    }

    static void play(int[][] lane, int block, int col, boolean flat, boolean upright) {
        int right = flat ? col + 1 : col, row = sink(lane, 1, col, right);
        lane[row][col] = lane[upright ? row - 1 : row][right] = block;
        while (clear(lane)) fall(lane);
        while (tiles(lane[1]) > 0) {
            System.arraycopy(lane, 0, lane, 1, 5);
            lane[0] = new int[4];
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[][] green = new int[6][4], blue = new int[6][4];
        int n = Integer.parseInt(in.readLine().trim()), left = 0;
        for (int block = 1; block <= n; block++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int t = Integer.parseInt(line.nextToken());
            int x = Integer.parseInt(line.nextToken()), y = Integer.parseInt(line.nextToken());
            play(green, block, y, t == 2, t == 3);
            play(blue, block, x, t == 3, t == 2);
        }
        for (int row = 0; row < 6; row++) left += tiles(green[row]) + tiles(blue[row]);
        System.out.println(score);
        System.out.println(left);
    }
}
