// Blue lies on its side, as in the statement, and each lane has methods of its own.
import java.util.Scanner;

public class Main {
	static boolean[][] green, blue;
	static int result;

	static void moveGreen(int t, int y) {
		int x = 0;
		while (x + 1 < 6 && !green[x + 1][y] && !(t == 2 && green[x + 1][y + 1]))
			x++;
		green[x][y] = true;
		if (t == 2)
			green[x][y + 1] = true;  // mutation green: green[x] => green[x - 1]
		if (t == 3)
			green[x - 1][y] = true;
	}

	static void moveBlue(int t, int x) {
		int y = 0;
		while (y + 1 < 6 && !blue[x][y + 1] && !(t == 3 && blue[x + 1][y + 1]))  // mutation blue one-half-collides: t == 3 => t == 4
			y++;
		blue[x][y] = true;
		if (t == 3)
			blue[x + 1][y] = true;
		if (t == 2)  // mutation blue: t == 2 => t != 3
			blue[x][y - 1] = true;
	}

	static void deleteGreen(int line) {
		for (int x = line; x >= 1; x--)  // mutation green: x = line => x = line - 1
			green[x] = green[x - 1].clone();
		green[0] = new boolean[4];
	}

	static void deleteBlue(int line) {
		for (int x = 0; x < 4; x++) {
			for (int y = line; y >= 1; y--)  // mutation blue: y >= 1 => y > 1
				blue[x][y] = blue[x][y - 1];
			blue[x][0] = false;
		}
	}

	static void lines() {
		for (int i = 0; i < 6; i++) {
			if (green[i][0] && green[i][1] && green[i][2] && green[i][3]) {  // mutation green: green[i][2] => green[i][1]
				result++;
				deleteGreen(i);
			}
			if (blue[0][i] && blue[1][i] && blue[2][i] && blue[3][i]) {
				result++;
				deleteBlue(i);  // mutation blue: deleteBlue(i) => deleteBlue(5)
			}
		}
	}

	static void pale() {
		for (int k = 0; k < 2; k++) {  // mutation push-one-row: k < 2 => k < 1
			if (green[1][0] || green[1][1] || green[1][2] || green[1][3])
				deleteGreen(5);
			if (blue[0][1] || blue[1][1] || blue[2][1] || blue[3][1])
				deleteBlue(5);
		}
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		green = new boolean[6][4];
		blue = new boolean[4][6];
		int n = sc.nextInt();
		for (int i = 0; i < n; i++) {
			int t = sc.nextInt(), x = sc.nextInt(), y = sc.nextInt();
			moveGreen(t, y);
			moveBlue(t, x);
			lines();  // mutation push-before-clear: lines(); => pale(); lines();
			pale();
		}
		int cnt = 0;
		for (int i = 0; i < 24; i++)
			cnt += (green[i / 4][i % 4] ? 1 : 0) + (blue[i % 4][i / 4] ? 1 : 0);
		System.out.println(result + "\n" + cnt);
		// board: for (int i = 0; i < 48; i++) System.out.print((i < 24 ? green[i / 4][i % 4] : blue[i % 4][i / 4 - 6]) ? 1 : 0);
	}
}
