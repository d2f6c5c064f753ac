package planwalk.packaging.bench.window;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.packaging.bench.window.Launches.Figures;

/** How quickly the window opens, answers and moves, under software rendering. */
public final class WindowTimes {
  private static final String START = "start";
  private static final String SELECT = "select";

  /** Each names the example whose title has this word. */
  private static final List<String> QUERIES = List.of("zeros", "filters", "grace", "shuffle");

  private static final List<String> HEIGHTS = List.of("720", "1080");

  private final Launches launches;
  private final int runs;

  private WindowTimes(Launches launches, int runs) {
    this.launches = launches;
    this.runs = runs;
  }

  /** The parts that can be run alone, such as {@code start-720}. */
  public static List<String> parts() {
    Stream<String> sized =
        HEIGHTS.stream()
            .flatMap(
                height ->
                    Stream.concat(Stream.of(START), QUERIES.stream()).map(it -> it + "-" + height));
    return Stream.concat(Stream.of(SELECT), sized).toList();
  }

  public static void run(List<String> parts, int runs) throws IOException, InterruptedException {
    try (Launches launches = new Launches()) {
      WindowTimes times = new WindowTimes(launches, runs);
      System.out.printf("%-50s%9s%9s%n", "", "median", "worst");
      if (parts.contains(SELECT)) {
        times.selectOne();
      }
      for (String height : HEIGHTS) {
        List<String> size = List.of(String.valueOf(Integer.parseInt(height) * 16 / 9), height);
        if (parts.stream().anyMatch(it -> it.endsWith(height))) {
          System.out.println(String.join("x", size));
        }
        if (parts.contains(START + "-" + height)) {
          times.starts(size);
        }
        times.walks(
            size, QUERIES.stream().filter(it -> parts.contains(it + "-" + height)).toList());
      }
    }
  }

  private void selectOne() throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      times.add(launches.selectOne());
    }
    printTimes("planwalk run 'SELECT 1', ms", times);
  }

  private void starts(List<String> size) throws IOException, InterruptedException {
    leaveAWindow(size);
    List<Figures> planwalk = new ArrayList<>();
    List<Figures> empty = new ArrayList<>();
    List<Figures> cachedEmpty = new ArrayList<>();
    for (int run = 0; run < runs; run++) {
      cachedEmpty.add(launches.cachedEmpty(size));
      empty.add(launches.empty(size));
      planwalk.add(launches.planwalk(size));
    }
    List<Double> first = all(planwalk, Frames.FIRST);
    printTimes("  first frame, ms", first);
    printTimes("  first picture, ms", all(planwalk, Student.PICTURE));
    printBeside("an empty window with no cache", all(empty, Frames.FIRST), first);
    printBeside("an empty window with its own cache", all(cachedEmpty, Frames.FIRST), first);
  }

  /** Each query is the first of a fresh JVM, and a later one in the others. */
  private void walks(List<String> size, List<String> queries)
      throws IOException, InterruptedException {
    List<Figures> sessions = new ArrayList<>();
    for (String first : queries) {
      leaveAWindow(size);
      List<String> order = new ArrayList<>(QUERIES);
      Collections.rotate(order, -order.indexOf(first));
      Stream<String> scripts = order.stream().map(WindowTimes::script);
      sessions.add(launches.planwalk(Stream.concat(size.stream(), scripts).toList()));
    }
    if (!sessions.isEmpty()) {
      printTimes(
          "  Ctrl+Enter to the scene, first query, ms",
          sessions.stream().map(it -> it.only(Student.QUERY)).toList());
      printTimes(
          "  Ctrl+Enter to the scene, later queries, ms",
          sessions.stream().flatMap(it -> it.all(Student.QUERY).stream().skip(1)).toList());
      printTimes("  a step, ms", all(sessions, Student.STEP));
      List<Double> rates = all(sessions, Student.RATE);
      print("  animation, frames a second", median(rates), Collections.min(rates));
    }
  }

  /** The next window opens at this size, on the first example. */
  private void leaveAWindow(List<String> size) throws IOException, InterruptedException {
    launches.forget();
    launches.planwalk(size);
  }

  /** The example's query, under its own settings and none of the others'. */
  private static String script(String name) {
    Stream<String> resets =
        QUERIES.stream()
            .flatMap(it -> example(it).settings().keySet().stream())
            .distinct()
            .map("RESET %s;"::formatted);
    Stream<String> sets =
        example(name).settings().entrySet().stream()
            .map(it -> "SET %s = %s;".formatted(it.getKey(), it.getValue()));
    return Stream.concat(resets, sets).collect(joining(" ", "", "\n")) + example(name).sql();
  }

  private static Example example(String word) {
    return Examples.of("university").stream()
        .filter(it -> it.title().toLowerCase(Locale.ROOT).contains(word))
        .findFirst()
        .orElseThrow();
  }

  private static List<Double> all(List<Figures> launches, String name) {
    return launches.stream().flatMap(it -> it.all(name).stream()).toList();
  }

  private static void printBeside(String other, List<Double> its, List<Double> ours) {
    printTimes("  " + other + ", ms", its);
    System.out.printf(Locale.ROOT, "%-50s%9.2f%n", "    ours over its", median(ours) / median(its));
  }

  private static void printTimes(String label, List<Double> times) {
    print(label, median(times), Collections.max(times));
  }

  private static void print(String label, double median, double worst) {
    System.out.printf(Locale.ROOT, "%-50s%9.1f%9.1f%n", label, median, worst);
  }

  private static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
  }
}
