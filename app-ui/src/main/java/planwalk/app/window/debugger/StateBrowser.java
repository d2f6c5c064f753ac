package planwalk.app.window.debugger;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.model.Worker;
import planwalk.executor.Result;
import planwalk.executor.trace.Store;
import planwalk.planner.debug.RunState;
import planwalk.planner.debug.RunState.Content;
import planwalk.planner.outline.Outline;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.story.WorkerNames;

/** What the engine holds at the moment on show. While it is open, it follows every step. */
public final class StateBrowser {
  /**
   * Something to look into.
   *
   * @param owner its operator, and on several workers its worker
   * @param content empty for the counters
   */
  public record Entry(String name, String owner, String size, Optional<Content> content) {}

  private static final Entry COUNTERS =
      new Entry("Counters", "The run so far", "", Optional.empty());

  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ObjectProperty<List<Entry>> entries = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Optional<Entry>> chosen =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Sheet> sheet = new SimpleObjectProperty<>(Sheet.EMPTY);
  private final StringProperty note = new SimpleStringProperty("");
  private final Navigator navigator;
  private final Worker worker;
  private @Nullable RunState state;

  /** What the user last picked, to pick again at other moments. */
  private @Nullable Entry preferred;

  StateBrowser(Navigator navigator, Executor windowThread) {
    this.navigator = navigator;
    this.worker =
        new Worker(
            windowThread, error -> clear("The run could not be replayed: " + error.getMessage()));
    navigator
        .site()
        .subscribe(
            (before, now) -> {
              if (open.get()
                  && before.filter(Site::isInRun).isPresent()
                  && now.filter(it -> !it.isInRun()).isPresent()) {
                toggle(); // It would be empty, and hide the other stage's picture.
              } else if (!before.map(Site::map).equals(now.map(Site::map))
                  || !before.map(Site::tick).equals(now.map(Site::tick))) {
                read();
              }
            });
  }

  public ObservableValue<Boolean> isOpen() {
    return open;
  }

  public ObservableValue<List<Entry>> entries() {
    return entries;
  }

  public ObservableValue<Optional<Entry>> chosen() {
    return chosen;
  }

  public ObservableValue<Sheet> sheet() {
    return sheet;
  }

  /** Which event this is, or why there is nothing to see. */
  public ObservableValue<String> note() {
    return note;
  }

  /** Whether what is on show is about to be replaced. */
  public ObservableValue<Boolean> isStale() {
    return worker.activity().isNotEmpty();
  }

  public void toggle() {
    open.set(!open.get());
    clear("");
    read();
  }

  public void choose(Entry entry) {
    preferred = entry;
    show(entry);
    if (entry.content.filter(it -> it.rows().isEmpty() && !it.isTooLarge()).isPresent()) {
      read();
    }
  }

  /** Goes round the entries. */
  public void chooseNext() {
    List<Entry> all = entries.get();
    if (!open.get()) {
      toggle();
    } else if (!all.isEmpty()) {
      choose(all.get((chosen.get().map(all::indexOf).orElse(-1) + 1) % all.size()));
    }
  }

  private void read() {
    worker.drop();
    Site here = navigator.site().getValue().filter(Site::isInRun).orElse(null);
    if (!open.get() || here == null) {
      clear("Nothing has run yet. Press 3 for the Run stage.");
      return;
    }
    Walk walk = here.map().timeline.walk();
    long tick = Math.min(here.tick(), here.map().ticks() - 1);
    Optional<Content> wanted = Optional.ofNullable(preferred).flatMap(Entry::content);
    note.set("Replaying the run…");
    worker.start(
        "Replaying the run",
        cancellation ->
            RunState.at(
                tick, walk, it -> wanted.filter(it::isSameStoreAs).isPresent(), cancellation),
        found ->
            found.ifPresentOrElse(
                it -> show(it, here), () -> clear("The run ended before its first event.")));
  }

  private void show(RunState found, Site site) {
    state = found;
    Outline plan = Navigator.plan(site);
    List<Entry> all =
        Stream.concat(found.contents().stream().map(it -> entry(it, plan)), Stream.of(COUNTERS))
            .toList();
    entries.set(all);
    note.set(
        "Event %s of %s"
            .formatted(Words.number(found.tick() + 1), Words.number(site.map().ticks())));
    Entry same = all.stream().filter(this::isPreferred).findFirst().orElse(all.getFirst());
    Entry kept = preferred;
    choose(same);
    if (!worker.isBusy()) {
      preferred = kept;
    }
  }

  private boolean isPreferred(Entry entry) {
    Entry wanted = preferred;
    return wanted != null
        && wanted.name.equals(entry.name)
        && wanted.owner.equals(entry.owner)
        && wanted
            .content
            .map(it -> it.store().node())
            .equals(entry.content.map(it -> it.store().node()));
  }

  private void show(Entry entry) {
    chosen.set(Optional.of(entry));
    RunState now = state;
    Outline plan = navigator.site().getValue().map(Navigator::plan).orElse(null);
    if (entry.content.isEmpty() && now != null && plan != null) {
      sheet.set(CounterSheet.of(now.counters(), plan));
      return;
    }
    sheet.set(
        entry.content.flatMap(Content::rows).map(rows -> sheet(entry, rows)).orElse(Sheet.EMPTY));
    if (entry.content.filter(Content::isTooLarge).isPresent()) {
      note.set("This file is too large to read into memory.");
    }
  }

  private static Sheet sheet(Entry entry, Result rows) {
    return new Sheet(
        entry.name,
        entry.size,
        "",
        rows.fields(),
        0,
        rows.rowCount(),
        rows::row,
        new Sheet.OfNode());
  }

  private static Entry entry(Content content, Outline plan) {
    String operator =
        plan.find(content.store().node())
            .map(it -> (it.title() + " " + it.detail()).strip())
            .orElse("The plan");
    String owner =
        content.task().onWorker()
            ? WorkerNames.title(content.task().worker()) + " · " + operator
            : operator;
    String size =
        Words.count(content.rowCount(), "row")
            + (content.store().kind() == Store.Kind.SPILL_FILE ? " on disk" : "");
    return new Entry(content.store().name(), owner, size, Optional.of(content));
  }

  private void clear(String why) {
    state = null;
    entries.set(List.of());
    chosen.set(Optional.empty());
    sheet.set(Sheet.EMPTY);
    note.set(why);
  }
}
