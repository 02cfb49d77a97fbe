// A lane is a linked list of rows, which are removed and added whole.
import java.io.*;
import java.util.*;

public class Main {
    static int score = 0;

    static LinkedList<boolean[]> newLane() {
        LinkedList<boolean[]> lane = new LinkedList<>();
        for (int i = 0; i < 6; i++) lane.add(new boolean[4]);
        return lane;
    }

    static int filled(boolean[] row) {
        int count = 0;
        for (boolean cell : row) if (cell) count++;
        return count;
    }

    static void drop(LinkedList<boolean[]> lane, int t, int col) {
        int stop = 5;
        for (int r = 1; r < 6; r++) {  // mutation: r < 6 => r < 5
            boolean[] row = lane.get(r);
            if (row[col] || (t == 2 && row[col + 1])) {  // mutation one-half-collides: row[col] || => (t != 2 && row[col]) ||
                stop = r - 1;
                break;  // mutation: break; => continue;
            }
        }
        lane.get(stop)[col] = true;
        if (t == 2) lane.get(stop)[col + 1] = true;
        if (t == 3) lane.get(stop - 1)[col] = true;  // mutation: stop - 1 => Math.max(2, stop - 1)
    }

    static void getScore(LinkedList<boolean[]> lane) {
        for (int r = 2; r < 6; r++) {  // mutation second-row-waits: int r = 2; r < 6; r++ => int r = 5; r >= 2; r--
            if (filled(lane.get(r)) == 4) {
                lane.remove(r);
                lane.addFirst(new boolean[4]);  // mutation: addFirst(new => add(r, new
                score++;
            }
        }
    }

    static void pale(LinkedList<boolean[]> lane) {
        int rows = 0;
        if (filled(lane.get(0)) > 0) rows++;
        if (filled(lane.get(1)) > 0) rows++;  // mutation: > 0 => == 1
        while (rows-- > 0) {
            lane.removeLast();  // mutation: removeLast() => remove(4)
            lane.addFirst(new boolean[4]);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        LinkedList<boolean[]> green = newLane(), blue = newLane();
        int n = Integer.parseInt(br.readLine().trim());
        while (n-- > 0) {
            String[] words = br.readLine().split(" ");
            int t = Integer.parseInt(words[0]);
            drop(green, t, Integer.parseInt(words[2]));
            drop(blue, t == 1 ? 1 : 5 - t, Integer.parseInt(words[1]));
            getScore(green);
            getScore(blue);  // mutation blue push-before-clear: getScore(blue); => pale(blue); getScore(blue);
            pale(green);
            pale(blue);
        }
        int tiles = 0;
        for (int r = 0; r < 6; r++) tiles += filled(green.get(r)) + filled(blue.get(r));
        System.out.println(score + "\n" + tiles);
        // board: for (int i = 0; i < 48; i++) System.out.print((i < 24 ? green : blue).get(i % 24 / 4)[i % 4] ? 1 : 0);
    }
}
