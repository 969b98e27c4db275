// Runs many versions of a Java program, each on its own input. See ../trials.hpp.
package mazejudge;

import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Switch {
  public static int edit;
  private static long steps, limit;
  private static boolean exitedWell;
  private static final BitSet seen = new BitSet();
  private static final PrintStream out = System.out, err = System.err;
  private static final Map<String, byte[]> classes = new HashMap<>();
  private static final Error STOP = new Error();

  public static boolean step() {
    if (++steps > limit)
      throw STOP;
    return false;
  }

  public static int at(int line) {
    step();
    if (edit == 0 && !seen.get(line)) {
      seen.set(line);
      err.print("\n\1".concat(Integer.toString(line)).concat(" "));
      err.println(steps);
    }
    return edit;
  }

  public static void exit(int status) {
    exitedWell = status == 0;
    throw STOP;
  }

  /** Loads the program's classes again, so that their static fields start afresh. */
  private static class Loader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("java") || name.startsWith("mazejudge."))
        return Class.forName(name);
      if (findLoadedClass(name) != null)
        return findLoadedClass(name);
      if (!classes.containsKey(name)) {
        try (
            InputStream file = getSystemResourceAsStream(name.replace('.', '/').concat(".class"))) {
          classes.put(name, file.readAllBytes());
        } catch (IOException | NullPointerException missing) {
          throw new ClassNotFoundException(name);
        }
      }
      return defineClass(name, classes.get(name), 0, classes.get(name).length);
    }
  }

  private static boolean endsWell() {
    try {
      var main = new Loader()
                     .loadClass(System.getenv("MAZEJUDGE_ENTRY"))
                     .getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
      while (Thread.activeCount() > 1) Thread.sleep(1);
      return true;
    } catch (Throwable failure) {
      return exitedWell;
    }
  }

  @SuppressWarnings("deprecation")
  public static void main(String[] words) throws IOException {
    var trials = new DataInputStream(new ByteArrayInputStream(System.in.readAllBytes()));
    Path path = Path.of(System.getenv("MAZEJUDGE_INPUT"));
    Files.createDirectories(path.toAbsolutePath().getParent());
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    byte[] last = null;
    for (String header; (header = trials.readLine()) != null;) {
      String[] fields = header.split(" ");
      edit = Integer.parseInt(fields[0]);
      limit = Long.parseLong(fields[1]);
      steps = 0;
      exitedWell = false;
      byte[] input = trials.readNBytes(Integer.parseInt(fields[2]));
      if (!Arrays.equals(input, last))
        Files.write(path, last = input);
      var output = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(new PrintStream(output));
      char ending = endsWell() ? '+' : '-';
      output.write(new byte[] {1, 2, (byte) (steps > limit ? '?' : ending)});
      output.writeTo(out);
      out.flush();
    }
  }
}
