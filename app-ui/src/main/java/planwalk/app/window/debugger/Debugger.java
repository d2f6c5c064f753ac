package planwalk.app.window.debugger;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.model.Aside;
import planwalk.app.window.model.Panels;
import planwalk.app.window.model.Playback;
import planwalk.app.window.model.Player;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.model.Worker;
import planwalk.app.window.model.Zoomer;
import planwalk.executor.error.SqlException;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.debug.Hit;
import planwalk.planner.debug.Hits;
import planwalk.planner.debug.OperatorName;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.story.WorkerNames;

/** Debugs the run on show like a program. Its searches hold nothing else up. */
public final class Debugger {
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final StringProperty message = new SimpleStringProperty("");
  private final Navigator navigator;
  private final Worker stepping;
  private final Breakpoints breakpoints;
  private final Stepper stepper;
  private final Stops stops;
  private final StateBrowser state;
  private final ObservableValue<String> status;
  private final ObservableValue<Set<Integer>> marks;
  private final ObservableValue<String> focus;

  public Debugger(Viewer viewer, Executor windowThread) {
    Consumer<SqlException> onFailure =
        error -> say("The run could not be replayed: " + error.getMessage());
    navigator = new Navigator(viewer);
    navigator.site().subscribe(_ -> message.set(""));
    stepping = new Worker(windowThread, onFailure);
    breakpoints = new Breakpoints(navigator.walk(), new Worker(windowThread, onFailure));
    stepper = new Stepper(navigator, stepping, this::say);
    stops = new Stops(navigator, breakpoints, viewer.player(), windowThread, this::say);
    state = new StateBrowser(navigator, windowThread);
    shareThePicturesPlace(viewer.panels());
    status =
        Bindings.createStringBinding(
            this::describe, message, stops.current(), stepping.activity(), breakpoints.hits());
    ObservableValue<Player> player = viewer.player();
    marks =
        Bindings.createObjectBinding(
            () -> marksFor(player.getValue()), player, navigator.site(), breakpoints.hits());
    focus =
        Bindings.createStringBinding(
            () -> navigator.focus().map(Outline::title).orElse(""),
            navigator.site(),
            viewer.playback().place());
  }

  /**
   * Whichever was opened last is on show. A zoom is a place in the run, so the state follows it.
   */
  private void shareThePicturesPlace(Panels panels) {
    ObservableValue<Optional<Aside>> rival =
        panels.aside().map(now -> now.filter(it -> !(it instanceof Aside.Zoomed)));
    rival.subscribe(
        now -> {
          if (now.isPresent() && state.isOpen().getValue()) {
            state.toggle();
          }
        });
    state
        .isOpen()
        .subscribe(
            isOpen -> {
              if (isOpen && rival.getValue().isPresent()) {
                panels.closeAside();
              }
            });
  }

  public Breakpoints breakpoints() {
    return breakpoints;
  }

  public Stepper stepper() {
    return stepper;
  }

  public Stops stops() {
    return stops;
  }

  public StateBrowser state() {
    return state;
  }

  /** Whether its panel is on show. */
  public BooleanProperty open() {
    return open;
  }

  /** Why the run has stopped here, or why it has not moved; or nothing. */
  public ObservableValue<String> status() {
    return status;
  }

  /** The scrubber's steps at which a breakpoint is hit. */
  public ObservableValue<Set<Integer>> marks() {
    return marks;
  }

  /** The title of the selected operator, or else of the one at work; or nothing. */
  public ObservableValue<String> focus() {
    return focus;
  }

  /** Sets or removes a breakpoint on the operator in focus. */
  public void toggleOperator() {
    focusedOperator()
        .ifPresentOrElse(
            name -> breakpoints.toggle(new Breakpoint.OnOperator(name)),
            () -> say("Select an operator of the plan that runs, with N or a click."));
    open.set(true);
  }

  /** Says whether the condition was added. */
  public boolean addCondition(String text, boolean onlyAtFocus) {
    return breakpoints.addCondition(text, focusedOperator().filter(_ -> onlyAtFocus));
  }

  /**
   * Cancels what the user waits for, or closes the engine's state. Says whether there was either.
   */
  public boolean back() {
    message.set("");
    if (stepping.isBusy()) {
      stepping.drop();
    } else if (stops.cancel()) {
      say("The search was cancelled.");
    } else if (state.isOpen().getValue()) {
      state.toggle();
    } else {
      return false;
    }
    return true;
  }

  private Optional<OperatorName> focusedOperator() {
    return navigator
        .focus()
        .flatMap(
            node ->
                navigator.site().getValue().map(it -> OperatorName.of(Navigator.plan(it), node)));
  }

  /** Any stop and any refusal is explained in the panel. */
  private void say(String sentence) {
    message.set(sentence);
    open.set(true);
  }

  private String describe() {
    if (stepping.isBusy()) {
      return stepping.activity().get() + "…  (Esc cancels)";
    }
    return message.get().isEmpty()
        ? stops.current().getValue().map(this::describe).orElse("")
        : message.get();
  }

  private String describe(Hit hit) {
    String total =
        breakpoints.hits().getValue().map(it -> " of " + Words.number(it.total())).orElse("");
    String operator =
        navigator
            .site()
            .getValue()
            .flatMap(site -> Navigator.plan(site).find(hit.node()))
            .filter(_ -> !(hit.trigger() instanceof Breakpoint.OnOperator))
            .map(node -> (hit.isAboutARow() ? ", leaving " : ", at ") + node.title())
            .orElse("");
    String worker =
        hit.task().onWorker() ? " (" + WorkerNames.title(hit.task().worker()) + ")" : "";
    String what =
        hit.trigger() instanceof Breakpoint.OnRows it
            ? it.condition()
            : breakpoints.label(hit.trigger());
    return "Hit " + Words.number(hit.number()) + total + ": " + what + operator + worker + ".";
  }

  private Set<Integer> marksFor(Player player) {
    Site site = navigator.site().getValue().filter(Site::isInRun).orElse(null);
    if (site == null || !(player instanceof Playback || player instanceof Zoomer)) {
      return Set.of();
    }
    Optional<Magnifier> zoomed = site.zoom().flatMap(_ -> site.map().timeline.magnifier());
    Hits hits = breakpoints.hits().getValue().orElse(Hits.NONE);
    return hits.landmarks().stream()
        .map(
            tick ->
                zoomed
                    .map(it -> Math.min(it.positionOf(tick), it.positions() - 1))
                    .orElseGet(() -> site.map().stepOf(tick)))
        .collect(Collectors.toSet());
  }
}
