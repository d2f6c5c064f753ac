package planwalk.app.window.debugger;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.model.Worker;
import planwalk.executor.error.SqlException;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.debug.Breakpoint.Trigger;
import planwalk.planner.debug.HitSearch;
import planwalk.planner.debug.Hits;
import planwalk.planner.debug.OperatorName;
import planwalk.planner.debug.RowCondition;
import planwalk.planner.debug.Spot;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Walk;

/** The user's breakpoints, and their hits in the run on show, which are found in the background. */
public final class Breakpoints {
  /**
   * A line of the list.
   *
   * @param note such as "3 hits"
   * @param problem why it may not stop where the user expects
   */
  public record Line(Breakpoint breakpoint, String label, String note, Optional<String> problem) {}

  private final ObjectProperty<List<Breakpoint>> all = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Optional<Hits>> hits =
      new SimpleObjectProperty<>(Optional.of(Hits.NONE));
  private final ObjectProperty<Optional<SqlException>> refusal =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObservableValue<Optional<Walk>> walk;
  private final ObservableValue<List<Line>> lines;
  private final Worker worker;

  Breakpoints(ObservableValue<Optional<Walk>> walk, Worker worker) {
    this.walk = walk;
    this.worker = worker;
    this.lines =
        Bindings.createObjectBinding(
            () -> all.get().stream().map(this::line).toList(), all, hits, walk, worker.activity());
    walk.subscribe(() -> searchAround(Spot.BEFORE_THE_RUN));
  }

  public ObservableValue<List<Breakpoint>> all() {
    return all;
  }

  public ObservableValue<List<Line>> lines() {
    return lines;
  }

  /** Why the last condition was not added. Its span points into that condition. */
  public ObservableValue<Optional<SqlException>> refusal() {
    return refusal;
  }

  /** The ids of the nodes that have a breakpoint of their own. */
  public ObservableValue<Set<Integer>> nodes() {
    return lines.map(
        now ->
            now.stream()
                .map(Line::breakpoint)
                .filter(Breakpoint::enabled)
                .flatMap(it -> operatorOf(it.trigger()).flatMap(this::find).stream())
                .map(Outline::id)
                .collect(Collectors.toSet()));
  }

  public void replaceAll(List<Breakpoint> wanted) {
    all.set(List.copyOf(wanted));
    searchAround(Spot.BEFORE_THE_RUN);
  }

  /** Adds a breakpoint, or removes it if it is there. */
  public void toggle(Trigger trigger) {
    if (all.get().stream().anyMatch(it -> it.trigger().equals(trigger))) {
      replaceAll(without(trigger).toList());
    } else {
      add(trigger);
    }
  }

  public void switchOnOrOff(Breakpoint chosen) {
    replaceAll(all.get().stream().map(it -> it.equals(chosen) ? it.toggled() : it).toList());
  }

  /** Adds a condition, and says whether it fits the plan on show. */
  public boolean addCondition(String text, Optional<OperatorName> operator) {
    try {
      // Checked as typed, so that an error's span fits the field.
      walk.getValue().ifPresent(it -> RowCondition.bind(it, new Breakpoint.OnRows(text, operator)));
    } catch (SqlException error) {
      refusal.set(Optional.of(error));
      return false;
    }
    forgetRefusal();
    add(new Breakpoint.OnRows(text.strip(), operator));
    return true;
  }

  public void forgetRefusal() {
    refusal.set(Optional.empty());
  }

  /** Empty until the search has ended. */
  ObservableValue<Optional<Hits>> hits() {
    return hits;
  }

  /** The hits, if they can answer for this spot. If not, a search is under way on return. */
  Optional<Hits> hitsCovering(Spot spot) {
    if (hits.get().filter(it -> it.covers(spot)).isEmpty() && !worker.isBusy()) {
      searchAround(spot);
    }
    return hits.get();
  }

  boolean anyIsOn() {
    return all.get().stream().anyMatch(Breakpoint::enabled);
  }

  /**
   * Ends the search, and says whether there was one. The next run to a breakpoint starts it again.
   */
  boolean stop() {
    return worker.drop();
  }

  String label(Trigger trigger) {
    return switch (trigger) {
      case Breakpoint.OnOperator it -> label(it.operator());
      case Breakpoint.OnIncident it -> it.incident().label();
      case Breakpoint.OnRows it ->
          it.condition() + it.operator().map(at -> " at " + label(at)).orElse("");
    };
  }

  private String label(OperatorName name) {
    String kind = name.category().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    return find(name)
        .map(node -> (node.title() + " " + node.detail()).strip())
        .orElse("The " + kind + " over " + String.join(", ", name.sources()));
  }

  private Line line(Breakpoint breakpoint) {
    Optional<Hits.Tally> tally = hits.get().map(it -> it.tallies().get(breakpoint.trigger()));
    String note =
        breakpoint.enabled()
            ? tally
                .map(it -> Words.count(it.hits(), "hit"))
                .orElse(worker.isBusy() ? "counting…" : "")
            : "off";
    return new Line(
        breakpoint, label(breakpoint.trigger()), note, tally.flatMap(Hits.Tally::problem));
  }

  private void add(Trigger trigger) {
    replaceAll(Stream.concat(without(trigger), Stream.of(Breakpoint.on(trigger))).toList());
  }

  private Stream<Breakpoint> without(Trigger trigger) {
    return all.get().stream().filter(it -> !it.trigger().equals(trigger));
  }

  private Optional<Outline> find(OperatorName name) {
    return walk.getValue().flatMap(it -> name.in(it.planning().outline()));
  }

  private static Optional<OperatorName> operatorOf(Trigger trigger) {
    return switch (trigger) {
      case Breakpoint.OnOperator it -> Optional.of(it.operator());
      case Breakpoint.OnRows it -> it.operator();
      case Breakpoint.OnIncident _ -> Optional.empty();
    };
  }

  private void searchAround(Spot spot) {
    Walk shown = walk.getValue().orElse(null);
    List<Breakpoint> wanted = all.get();
    if (shown == null || !anyIsOn()) {
      worker.drop();
      hits.set(Optional.of(Hits.NONE));
      return;
    }
    worker.start(
        "Searching the run",
        cancellation -> HitSearch.around(spot, shown, wanted, cancellation),
        found -> hits.set(Optional.of(found)));
    hits.set(Optional.empty());
  }
}
