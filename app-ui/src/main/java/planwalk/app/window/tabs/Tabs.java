package planwalk.app.window.tabs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.state.WindowState;
import planwalk.app.state.WindowState.Past;
import planwalk.app.window.debugger.Breakpoints;
import planwalk.app.window.model.Database;
import planwalk.app.window.model.Visit;
import planwalk.app.window.model.Workbench;
import planwalk.planner.debug.Breakpoint;

/** The window's tabs. The one in front is in the workbench, and the rest wait as they were left. */
public final class Tabs {
  private static final int MOST_TABS = 20;

  /** A tab. Its number lasts as long as it does, and is not its place. */
  record Tab(int number, Visit visit, List<Breakpoint> breakpoints) {}

  /** What the strip shows of a tab. */
  public record Heading(String title, String dataset, boolean isInFront) {}

  private final Workbench workbench;
  private final Breakpoints breakpoints;
  private final History history = new History();
  private final List<Tab> tabs = new ArrayList<>();
  private final ObjectProperty<List<Heading>> headings = new SimpleObjectProperty<>(List.of());
  private int front;
  private int lastNumber;

  public Tabs(Workbench workbench, Breakpoints breakpoints) {
    this.workbench = workbench;
    this.breakpoints = breakpoints;
    tabs.add(new Tab(lastNumber, workbench.own(), List.of()));
    workbench.shelf().protect(this::isInAnotherTab);
    workbench
        .draft()
        .setOnWorthKeeping(
            text -> {
              if (!workbench.isLent()) {
                history.add(text, workbench.dataset().getValue());
              }
            });
    workbench.draft().text().subscribe(this::refresh);
    workbench.dataset().subscribe(_ -> refresh());
  }

  public ObservableValue<List<Heading>> headings() {
    return headings;
  }

  public History history() {
    return history;
  }

  /** Whether some tab last ran this query, with or without EXPLAIN, or has it for its text. */
  public boolean hasQuery(String query) {
    return all().stream()
        .map(Tab::visit)
        .anyMatch(
            visit ->
                visit.text().strip().equals(query)
                    || visit.again().stream().anyMatch(it -> it.text().endsWith(query)));
  }

  /** Opens an empty tab on the same dataset and settings. */
  public void add() {
    Visit now = workbench.own();
    open(new Visit(now.database(), "", now.settings()));
  }

  /**
   * Puts an earlier text in the editor, or in a new tab if it is of another dataset. It runs
   * nothing.
   */
  public void recall(Past past) {
    Optional<Visit> other =
        workbench
            .shelf()
            .find(past.dataset())
            .filter(it -> !it.database().isEmpty() && !workbench.isLent())
            .filter(_ -> !past.dataset().equals(workbench.dataset().getValue()));
    if (other.isPresent()) {
      open(new Visit(other.get().database(), past.text(), other.get().settings()));
    } else {
      workbench.draft().write(past.text());
    }
  }

  public void turnTo(int index) {
    if (index != front && isFree()) {
      tabs.set(front, inFront());
      show(index);
    }
  }

  /** Goes round the tabs. */
  public void turn(int distance) {
    turnTo(Math.floorMod(front + distance, tabs.size()));
  }

  /** Closes the tab in front, unless it is the only one. Its text goes into the history. */
  public void close() {
    if (tabs.size() > 1 && isFree()) {
      history.add(workbench.own().text(), workbench.dataset().getValue());
      tabs.remove(front);
      show(Math.min(front, tabs.size() - 1));
    }
  }

  /**
   * Brings back a state's tabs.
   *
   * @param wantsNewTab whether something else is about to be opened, and needs a tab after them
   * @return whether one of them has been put in front
   */
  public boolean restore(WindowState state, boolean wantsNewTab) {
    history.restore(state.history());
    workbench.restore(state.datasets());
    Tab started = inFront();
    tabs.clear();
    Map<List<Object>, Integer> places = new HashMap<>();
    int wanted = 0;
    for (WindowState.Tab kept : state.tabs()) {
      Database database = workbench.shelf().find(kept.dataset()).orElseThrow().database();
      Tab tab = new Tab(++lastNumber, Visit.of(database, kept.work()), kept.breakpoints());
      // Each start from the same command line would otherwise leave one more.
      List<Object> content =
          List.of(database, kept.work().text(), kept.work().settings(), kept.breakpoints());
      int place = places.computeIfAbsent(content, _ -> tabs.size());
      boolean wasInFront = kept.equals(state.tabs().get(state.currentTab()));
      if (place == tabs.size()) {
        tabs.add(tab);
      } else if (wasInFront) {
        tabs.set(place, tab);
      }
      wanted = wasInFront ? place : wanted;
    }
    if (tabs.isEmpty() || wantsNewTab || !started.visit.text().isBlank()) {
      tabs.add(started);
      front = tabs.size() - 1;
      refresh();
      return false;
    }
    show(wanted);
    return true;
  }

  /** All of them as they are now. */
  List<Tab> all() {
    List<Tab> all = new ArrayList<>(tabs);
    all.set(front, inFront());
    return all;
  }

  int front() {
    return front;
  }

  private Tab inFront() {
    return new Tab(tabs.get(front).number, workbench.own(), breakpoints.all().getValue());
  }

  private void open(Visit visit) {
    if (tabs.size() >= MOST_TABS) {
      workbench.draft().say("There is room for " + MOST_TABS + " tabs. Close one first.");
    } else if (isFree()) {
      tabs.set(front, inFront());
      tabs.add(new Tab(++lastNumber, visit, List.of()));
      show(tabs.size() - 1);
    }
  }

  private void show(int index) {
    front = index;
    Tab tab = tabs.get(index);
    workbench.turnTo(tab.number, tab.visit);
    breakpoints.replaceAll(tab.breakpoints);
    refresh();
  }

  private boolean isFree() {
    if (workbench.isLent()) {
      workbench.draft().say("Your tabs come back when you close the lesson.");
    }
    return !workbench.isLent();
  }

  private boolean isInAnotherTab(Database database) {
    return IntStream.range(0, tabs.size())
        .anyMatch(i -> i != front && tabs.get(i).visit.database().equals(database));
  }

  private void refresh() {
    List<Heading> shown = new ArrayList<>();
    for (Tab tab : all()) {
      String dataset = tab.visit.database().name();
      shown.add(new Heading(Titles.of(tab.visit.text(), dataset), dataset, shown.size() == front));
    }
    if (!shown.equals(headings.get())) {
      headings.set(shown);
    }
  }
}
