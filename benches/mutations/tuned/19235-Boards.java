// A class for a lane, whose row 0 is the floor. It repeats single steps until nothing moves.
import java.io.*;
import java.util.*;

public class Main {
    static class Board {
        int[][] cell = new int[6][4];
        int point;

        void put(int id, int col, int width, int height) {
            int base = 4;
            while (base > 0 && isEmpty(base - 1, col, width)) {  // mutation: base > 0 => base > 1
                base--;
            }
            for (int h = 0; h < height; h++) {  // mutation: h < height => h < 1
                Arrays.fill(cell[base + h], col, col + width, id);
            }
        }

        boolean isEmpty(int row, int col, int width) {
            for (int c = col; c < col + width; c++) {  // mutation: c < col + width => c < Math.min(3, col + width)
                if (cell[row][c] != 0) return false;
            }
            return true;
        }

        boolean removeFull() {
            boolean removed = false;
            for (int row = 0; row < 4; row++) {  // mutation: row < 4 => row < 3
                if (Arrays.stream(cell[row]).allMatch(v -> v != 0)) {
                    Arrays.fill(cell[row], 0);  // mutation: cell[row], 0 => cell[row], 1, 4, 0
                    point++;
                    removed = true;
                }
            }
            return removed;
        }

        boolean stepDown() {
            boolean moved = false;
            for (int row = 1; row < 6; row++) {  // mutation: row = 1 => row = 2
                for (int col = 0; col < 4; col++) {
                    int id = cell[row][col];
                    if (id == 0) continue;
                    int width = col < 3 && cell[row][col + 1] == id ? 2 : 1;  // mutation: col < 3 => col < 2
                    if (isEmpty(row - 1, col, width)) {
                        Arrays.fill(cell[row - 1], col, col + width, id);
                        Arrays.fill(cell[row], col, col + width, 0);
                        moved = true;
                    }
                    col += width - 1;
                }
            }
            return moved;
        }

        void cut() {
            while (!isEmpty(4, 0, 4)) {  // mutation push-one-row: while => if
                for (int row = 0; row < 5; row++) {
                    cell[row] = cell[row + 1];
                }
                cell[5] = new int[4];
            }
        }

        void play(int id, int col, int width, int height) {
            put(id, col, width, height);
            while (removeFull()) {
                while (stepDown()) {}  // mutation: while (stepDown()) {} => stepDown();
            }
            cut();
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Board green = new Board(), blue = new Board();
        int n = Integer.parseInt(br.readLine().trim());
        for (int id = 1; id <= n; id++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int t = Integer.parseInt(st.nextToken());
            int x = Integer.parseInt(st.nextToken()), y = Integer.parseInt(st.nextToken());
            green.play(id, y, t == 2 ? 2 : 1, t == 3 ? 2 : 1);
            blue.play(id, x, t == 3 ? 2 : 1, t == 2 ? 2 : 1);
        }
        int tiles = 0;
        for (int i = 0; i < 48; i++) if ((i < 24 ? green : blue).cell[i % 24 / 4][i % 4] != 0) tiles++;
        System.out.println(green.point + blue.point);
        System.out.println(tiles);
        // board: for (int i = 0; i < 48; i++) System.out.print((i < 24 ? green : blue).cell[5 - i % 24 / 4][i % 4] != 0 ? 1 : 0);
    }
}
