// Objects that main owns, each with a list of rows from the floor up. A cell is null or a piece.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        Well[] wells = {new Well(), new Well()};
        in.nextToken();
        for (int n = (int) in.nval; n > 0; n--) {
            int[] v = new int[3];
            for (int i = 0; i < 3; i++) { in.nextToken(); v[i] = (int) in.nval; }
            wells[0].play(v[2], v[0] == 2, v[0] == 3);
            wells[1].play(v[1], v[0] == 3, v[0] == 2);
        }
        System.out.println(wells[0].score + wells[1].score);
        System.out.println(wells[0].tiles() + wells[1].tiles());
        // board: for (Well w : wells) for (int r = 5; r >= 0; r--) for (Piece p : w.rows.get(r)) System.out.print(p == null ? 0 : 1);
    }
}

class Piece {
    final int left, right;

    Piece(int left, int right) { this.left = left; this.right = right; }
}

class Well {
    final List<Piece[]> rows = new ArrayList<>();
    int score;

    Well() { for (int i = 0; i < 6; i++) rows.add(new Piece[4]); }

    void settle(Piece piece, int from) {
        int to = from;
        while (to > 0 && rows.get(to - 1)[piece.left] == null && rows.get(to - 1)[piece.right] == null) to--;  // mutation: == null && => == null ||
        rows.get(to)[piece.left] = rows.get(to)[piece.right] = piece;
    }

    boolean clear() {
        int before = score;
        for (Piece[] row : rows) {
            if (Arrays.asList(row).contains(null)) continue;
            Arrays.fill(row, null);  // mutation: fill(row, null) => fill(row, 0, 3, null)
            score++;
        }
        return score > before;
    }

    void gravity() {
        for (int r = 1; r < 6; r++)  // mutation: int r = 1 => int r = 2
            for (int c = 0; c < 4; c++) {
                Piece piece = rows.get(r)[c];
                if (piece == null || piece.left != c) continue;
                rows.get(r)[piece.left] = rows.get(r)[piece.right] = null;  // mutation: = rows.get(r)[piece.right] = null => = null
                settle(piece, r);
            }
    }

    void play(int col, boolean flat, boolean upright) {
        settle(new Piece(col, flat ? col + 1 : col), 5);
        if (upright) settle(new Piece(col, col), 5);
        while (clear()) gravity();
        while (!Arrays.equals(rows.get(4), new Piece[4])) {
            rows.remove(0);  // mutation: remove(0) => remove(4)
            rows.add(new Piece[4]);
        }
    }

    int tiles() {
        int count = 0;
        for (Piece[] row : rows) for (Piece piece : row) if (piece != null) count++;
        return count;
    }
}
