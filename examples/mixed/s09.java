import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), m = Integer.parseInt(st.nextToken());
        char[][] g = new char[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) g[i][j] = st.nextToken().charAt(0);
        }
        st = new StringTokenizer(br.readLine());
        int sx = Integer.parseInt(st.nextToken()) - 1, sy = Integer.parseInt(st.nextToken()) - 1;
        int tx = Integer.parseInt(st.nextToken()) - 1, ty = Integer.parseInt(st.nextToken()) - 1;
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
