// Static arrays of ids, indexed by column and then by height above the floor.
import java.io.*;
import java.util.*;

public class Main {
    static int[][] green = new int[4][7], blue = new int[4][7];
    static int score;

    static int rest(int[][] lane, int from, int to, int height) {
        while (height > 0 && lane[from][height - 1] == 0 && lane[to][height - 1] == 0) height--;
        return height;
    }

    static void add(int[][] lane, int from, int to, int tall, int id) {
        int height = rest(lane, from, to, 4);  // mutation: to, 4 => to, 3
        for (int h = height; h < height + tall; h++) {
            lane[from][h] = lane[to][h] = id;
        }
    }

    static boolean pop(int[][] lane) {
        boolean popped = false;
        for (int h = 0; h < 4; h++) {
            if (lane[0][h] == 0 || lane[1][h] == 0 || lane[2][h] == 0 || lane[3][h] == 0) continue;  // mutation: lane[3][h] => lane[2][h]
            for (int c = 0; c < 4; c++) lane[c][h] = 0;
            score++;
            popped = true;
        }
        return popped;
    }

    static void down(int[][] lane) {
        for (int h = 1; h < 6; h++) {  // mutation: h < 6 => h < 4
            for (int c = 0; c < 4; c++) {
                int id = lane[c][h];
                if (id == 0) continue;
                int to = c < 3 && lane[c + 1][h] == id ? c + 1 : c, height = rest(lane, c, to, h);
                lane[c][h] = lane[to][h] = 0;
                lane[c][height] = lane[to][height] = id;
                c = to;  // mutation: c = to; => ;
            }
        }
    }

    static void finish(int[][] lane) {
        while (pop(lane)) down(lane);
        while (lane[0][4] + lane[1][4] + lane[2][4] + lane[3][4] > 0) {
            for (int[] column : lane) {
                for (int h = 0; h < 6; h++) column[h] = column[h + 1];  // mutation: h = 0 => h = 1
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim()), tiles = 0;
        for (int id = 1; id <= n; id++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int t = Integer.parseInt(line.nextToken());
            int x = Integer.parseInt(line.nextToken()), y = Integer.parseInt(line.nextToken());
            add(green, y, t == 2 ? y + 1 : y, t == 3 ? 2 : 1, id);
            add(blue, x, t == 3 ? x + 1 : x, t == 2 ? 2 : 1, id);
            finish(green);
            finish(blue);
        }
        for (int c = 0; c < 4; c++)
            for (int h = 0; h < 4; h++) tiles += Integer.signum(green[c][h]) + Integer.signum(blue[c][h]);
        System.out.println(score + "\n" + tiles);
        // board: for (int[][] lane : new int[][][] {green, blue}) for (int h = 5; h >= 0; h--) for (int c = 0; c < 4; c++) System.out.print(Integer.signum(lane[c][h]));
    }
}
