package planwalk.visualizer.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Target;
import planwalk.visualizer.scene.Text;

/**
 * What lets a tree's boxes be asked about.
 *
 * @param step the rewrite step whose plan the tree shows
 * @param predicates for a node's id, the text of each of its predicates in order
 */
public record Links(int step, IntFunction<List<String>> predicates) {
  /** A stretch of one line of a box, which is a predicate or part of one if it has a target. */
  record Piece(String text, Target.@Nullable Predicate target) {}

  /** Cuts the lines of a box wherever a predicate starts or ends. */
  List<List<Piece>> cut(Outline node, List<String> lines) {
    String detail = Text.printable(Words.abridged(node.detail(), Wording.LONGEST_DETAIL));
    int[] owners = owners(node, detail.length());
    List<List<Piece>> pieces = new ArrayList<>();
    int position = 0;
    for (String line : lines) {
      // Each line is the next stretch of the detail, but the last may end in an ellipsis.
      String kept = line.endsWith("…") ? line.substring(0, line.length() - 1) : line;
      int start = detail.indexOf(kept, position);
      if (start < 0 || kept.isEmpty()) {
        pieces.add(List.of(new Piece(line, null)));
        continue;
      }
      position = start + kept.length();
      pieces.add(cut(node.id(), line, Arrays.copyOfRange(owners, start, position)));
    }
    return pieces;
  }

  private List<Piece> cut(int nodeId, String line, int[] owners) {
    List<Piece> pieces = new ArrayList<>();
    int from = 0;
    for (int i = 1; i <= owners.length; i++) {
      if (i == owners.length || owners[i] != owners[from]) {
        String text = i == owners.length ? line.substring(from) : line.substring(from, i);
        int index = owners[from];
        pieces.add(new Piece(text, index < 0 ? null : new Target.Predicate(step, nodeId, index)));
        from = i;
      }
    }
    return pieces;
  }

  /** For each of the detail's first so many characters, the index of its predicate, or -1. */
  private int[] owners(Outline node, int length) {
    int[] owners = new int[length];
    Arrays.fill(owners, -1);
    List<String> texts = predicates.apply(node.id());
    for (int index = 0; index < texts.size(); index++) {
      String text = texts.get(index);
      int start = 0;
      while (start < length && (owners[start] >= 0 || !node.detail().startsWith(text, start))) {
        start++;
      }
      Arrays.fill(owners, start, Math.min(start + text.length(), length), index);
    }
    return owners;
  }
}
