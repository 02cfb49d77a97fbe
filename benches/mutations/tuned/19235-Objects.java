// An object for each lane, whose cells hold the number of their block. Blocks fall a row at a time.
import java.util.*;

public class Main {
    static class Zone {
        int[][] map = new int[6][4];
        int points;

        boolean isFree(int r, int c, boolean wide) {
            return r < 6 && map[r][c] == 0 && (!wide || map[r][c + 1] == 0);
        }

        void add(int id, int c, boolean wide, boolean tall) {
            int r = 1;
            while (isFree(r + 1, c, wide)) r++;  // mutation one-half-collides: c, wide) => c, false)
            map[r][c] = id;
            if (wide) map[r][c + 1] = id;  // mutation: = id => = -id
            if (tall) map[r - 1][c] = id;  // mutation: (tall) => (tall && r < 5)
        }

        boolean pop() {
            boolean popped = false;
            for (int r = 2; r < 6; r++) {  // mutation: r < 6 => r < 5
                if (map[r][0] * map[r][1] != 0 && map[r][2] * map[r][3] != 0) {  // mutation: && => ||
                    Arrays.fill(map[r], 0);
                    points++;
                    popped = true;
                }
            }
            return popped;
        }

        boolean step() {
            boolean moved = false;
            for (int r = 4; r >= 0; r--) {  // mutation: r >= 0 => r >= 2
                for (int c = 0; c < 4; c++) {
                    if (map[r][c] == 0) continue;
                    boolean wide = c < 3 && map[r][c + 1] == map[r][c];
                    if (isFree(r + 1, c, wide)) {
                        for (int k = c; k <= (wide ? c + 1 : c); k++) {
                            map[r + 1][k] = map[r][k];
                            map[r][k] = 0;
                        }
                        moved = true;  // mutation: moved = true => moved = false
                    }
                    if (wide) c++;
                }
            }
            return moved;
        }

        void cut() {
            while (map[1][0] + map[1][1] + map[1][2] + map[1][3] != 0) {  // mutation push-one-row: while => if
                for (int r = 5; r > 0; r--) map[r] = map[r - 1];
                map[0] = new int[4];
            }
        }

        void turn(int id, int c, boolean wide, boolean tall) {
            add(id, c, wide, tall);
            while (pop()) {  // mutation: while (pop()) { => while (pop()) { cut();
                while (step());
            }
            cut();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Zone green = new Zone(), blue = new Zone();
        int n = sc.nextInt(), tiles = 0;
        for (int id = 1; id <= n; id++) {
            int t = sc.nextInt(), x = sc.nextInt(), y = sc.nextInt();
            green.turn(id, y, t == 2, t == 3);
            blue.turn(id, x, t == 3, t == 2);
        }
        for (int i = 0; i < 48; i++) if ((i < 24 ? green : blue).map[i % 24 / 4][i % 4] != 0) tiles++;
        System.out.println(green.points + blue.points);
        System.out.println(tiles);
        // board: for (int i = 0; i < 48; i++) System.out.print((i < 24 ? green : blue).map[i % 24 / 4][i % 4] != 0 ? 1 : 0);
    }
}
