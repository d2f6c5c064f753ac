package planwalk.app.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planwalk.app.saved.KeptTables;
import planwalk.app.saved.Position;
import planwalk.lessons.Examples;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.settings.Circumstances;
import planwalk.planner.settings.Settings;
import planwalk.visualizer.timeline.Moment;

/**
 * What the window remembers, field for field: docs/window-state.md describes it.
 *
 * @param currentTab counted from 0
 * @param history the latest first
 * @param notes absent if there are none
 */
public record WindowState(
    Appearance appearance,
    List<Tab> tabs,
    int currentTab,
    List<Data> datasets,
    List<Past> history,
    Optional<List<KeptNote>> notes) {
  public static final int LONGEST_HISTORY = 200;
  public static final WindowState FRESH =
      new WindowState(Appearance.FRESH, List.of(), 0, List.of(), List.of(), Optional.empty());

  public WindowState {
    notes = notes.filter(all -> !all.isEmpty());
    Set<String> names = datasets.stream().map(Data::name).collect(Collectors.toSet());
    if (names.size() < datasets.size()) {
      throw new IllegalArgumentException("two datasets have the same name");
    } else if (!tabs.stream().allMatch(tab -> names.contains(tab.dataset))) {
      throw new IllegalArgumentException("a tab's dataset is not listed");
    } else if (currentTab < 0 || currentTab >= Math.max(1, tabs.size())) {
      throw new IllegalArgumentException("there is no tab " + currentTab);
    }
  }

  /** A tab, on the dataset of that name. */
  public record Tab(String dataset, Work work, List<Breakpoint> breakpoints) {}

  /**
   * What was being done with a dataset.
   *
   * @param settings those that differ from Planwalk's defaults
   * @param walk nothing if no query had finished, so one that hangs is not started again
   */
  public record Work(String text, Map<String, String> settings, Optional<Walked> walk) {
    public Work {
      requireValid(settings);
    }
  }

  /** A place in the walk of a script's last query. No other statement of it is run again. */
  public record Walked(String script, Moment moment) {}

  /**
   * A dataset.
   *
   * @param name the one in the menu
   * @param basis the one that it was loaded under, which decides its examples
   * @param defaults the settings that RESET returns to
   * @param circumstances those of a saved walk
   * @param contents nothing for a bundled dataset that is unchanged
   * @param left what choosing it in the menu brings back
   */
  public record Data(
      String name,
      String basis,
      String credit,
      Map<String, String> defaults,
      Optional<Circumstances> circumstances,
      Optional<KeptTables> contents,
      Work left) {
    public Data {
      requireValid(defaults);
    }

    Data named(String other) {
      return new Data(other, basis, credit, defaults, circumstances, contents, left);
    }
  }

  /**
   * A note on a query, which shows in any tab that walks it.
   *
   * @param unsavedOn the dataset that it was written on, unless it is in a saved walk
   */
  public record KeptNote(String query, Position position, String text, Optional<String> unsavedOn) {
    KeptNote on(Map<String, String> renamed) {
      return new KeptNote(
          query, position, text, unsavedOn.map(name -> renamed.getOrDefault(name, name)));
    }
  }

  /** A text that was run, or that left the editor. */
  public record Past(String text, String dataset, long epochSecond) {}

  /** The latest of each text, as far as there is room. */
  public static List<Past> latest(Stream<Past> history) {
    Set<String> seen = new HashSet<>();
    return history
        .sorted(Comparator.comparingLong(Past::epochSecond).reversed())
        .filter(it -> seen.add(it.text.strip()))
        .limit(LONGEST_HISTORY)
        .toList();
  }

  /** The name itself if it is free, or else such as "university 2". */
  public static String freeName(String name, Predicate<String> isTaken) {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> number == 1 ? name : name + " " + number)
        .filter(isTaken.negate())
        .findFirst()
        .orElseThrow();
  }

  /** Whether a text is the user's own, and so would be missed. */
  public static boolean isOwn(String text, String dataset) {
    return !text.isBlank()
        && Examples.of(dataset).stream().noneMatch(it -> it.sql().strip().equals(text.strip()));
  }

  /** This state, and after its own whatever another window had that it lacks. */
  WindowState joinedBy(WindowState other) {
    Map<String, Data> allData = new LinkedHashMap<>();
    datasets.forEach(data -> allData.put(data.name, data));
    List<Tab> allTabs = new ArrayList<>(tabs);
    Map<String, String> renamed = new HashMap<>();
    List<Tab> own =
        other.tabs.stream()
            .filter(it -> isOwn(it.work.text, it.dataset) || !it.breakpoints.isEmpty())
            .toList();
    for (Data data : other.datasets) {
      if (data.contents.isPresent() || own.stream().anyMatch(it -> it.dataset.equals(data.name))) {
        String name =
            freeName(
                data.name, it -> allData.containsKey(it) && !hasSameTables(allData.get(it), data));
        allData.putIfAbsent(name, data.named(name));
        renamed.put(data.name, name);
      }
    }
    for (Tab tab : own) {
      String name = renamed.getOrDefault(tab.dataset, tab.dataset);
      if (allTabs.stream()
          .noneMatch(it -> it.dataset.equals(name) && it.work.text.equals(tab.work.text))) {
        allTabs.add(new Tab(name, tab.work, tab.breakpoints));
      }
    }
    Stream<KeptNote> otherNotes = other.notes.orElse(List.of()).stream().map(it -> it.on(renamed));
    return new WindowState(
        appearance.equals(Appearance.FRESH) ? other.appearance : appearance,
        allTabs,
        currentTab,
        List.copyOf(allData.values()),
        latest(Stream.concat(history.stream(), other.history.stream())),
        Optional.of(
            Stream.concat(notes.orElse(List.of()).stream(), otherNotes).distinct().toList()));
  }

  /** As it stands until the tab in front has been walked again, which may never end. */
  WindowState beforeWalking() {
    List<Tab> all = new ArrayList<>(tabs);
    if (!all.isEmpty()) {
      Tab front = all.get(currentTab);
      Work work = new Work(front.work.text, front.work.settings, Optional.empty());
      all.set(currentTab, new Tab(front.dataset, work, front.breakpoints));
    }
    return new WindowState(appearance, all, currentTab, datasets, history, notes);
  }

  private static boolean hasSameTables(Data a, Data b) {
    return a.basis.equals(b.basis) && a.contents.equals(b.contents);
  }

  private static void requireValid(Map<String, String> settings) {
    var _ = Settings.DEFAULTS.with(settings);
  }
}
