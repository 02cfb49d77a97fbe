// Static arrays of booleans in the statement's coordinates, with a switch on the type.
import java.util.Arrays;
import java.util.Scanner;

class Main {
    static boolean[][] green = new boolean[10][4], blue = new boolean[4][10];
    static int score;

    static void put(int t, int x, int y) {
        int r = 5, c = 5;
        switch (t) {
            case 1:
                while (r < 9 && !green[r + 1][y]) r++;
                while (c < 9 && !blue[x][c + 1]) c++;
                break;
            case 2:
                while (r < 9 && !green[r + 1][y] && !green[r + 1][y + 1]) r++;
                while (c < 9 && !blue[x][c + 1]) c++;
                green[r][y + 1] = true;
                blue[x][c - 1] = true;  // mutation: c - 1 => Math.max(c - 1, 5)
                break;
            case 3:
                while (r < 9 && !green[r + 1][y]) r++;
                while (c < 9 && !blue[x][c + 1] && !blue[x + 1][c + 1]) c++;  // mutation: !blue[x + 1][c + 1] => !blue[x + 1][c]
                green[r - 1][y] = true;
                blue[x + 1][c] = true;
        }
        green[r][y] = blue[x][c] = true;
    }

    static void removeRow(int row) {
        for (int r = row; r >= 4; r--) green[r] = green[r - 1].clone();  // mutation: r >= 4 => r >= 6 + (row < 9 ? 0 : -2)
    }

    static void removeColumn(int col) {
        for (boolean[] row : blue) System.arraycopy(row, 3, row, 4, col - 3);  // mutation: col - 3 => Math.min(col - 3, 5)
    }

    static int inRow(int r) {
        int tiles = 0;
        for (boolean tile : green[r]) if (tile) tiles++;
        return tiles;
    }

    static int inColumn(int c) {
        return (int) Arrays.stream(blue).filter(row -> row[c]).count();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int n = in.nextInt(); n > 0; n--) {
            put(in.nextInt(), in.nextInt(), in.nextInt());
            for (int i = 6; i < 10; i++) {
                if (inRow(i) == 4) { removeRow(i); score++; }
                if (inColumn(i) == 4) { removeColumn(i); score++; }
            }
            while (inRow(5) > 0) removeRow(9);  // mutation: removeRow(9) => removeRow(8)
            for (int i = 0; i < 2; i++) if (inColumn(5) > 0) removeColumn(9);
        }
        int left = 0;
        for (int i = 6; i < 10; i++) left += inRow(i) + inColumn(i);
        System.out.println(score + "\n" + left);
        // board: for (int s = 0; s < 2; s++) for (int i = 4; i < 10; i++) for (int j = 0; j < 4; j++) System.out.print((s > 0 ? blue[j][i] : green[i][j]) ? 1 : 0);
        System.exit(0);
    }
}
