import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt();
        s.nextLine();
        boolean[] free = new boolean[(n + 2) * (m + 2)];
        int w = m + 2;
        for (int i = 1; i <= n; i++) {
            String[] line = s.nextLine().split(" ");
            for (int j = 1; j <= m; j++) free[i * w + j] = line[j - 1].equals("0");
        }
        int from = s.nextInt() * w + s.nextInt();
        int to = s.nextInt() * w + s.nextInt();
        LinkedList<Integer> list = new LinkedList<>();
        list.add(from);
        free[from] = false;
        int moves = 0, answer = -1;
        while (!list.isEmpty()) {
            int p = list.removeFirst();
            if (p == to) answer = moves;
            for (int next : new int[]{p - w, p + w, p - 1, p + 1}) {
                if (free[next]) {
                    free[next] = false;
                    list.add(next);
                }
            }
            moves++;
        }
        System.out.println(answer);
    }
}
