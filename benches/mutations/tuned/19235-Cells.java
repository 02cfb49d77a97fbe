// A cell holds null, or an object that knows whether it is part of a flat domino.
import java.io.*;
import java.util.*;

public class Main {
    static class Piece {
        int width;

        Piece(int width) {
            this.width = width;
        }
    }

    static Piece[][] green = new Piece[6][4], blue = new Piece[6][4];
    static int answer;

    static void sink(Piece[][] board, Piece piece, int row, int col) {
        int last = col + piece.width - 1;
        while (row + 1 < 6 && board[row + 1][col] == null && board[row + 1][last] == null) {  // mutation one-half-collides: [last] == null => [col] == null
            row++;
        }
        board[row][col] = piece;
        board[row][last] = piece;  // mutation: board[row][last] => board[Math.min(5, row + last - col)][last]
    }

    static void add(Piece[][] board, int type, int col) {
        sink(board, new Piece(type == 2 ? 2 : 1), 0, col);
        if (type == 3) {  // mutation: type == 3 => type != 2
            sink(board, new Piece(1), 0, col);
        }
    }

    static boolean explode(Piece[][] board) {
        int before = answer;
        for (int row = 5; row >= 0; row--) {  // mutation: row >= 0 => row >= 4
            if (!Arrays.asList(board[row]).contains(null)) {
                board[row] = new Piece[4];
                answer++;
            }
        }
        return answer > before;
    }

    static void fall(Piece[][] board) {
        for (int row = 4; row >= 0; row--) {  // mutation: row = 4 => row = 3
            for (int col = 0; col < 4; col++) {  // mutation: col < 4 => col < 2
                Piece piece = board[row][col];
                if (piece == null) continue;
                Arrays.fill(board[row], col, col + piece.width, null);
                sink(board, piece, row, col);
                col += piece.width - 1;
            }
        }
    }

    static void trim(Piece[][] board) {
        while (!Arrays.equals(board[1], new Piece[4])) {  // mutation push-one-row: while => if
            System.arraycopy(board, 0, board, 1, 5);  // mutation: 1, 5) => 1, 4)
            board[0] = new Piece[4];
        }
    }

    static void run(Piece[][] board, int type, int col) {
        add(board, type, col);
        while (explode(board)) {  // mutation push-before-clear: while (explode(board)) => trim(board); while (explode(board))
            fall(board);
        }
        trim(board);
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        for (int n = (int) in.nval; n > 0; n--) {
            int[] block = new int[3];
            for (int i = 0; i < 3; i++) {
                in.nextToken();
                block[i] = (int) in.nval;
            }
            run(green, block[0], block[2]);
            run(blue, block[0] == 1 ? 1 : 5 - block[0], block[1]);
        }
        int tiles = 0;
        for (int i = 0; i < 48; i++) if ((i < 24 ? green : blue)[i % 24 / 4][i % 4] != null) tiles++;
        System.out.println(answer + "\n" + tiles);
        // board: for (int i = 0; i < 48; i++) System.out.print((i < 24 ? green : blue)[i % 24 / 4][i % 4] != null ? 1 : 0);
    }
}
