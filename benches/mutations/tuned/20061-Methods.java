// Static arrays of ints, with a method for each phase.
import java.io.*;
import java.util.*;

public class Main {
    static int[][] green = new int[6][4];
    static int[][] blue = new int[6][4];
    static int score = 0;

    static void stack(int[][] board, int type, int c) {
        int r = 0;
        for (; r < 6; r++) {
            if (board[r][c] == 1) break;
            if (type == 2 && board[r][c + 1] == 1) break;  // mutation one-half-collides: board[r][c + 1] == 1 => board[r][c + 1] == 2
        }
        r--;
        board[r][c] = 1;
        if (type == 2) {
            board[r][c + 1] = 1;
        } else if (type == 3) {  // mutation: type == 3 => type == 3 && r > 2
            board[r - 1][c] = 1;
        }
    }

    static void down(int[][] board, int from, int by) {
        for (int r = from; r >= 0; r--) {  // mutation: r >= 0 => r >= by
            for (int c = 0; c < 4; c++) {  // mutation: c = 0 => c = 1
                board[r][c] = r - by >= 0 ? board[r - by][c] : 0;
            }
        }
    }

    static void getScore(int[][] board) {
        for (int r = 5; r >= 2; r--) {
            int sum = 0;
            for (int c = 0; c < 4; c++) sum += board[r][c];
            if (sum == 4) {
                score++;
                down(board, r, 1);  // mutation: down(board, r, 1) => down(board, r, 2)
                r++;  // mutation second-row-waits: r++ => continue
            }
        }
    }

    static void pushOut(int[][] board) {
        int lines = 0;
        for (int r = 0; r <= 1; r++) {  // mutation: r <= 1 => r < 1
            for (int c = 0; c < 4; c++) {
                if (board[r][c] == 1) {
                    lines++;
                    break;  // mutation: break => continue
                }
            }
        }
        if (lines > 0) down(board, 5, lines);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        while (n-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int t = Integer.parseInt(st.nextToken());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            stack(green, t, y);
            stack(blue, t == 1 ? 1 : t == 2 ? 3 : 2, x);
            getScore(green);  // mutation green push-before-clear: getScore(green); => pushOut(green); getScore(green);
            getScore(blue);
            pushOut(green);
            pushOut(blue);
        }
        int count = 0;
        for (int i = 0; i < 24; i++) count += green[i / 4][i % 4] + blue[i / 4][i % 4];
        System.out.println(score);
        System.out.println(count);
        // board: for (int i = 0; i < 48; i++) System.out.print((i < 24 ? green : blue)[i % 24 / 4][i % 4]);
    }
}
