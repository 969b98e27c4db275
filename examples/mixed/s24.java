import java.io.*;
import java.util.*;

public class Main {
    static int[][] rows;
    static int[][] level;
    static ArrayDeque<Integer> queue = new ArrayDeque<>();

    static void reach(int r, int c, int v) {
        if (r < 0 || r >= rows.length || c < 0 || c >= level[0].length) return;
        if (level[r][c] > 0 || rows[r][c] == 1) return;
        level[r][c] = v;
        queue.add(r * 1000 + c);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] t = br.readLine().split(" ");
        rows = new int[Integer.parseInt(t[0])][Integer.parseInt(t[1])];
        level = new int[rows.length][Integer.parseInt(t[1])];
        for (int i = 0; i < rows.length; i++) {
            t = br.readLine().split(" ");
            for (int j = 0; j < rows[i].length; j++) rows[i][j] = Integer.parseInt(t[j]);
        }
        t = br.readLine().split(" ");
        reach(Integer.parseInt(t[0]) - 1, Integer.parseInt(t[1]) - 1, 1);
        while (!queue.isEmpty()) {
            int id = queue.poll(), r = id / 1000, c = id % 1000, v = level[r][c] + 1;
            reach(r + 1, c, v);
            reach(r - 1, c, v);
            reach(r, c + 1, v);
            reach(r, c - 1, v);
        }
        System.out.println(level[Integer.parseInt(t[2]) - 1][Integer.parseInt(t[3]) - 1] - 1);
    }
}
