import java.util.*;

public class Main {
    static int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt(), width = in.nextInt();
        in.nextLine();
        String[] maze = new String[height];
        int[][] dist = new int[height][width];
        for (int i = 0; i < height; i++) {
            maze[i] = in.nextLine().replace(" ", "");
            Arrays.fill(dist[i], -1);
        }
        int[] start = {in.nextInt() - 1, in.nextInt() - 1};
        Deque<int[]> open = new ArrayDeque<>();
        open.add(start);
        dist[start[0]][start[1]] = 0;
        while (open.size() > 0) {
            int[] cur = open.remove();
            for (int[] d : DIRS) {
                int r = cur[0] + d[0], c = cur[1] + d[1];
                if (r < 0 || r > height || c < 0 || c >= width) continue;
                if (maze[r].charAt(c) == '1' || dist[r][c] != -1) continue;
                dist[r][c] = dist[cur[0]][cur[1]] + 1;
                open.add(new int[]{r, c});
            }
        }
        System.out.println(dist[in.nextInt() - 1][in.nextInt() - 1]);
    }
}
