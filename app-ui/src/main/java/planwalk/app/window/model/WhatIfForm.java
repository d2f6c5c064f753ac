package planwalk.app.window.model;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.logical.Plan;
import planwalk.planner.pin.Pin;
import planwalk.planner.session.Script;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Choice;
import planwalk.planner.whatif.Tweak;
import planwalk.planner.whatif.WhatIf;
import planwalk.planner.whatif.WhatIfSql;
import planwalk.visualizer.timeline.Stage;
import planwalk.visualizer.timeline.Timeline;
import planwalk.visualizer.whatif.Supposed;

/**
 * "What if": each change is planned and run, and its walk takes the place of the query's own. A
 * change that cannot be had is refused, and leaves the others as they were.
 */
public final class WhatIfForm {
  private final ObjectProperty<Optional<Supposed>> supposed =
      new SimpleObjectProperty<>(Optional.empty());
  private final StringProperty problem = new SimpleStringProperty("");
  private final Playback playback;
  private final Panels panels;
  private final Worker worker;
  private final Comparer comparer;
  private final Consumer<Timeline> show;
  private Settings defaults = Settings.DEFAULTS;

  WhatIfForm(
      Playback playback, Panels panels, Worker worker, Comparer comparer, Consumer<Timeline> show) {
    this.playback = playback;
    this.panels = panels;
    this.worker = worker;
    this.comparer = comparer;
    this.show = show;
  }

  /** Empty until there is a walk. */
  public ObservableValue<Optional<Supposed>> supposed() {
    return supposed;
  }

  public ObservableValue<List<Tweak>> tweaks() {
    return supposed.map(now -> now.map(it -> it.whatIf().tweaks()).orElse(List.of()));
  }

  /** Why the last change was refused, or nothing. */
  public ObservableValue<String> problem() {
    return problem;
  }

  /** Opens the form on the join that the moment is about, or closes it. */
  public void toggle() {
    if (panels.aside(Aside.WhatIf.class).getValue().isPresent()) {
      panels.closeAside();
      return;
    }
    playback.stopWatching();
    Place place = playback.place().getValue().orElse(null);
    if (place != null) {
      if (place.moment().stage() != Stage.CHOOSE) {
        playback.enter(Stage.CHOOSE);
      }
      playback.pause();
      problem.set("");
      supposed
          .get()
          .ifPresent(
              now -> open(now.selecting(place.caption().nodeId()).selecting(place.selectedNode())));
    }
  }

  /** Turns to a join of the plan. Any other node is ignored. */
  public void select(int nodeId) {
    problem.set("");
    supposed.get().ifPresent(now -> open(now.selecting(nodeId)));
  }

  public void setFrames(String bufferPages) {
    change(whatIf -> whatIf.withFrames(bufferPages));
  }

  public void addIndex(Tweak.NewIndex index) {
    change(whatIf -> whatIf.withIndex(index));
  }

  /** Opens the form on a join, and adds the index that it lacks. */
  void addIndexFor(int nodeId, Tweak.NewIndex index) {
    playback.pause();
    select(nodeId);
    addIndex(index);
  }

  public void pin(JoinAlgorithm algorithm) {
    changeJoin((now, join) -> now.whatIf().pinning(now.chosen(), join, algorithm));
  }

  /** Has the selected join hold the side that it streams now. */
  public void swap() {
    changeJoin(
        (now, join) -> {
          Choice.Candidate winner = now.join().orElseThrow().winner();
          // Left free, the algorithm would often change too, and hide what the swap does.
          return now.whatIf()
              .pinning(now.chosen(), join, winner.algorithm())
              .holding(now.chosen(), join, winner.held().other());
        });
  }

  public void remove(Tweak tweak) {
    change(whatIf -> whatIf.without(tweak));
  }

  public void removeAll() {
    change(whatIf -> new WhatIf(whatIf.original(), whatIf.catalog(), whatIf.query()));
  }

  /** Sets the plan on show beside the one that was chosen. */
  public void compareWithOriginal() {
    supposed
        .get()
        .ifPresent(now -> comparer.compare(now.whatIf().original(), now.timeline().walk()));
  }

  /** A script that gives the plan on show, in a fresh session on the same data. */
  public Optional<String> script() {
    return script(defaults).map(script -> script + ";\n");
  }

  /** The statements that take the query's place in the text, as they lie in the new text. */
  Optional<List<Statement>> applied() {
    return supposed
        .get()
        .map(Supposed::whatIf)
        .flatMap(
            whatIf -> script(whatIf.original().settings()).map(script -> inPlace(whatIf, script)));
  }

  private static List<Statement> inPlace(WhatIf whatIf, String script) {
    Span query = whatIf.query();
    String text =
        new StringBuilder(whatIf.original().sql())
            .replace(query.start(), query.end(), script)
            .toString();
    Span written = new Span(query.start(), query.start() + script.length());
    return Script.split(text).stream().filter(it -> written.contains(it.span().start())).toList();
  }

  private Optional<String> script(Settings from) {
    try {
      return supposed.get().map(now -> new WhatIfSql(now.whatIf()).script(from));
    } catch (SqlException error) {
      refuse(error);
      return Optional.empty();
    }
  }

  void startFrom(Database.Walked walked, Settings datasetDefaults) {
    Timeline timeline = walked.timeline();
    defaults = datasetDefaults;
    supposed.set(
        Optional.of(
            Supposed.of(
                new WhatIf(timeline.walk(), walked.catalog(), walked.query().span()), timeline)));
  }

  void clear() {
    supposed.set(Optional.empty());
  }

  private void changeJoin(BiFunction<Supposed, Plan.Join, WhatIf> change) {
    supposed
        .get()
        .ifPresent(now -> now.joinNode().ifPresent(join -> change(_ -> change.apply(now, join))));
  }

  private void change(UnaryOperator<WhatIf> change) {
    Supposed before = supposed.get().orElse(null);
    if (before == null) {
      return;
    }
    worker.<Runnable>start(
        "Planning and running the change",
        cancellation -> {
          try {
            WhatIf changed = change.apply(before.whatIf());
            if (changed.tweaks().equals(before.whatIf().tweaks())) {
              return () -> problem.set("");
            }
            Supposed after =
                before.then(changed, Timeline.of(changed.walk(cancellation), cancellation));
            return () -> accept(after);
          } catch (SqlException error) {
            return () -> refuse(error);
          }
        },
        Runnable::run);
  }

  private void accept(Supposed after) {
    problem.set("");
    show.accept(after.timeline());
    open(after);
  }

  private void refuse(SqlException error) {
    String why = error.getMessage().replace(Pin.REFUSAL, "");
    problem.set("Not possible: " + why + "." + error.hint().map(hint -> " " + hint).orElse(""));
  }

  private void open(Supposed now) {
    supposed.set(Optional.of(now));
    playback.select(now.selected());
    panels.open(new Aside.WhatIf(now.caption()));
  }
}
