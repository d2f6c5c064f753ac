package planwalk.visualizer.listing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import planwalk.planner.outline.Outline;
import planwalk.planner.print.Listing;
import planwalk.visualizer.scene.Text;
import planwalk.visualizer.scene.TextStyle;

/** Breaks a listing into rows that fit a width, and marks its correlated columns. */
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
            .matches(" (AND |OR |[∧∨]).*");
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
      String text = Text.printable(run.text());
      int[] sources = sources(run, text);
      for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
        cells.add(new Cell(text.codePointAt(i), run.style(), run.node(), sources[i]));
      }
    }
    return cells;
  }

  /** For each character of a run, its {@link Cell#source}. */
  private int[] sources(Listing.Run run, String text) {
    int[] sources = new int[text.length()];
    Arrays.fill(sources, Listing.NO_NODE);
    if (run.style() == Listing.Style.PLAIN) {
      for (Outline.OuterRead read : readsByNode.getOrDefault(run.node(), List.of())) {
        Pattern.compile("(?<![\\w.])" + Pattern.quote(read.column()) + "(?![\\w.])")
            .matcher(text)
            .results()
            .forEach(name -> Arrays.fill(sources, name.start(), name.end(), read.source()));
      }
    }
    return sources;
  }
}
