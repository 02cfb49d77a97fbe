// Each row is a mask of four bits.
class Main {
    static int[][] lanes = new int[2][8];

    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int score = 0, left = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            int t = in.nextInt(), x = in.nextInt(), y = in.nextInt();
            for (int side = 0; side < 2; side++) {
                int[] rows = lanes[side];
                int mask = (t == 2 + side ? 3 : 1) << (side == 0 ? y : x), at = 4;
                while (at > 0 && (rows[at - 1] & mask) == 0) at--;
                rows[at] |= mask;
                if (t == 3 - side) rows[at + 1] |= mask;
                for (at = 3; at >= 0; at--)
                    if (rows[at] == 15) { System.arraycopy(rows, at + 1, rows, at, 7 - at); score++; }
                while (rows[4] != 0) System.arraycopy(rows, 1, rows, 0, 7);  // mutation push-one-row: while => if
            }
        }
        for (int[] rows : lanes) for (int at = 0; at < 4; at++) left += Integer.bitCount(rows[at]);
        System.out.println(score + "\n" + left);
    }
}
