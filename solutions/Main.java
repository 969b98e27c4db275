// The shortest way through a maze, in Java. Input and output are those of std_queue.cpp.
//
// A StreamTokenizer reads the input: a Scanner would spend most of the time limit on a million
// cells. O(rows * cols) time and memory.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;

public class Main {
  private static final int MAX_CELLS = 25_000_000;
  private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  private static final BufferedReader input =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
  private static final StreamTokenizer tokens = new StreamTokenizer(input);

  private static int rows;
  private static int cols;
  private static boolean[] blocked; // Walls, and cells that have been queued.

  // A queue entry is {row, column, steps from the start}.
  private static int search(int[] start, int[] target) {
    ArrayDeque<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {start[0], start[1], 0});
    blocked[start[0] * cols + start[1]] = true;
    while (!queue.isEmpty()) {
      int[] here = queue.remove();
      if (here[0] == target[0] && here[1] == target[1]) return here[2];
      for (int[] move : MOVES) {
        int row = here[0] + move[0];
        int col = here[1] + move[1];
        if (row < 0 || row >= rows || col < 0 || col >= cols || blocked[row * cols + col]) continue;
        blocked[row * cols + col] = true;
        queue.add(new int[] {row, col, here[2] + 1});
      }
    }
    return -1;
  }

  private static void insist(boolean condition, String expected) {
    if (condition) return;
    System.err.println("bad input: expected " + expected);
    System.exit(1);
  }

  private static int nextInt(int least, int most, String expected) throws IOException {
    boolean isWhole = tokens.nextToken() == StreamTokenizer.TT_NUMBER && tokens.nval % 1 == 0;
    insist(isWhole && tokens.nval >= least && tokens.nval <= most, expected);
    return (int) tokens.nval;
  }

  private static int[] nextCell() throws IOException {
    int row = nextInt(1, rows, "a row inside the maze");
    return new int[] {row - 1, nextInt(1, cols, "a column inside the maze") - 1};
  }

  private static boolean hasNext() throws IOException {
    tokens.nextToken();
    tokens.pushBack();
    return tokens.ttype != StreamTokenizer.TT_EOF;
  }

  public static void main(String[] args) throws IOException {
    input.mark(1);
    if (input.read() != '\uFEFF') input.reset(); // Skips a byte order mark, if any.
    rows = nextInt(1, MAX_CELLS, "from 1 to 25000000 rows");
    cols = nextInt(1, MAX_CELLS / rows, "at least 1 column, and at most 25000000 cells");
    blocked = new boolean[rows * cols];
    for (int cell = 0; cell < blocked.length; cell++) {
      blocked[cell] = nextInt(0, 1, "0 or 1 for each cell") == 1;
    }
    boolean hasQuery = hasNext();
    int[] start = hasQuery ? nextCell() : new int[] {0, 0};
    int[] target = hasQuery ? nextCell() : new int[] {rows - 1, cols - 1};
    insist(!hasNext(), "nothing after the target");
    insist(!blocked[start[0] * cols + start[1]], "the start to be open");
    System.out.println(search(start, target));
  }
}
