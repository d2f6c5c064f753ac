package planwalk.visualizer.listing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.planner.outline.Outline;
import planwalk.planner.print.Listing;
import planwalk.visualizer.scene.TextStyle;

/** Breaks a listing into rows that fit a width, and finds the source of its correlated columns. */
final class Typesetter {
  /** Deep indentation shrinks, so that it leaves most of a row to the text. */
  private static final double MOST_INDENT_SHARE = 0.4;

  private static final int HANGING_SPACES = 3;

  private final Map<Integer, List<Outline.OuterRead>> readsByNode = new HashMap<>();
  private final double size;
  private final double width;

  Typesetter(Outline plan, double size, double width) {
    plan.nodes().forEach(node -> readsByNode.put(node.id(), node.outerReads()));
    this.size = size;
    this.width = width;
  }

  List<Row> set(Listing listing) {
    double space = TextStyle.CODE.sized(size).advance(' ');
    int deepest = listing.lines().stream().mapToInt(Typesetter::depth).max().orElse(0);
    double step = Math.min(space, MOST_INDENT_SHARE * width / Math.max(1, deepest));
    List<Row> rows = new ArrayList<>();
    for (Listing.Line line : listing.lines()) {
      List<Cell> rest = trimmed(cells(line));
      boolean continues = false;
      while (!rest.isEmpty()) {
        double indent = depth(line) * step + (continues ? HANGING_SPACES * space : 0);
        int end = breakPoint(rest, width - indent);
        rows.add(new Row(indent, trimmed(rest.subList(0, end)), continues));
        rest = trimmed(rest.subList(end, rest.size()));
        continues = true;
      }
    }
    return rows;
  }

  private static int depth(Listing.Line line) {
    String text = line.text();
    return text.length() - text.stripLeading().length();
  }

  /** How many cells go on the row: up to a comma or a keyword if one is near, or else a space. */
  private int breakPoint(List<Cell> cells, double room) {
    int fitting = 0;
    for (double used = 0; fitting < cells.size(); fitting++) {
      used += cells.get(fitting).width(size);
      if (used > room) {
        break;
      }
    }
    if (fitting == cells.size()) {
      return fitting;
    }
    int[] spaces = IntStream.rangeClosed(1, fitting).filter(i -> cells.get(i).isSpace()).toArray();
    int earliest = fitting / 3;
    return Arrays.stream(spaces)
        .filter(i -> i > earliest && endsPhrase(cells, i))
        .max()
        .orElse(Arrays.stream(spaces).max().orElse(Math.max(1, fitting)));
  }

  private static boolean endsPhrase(List<Cell> cells, int space) {
    return cells.get(space - 1).codePoint() == ','
        || Cell.text(cells.subList(space, Math.min(cells.size(), space + 5)))
            .matches(" (AND|OR) .*");
  }

  private static List<Cell> trimmed(List<Cell> cells) {
    int start = 0;
    int end = cells.size();
    while (start < end && cells.get(start).isSpace()) {
      start++;
    }
    while (start < end && cells.get(end - 1).isSpace()) {
      end--;
    }
    return cells.subList(start, end);
  }

  private List<Cell> cells(Listing.Line line) {
    List<Cell> cells = new ArrayList<>();
    for (Listing.Run run : line.runs()) {
      int source = run.style() == Listing.Style.CORRELATED ? source(run) : Listing.NO_NODE;
      cells.addAll(Cell.of(run, source));
    }
    return cells;
  }

  /** SQL may rename a column's table, so this tries its whole label, its name, and then any. */
  private int source(Listing.Run column) {
    List<Outline.OuterRead> reads = readsByNode.getOrDefault(column.node(), List.of());
    String label = column.text();
    return Stream.of(label, label.substring(Math.max(0, label.lastIndexOf('.'))), "")
        .map(
            ending ->
                reads.stream()
                    .filter(read -> read.column().endsWith(ending))
                    .map(Outline.OuterRead::source)
                    .distinct()
                    .toList())
        .filter(sources -> sources.size() == 1)
        .map(List::getFirst)
        .findFirst()
        .orElse(Listing.NO_NODE);
  }
}
