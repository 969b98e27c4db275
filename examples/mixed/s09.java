import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = sc.next().toCharArray();
        int sx = sc.nextInt() - 1, sy = sc.nextInt() - 1;
        int tx = sc.nextInt() - 1, ty = sc.nextInt() - 1;
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{sx, sy, 0});
        g[sx][sy] = '1';
        while (!q.isEmpty()) {
            int[] p = q.poll();
            if (p[0] == tx && p[1] == ty) {
                System.out.println(p[2]);
                return;
            }
            for (int k = 0; k < 4; k++) {
                int x = p[0] + dx[k], y = p[1] + dy[k];
                if (x >= 0 && y >= 0 && x < n && y < m && g[x][y] == '0') {
                    g[x][y] = '1';
                    q.add(new int[]{x, y, p[2] + 1});
                }
            }
        }
        System.out.println(-1);
    }
}
