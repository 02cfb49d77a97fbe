// Everything is in `main`, on one array of both lanes.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine().trim());
        int[][][] board = new int[2][6][4];
        int answer = 0;
        while (N-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int t = Integer.parseInt(st.nextToken());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            for (int k = 0; k < 2; k++) {
                int[][] b = board[k];
                int c = k == 0 ? y : x;
                int c2 = t == 2 + k ? c + 1 : c;
                int up = t == 3 - k ? 1 : 0;  // mutation blue: t == 3 - k => t == 3 && k == 0

                int r = 1;
                while (r < 5 && b[r + 1][c] + b[r + 1][c2] == 0) {  // mutation one-half-collides: + b[r + 1][c2] => + b[r + 1][c]
                    r++;
                }
                b[r][c] = 1;
                b[r - up][c2] = 1;

                for (int i = 2; i < 6; i++) {  // mutation second-row-waits: i = 2; i < 6; i++ => i = 5; i > 1; i--
                    int sum = 0;
                    for (int j = 0; j < 4; j++) sum += b[i][j];  // mutation: j = 0 => j = i / 5
                    if (sum == 4) {
                        answer++;  // mutation: answer++ => answer += i == 3 ? 2 : 1
                        for (int p = i; p > 0; p--) {  // mutation: p > 0 => p > 2
                            b[p] = b[p - 1].clone();
                        }
                        b[0] = new int[4];
                    }
                }

                while (b[1][0] + b[1][1] + b[1][2] + b[1][3] > 0) {  // mutation push-one-row: while => if
                    for (int p = 5; p > 0; p--) {  // mutation: p = 5 => p = 4
                        b[p] = b[p - 1].clone();
                    }
                    b[0] = new int[4];
                }
            }
        }
        int left = 0;
        for (int[][] b : board) {
            for (int[] row : b) {
                for (int v : row) left += v;
            }
        }
        System.out.println(answer);
        System.out.println(left);
        // board: for (int[][] b : board) for (int[] row : b) for (int v : row) System.out.print(v);
    }
}
