package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.visualizer.run.snapshot.View;

/** An algorithm in pseudocode, with the acts that each line stands for. */
public record Routine(String name, List<Line> lines) {
  public static final Routine NONE = named("");

  /** At most 39 characters, which is what a picture has room for. */
  public record Line(String text, List<Act> acts) {}

  public static Routine named(String name) {
    return new Routine(name, List.of());
  }

  public Routine line(String text, Act... acts) {
    Line line = new Line(text, List.of(acts));
    return new Routine(name, Stream.concat(lines.stream(), Stream.of(line)).toList());
  }

  public Routine lineIf(boolean needed, String text, Act... acts) {
    return needed ? line(text, acts) : this;
  }

  /** The same, with one act lighting the line of another. */
  public Routine moving(Act act, Act to) {
    List<Line> moved = new ArrayList<>();
    for (Line line : lines) {
      List<Act> acts = new ArrayList<>(line.acts());
      acts.remove(act);
      if (line.acts().contains(to)) {
        acts.add(act);
      }
      moved.add(new Line(line.text(), List.copyOf(acts)));
    }
    return new Routine(name, List.copyOf(moved));
  }

  View.Pseudocode at(Act act) {
    int lit =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).acts().contains(act))
            .findFirst()
            .orElse(-1);
    return new View.Pseudocode(name, lines.stream().map(Line::text).toList(), lit);
  }
}
