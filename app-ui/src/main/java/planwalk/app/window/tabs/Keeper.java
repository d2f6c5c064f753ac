package planwalk.app.window.tabs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import planwalk.app.saved.Contents;
import planwalk.app.saved.KeptTables;
import planwalk.app.state.Appearance;
import planwalk.app.state.StateFolder;
import planwalk.app.state.WindowState;
import planwalk.app.state.WindowState.Data;
import planwalk.app.state.WindowState.KeptNote;
import planwalk.app.state.WindowState.Past;
import planwalk.app.state.WindowState.Work;
import planwalk.app.window.model.Database;
import planwalk.app.window.model.Visit;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.saved.Notes;
import planwalk.app.window.tabs.Tabs.Tab;

/**
 * Keeps the window's state on the disk. It looks twice a second and writes if anything differs, so
 * no kind of change can be overlooked. All reading and writing is on a thread of its own.
 */
public final class Keeper {
  private static final long PERIOD_MILLIS = 500;
  private static final long CLOSING_SECONDS = 10;

  private final Workbench workbench;
  private final Tabs tabs;
  private final Notes notes;
  private final StateFolder folder;
  private final Executor windowThread;
  private final KeptTables.Checksums checksums = new KeptTables.Checksums();
  private final StringProperty remark = new SimpleStringProperty("");
  private final ScheduledExecutorService disk =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("planwalk-keeper").daemon().factory());
  private final CompletableFuture<StateFolder.Found> found;

  /** Nothing until the state is restored: a write before that would lose it. */
  private @Nullable Supplier<Appearance> appearance;

  // Only the disk's thread uses these two.
  private @Nullable WindowState written;
  private String lastFailure = "";

  /** The window at one instant. Turning it into a state is slow work. */
  private record Snapshot(
      Appearance appearance,
      List<Tab> tabs,
      int front,
      List<Visit> datasets,
      List<Past> history,
      Supplier<List<KeptNote>> notes) {}

  /** Starts reading the folder at once. */
  public Keeper(
      Workbench workbench, Tabs tabs, Notes notes, StateFolder folder, Executor windowThread) {
    this.workbench = workbench;
    this.tabs = tabs;
    this.notes = notes;
    this.folder = folder;
    this.windowThread = windowThread;
    this.found = CompletableFuture.supplyAsync(folder::open, disk);
  }

  /** What the last windows left. It is completed on another thread. */
  public CompletableFuture<StateFolder.Found> found() {
    return found;
  }

  /** What the user should know about the files, or nothing. */
  public StringProperty remark() {
    return remark;
  }

  /** Brings back the notes, and from now on keeps them, the tabs and this appearance. */
  public void keep(Supplier<Appearance> looks) {
    appearance = looks;
    found.join().state().notes().ifPresent(notes::restore);
    remark.set(String.join(" ", found.join().remarks()));
    lookSoon();
  }

  /** Writes the state now, and lists the work that closing would lose all the same. */
  public List<Contents.Item> flush() {
    Snapshot now = snapshot().orElse(null);
    if (now == null) {
      return List.of();
    }
    try {
      return disk.submit(() -> write(now)).get(CLOSING_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      return List.of(everything("They could not be written in time."));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return List.of(everything("Writing them was interrupted."));
    }
  }

  /** Stops keeping, and leaves the file for the next window. */
  public void close() {
    appearance = null;
    if (!disk.isShutdown()) {
      disk.execute(folder::close);
      disk.shutdown();
    }
  }

  /** Whether it has let go of its file. */
  public boolean awaitClosing() throws InterruptedException {
    return disk.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
  }

  private void lookSoon() {
    if (!disk.isShutdown()) {
      var _ =
          disk.schedule(
              () -> windowThread.execute(this::look), PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }
  }

  /** The next look waits for this write, so a slow disk builds up no queue. */
  private void look() {
    snapshot()
        .ifPresent(
            now ->
                disk.execute(
                    () -> {
                      try {
                        write(now);
                      } finally {
                        windowThread.execute(this::lookSoon);
                      }
                    }));
  }

  private Optional<Snapshot> snapshot() {
    if (appearance == null) {
      return Optional.empty();
    }
    List<Tab> all = tabs.all();
    Tab front = all.get(tabs.front());
    if (workbench.isResuming()) {
      // If this walk never ends, the next start must not begin it again.
      Visit visit = front.visit();
      Visit unwalked = new Visit(visit.database(), visit.text(), visit.settings());
      all.set(tabs.front(), new Tab(front.number(), unwalked, front.breakpoints()));
    }
    return Optional.of(
        new Snapshot(
            appearance.get(),
            all,
            tabs.front(),
            workbench.shelf().all(),
            tabs.history().all(),
            notes.toKeep(tabs::hasQuery)));
  }

  private List<Contents.Item> write(Snapshot now) {
    List<Contents.Item> lost = new ArrayList<>();
    WindowState state = stateOf(now, lost);
    try {
      if (!state.equals(written)) {
        folder.write(state);
        written = state;
        lastFailure = "";
      }
    } catch (IOException e) {
      String failure = folder.cannotWrite(e);
      if (!failure.equals(lastFailure)) {
        windowThread.execute(() -> remark.set(failure));
      }
      lastFailure = failure;
      lost.add(everything(failure));
    }
    return lost;
  }

  private WindowState stateOf(Snapshot now, List<Contents.Item> lost) {
    Map<String, Visit> visits = new LinkedHashMap<>();
    now.datasets.forEach(it -> visits.put(it.database().name(), it));
    List<WindowState.Tab> kept = new ArrayList<>();
    int front = 0;
    for (Tab tab : now.tabs) {
      Database database = tab.visit().database();
      Work work = tab.visit().work();
      // A tab whose data has yet to arrive has nothing to come back to.
      if (!database.isEmpty() || !work.text().isBlank()) {
        visits.merge(
            database.name(),
            tab.visit(),
            (left, own) -> left.database().equals(database) ? left : own);
        if (tab.number() == now.tabs.get(now.front).number()) {
          front = kept.size();
        }
        kept.add(new WindowState.Tab(database.name(), work, tab.breakpoints()));
      }
    }
    List<Data> datasets = new ArrayList<>();
    visits.forEach(
        (name, visit) -> {
          Database.Kept data = visit.database().keep(visit.work(), checksums);
          datasets.add(data.data());
          data.tooLarge().forEach(table -> lost.add(tooLarge(table, name)));
        });

    return new WindowState(
        now.appearance, kept, front, datasets, now.history, Optional.of(now.notes.get()));
  }

  private static Contents.Item tooLarge(String table, String dataset) {
    return new Contents.Item(
        "The table " + table + ", in " + dataset,
        "It is too large to keep. Select its rows, and export the result as CSV.");
  }

  private static Contents.Item everything(String reason) {
    return new Contents.Item(
        "The tabs, the notes, the history and the tables that you made", reason);
  }
}
