// Loads the library classes that a learner's program usually does, so that they can be archived.
import java.io.*;
import java.util.*;

public class Rehearsal {
  public static void main(String[] words) throws IOException {
    var scanner = new Scanner(new ByteArrayInputStream("1 2 a\n3 4\n".getBytes()));
    long sum = scanner.nextInt() + scanner.nextLong();
    String text = scanner.next() + scanner.nextLine() + scanner.hasNext() + sum;
    var reader = new BufferedReader(new InputStreamReader(System.in));
    new StreamTokenizer(reader).nextToken();
    new StringTokenizer(text + reader.readLine()).nextToken();
    int[] numbers = Arrays.stream("1  2".split("\\s+")).mapToInt(Integer::parseInt).toArray();
    for (Collection<Integer> queue : List.of(new LinkedList<Integer>(), new ArrayDeque<Integer>(),
             new PriorityQueue<Integer>(), new Stack<Integer>(), new TreeSet<Integer>())) {
      queue.add(numbers[0]);
      queue.forEach(System.out::println);
    }
    var out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    out.printf("%d %s%n", sum, text);
    new ArrayIndexOutOfBoundsException().printStackTrace(out);
    out.flush();
  }
}
