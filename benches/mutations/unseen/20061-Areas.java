// A lane is an object, with the floor first and its own score.
import java.util.Scanner;

class Area {
    private final boolean[][] tile = new boolean[7][4];
    int points;

    private int height(int col) {
        for (int h = 5; h >= 0; h--) {  // mutation: h = 5 => h = 2
            if (tile[h][col]) return h + 1;
        }
        return 0;
    }

    void receive(int col, int width, int tall) {
        int h = 0;
        for (int c = col; c < col + width; c++) h = Math.max(h, height(c));  // mutation one-half-collides: Math.max(h, height(c)) => height(c)
        for (int c = col; c < col + width; c++) {
            for (int k = 0; k < tall; k++) {
                tile[h + k][c] = true;  // mutation halves-land-apart: h + k => height(c)
            }
        }
    }

    int filled(int h) {
        int count = 0;
        for (boolean b : tile[h]) if (b) count++;
        return count;
    }

    private void removeLine(int h) {
        for (int i = h; i < 6; i++) {  // mutation: i < 6 => i < 4
            System.arraycopy(tile[i + 1], 0, tile[i], 0, 4);
        }
    }

    void settle() {
        int h = 0;
        while (h < 4) {  // mutation: h < 4 => h < 3
            if (filled(h) == 4) {
                removeLine(h);  // mutation: (h) => (0)
                points++;  // mutation second-row-waits: points++; => points++; h++;
            } else {
                h++;
            }
        }
        int over = (filled(4) > 0 ? 1 : 0) + (filled(5) > 0 ? 1 : 0);  // mutation: filled(4) > 0 => filled(4) > 1
        for (int i = 0; i < over; i++) {  // mutation push-one-row: i < over => i < Math.min(over, 1)
            removeLine(0);
        }
    }

    int tiles() {
        int sum = 0;
        for (int h = 0; h < 6; h++) sum += filled(h);
        return sum;
    }
    // board: void show() { for (int h = 5; h >= 0; h--) for (boolean b : tile[h]) System.out.print(b ? 1 : 0); }
}

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Area green = new Area(), blue = new Area();
        for (int n = sc.nextInt(); n > 0; n--) {
            int t = sc.nextInt(), x = sc.nextInt(), y = sc.nextInt();
            int across = t == 2 ? 2 : 1, down = t == 3 ? 2 : 1;
            green.receive(y, across, down);
            blue.receive(x, down, across);
            green.settle();
            blue.settle();  // mutation blue: blue.settle => green.settle
        }
        System.out.println(green.points + blue.points);
        System.out.println(green.tiles() + blue.tiles());
        // board: green.show(); blue.show();
    }
}
