package planwalk.app.window.saved;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.saved.Landmarks;
import planwalk.app.saved.PlacedNote;
import planwalk.app.saved.Spot;
import planwalk.app.state.WindowState.KeptNote;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.model.Workbench;
import planwalk.app.window.model.Worker;
import planwalk.app.window.parts.UndoStack;
import planwalk.executor.error.Span;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.outline.Words;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.scene.Zoom;
import planwalk.visualizer.whatif.Supposed;

/**
 * What the user has written on the moments of a walk. Notes belong to a query's text, and follow
 * their operators when it is walked under other settings.
 */
public final class Notes {
  private static final Comparator<Spot> IN_ORDER =
      Comparator.comparing((Spot it) -> it.moment().stage())
          .thenComparing(it -> it.zoom().map(Zoom::tick).orElse(-1L))
          .thenComparing(it -> it.zoom().map(Zoom::row).orElse(-1))
          .thenComparingInt(it -> it.timeline().lane().orElse(Integer.MIN_VALUE))
          .thenComparingInt(it -> it.zoom().isPresent() ? 0 : it.moment().step());

  /** A note, and its place in the walk on show. */
  private record Placed(Note note, Spot spot) {}

  /** The notes on one query that are in no file. {@code dataset} is where they were written. */
  public record Unsaved(String dataset, String query, List<String> texts) {}

  /** Where a note is being written. The walk may move on meanwhile. */
  private record Editing(String query, Landmarks walk, Spot spot, List<Note> replaced) {}

  private final Workbench workbench;
  private final Viewer viewer;
  private final Worker worker;
  private final SequencedMap<String, List<Note>> byQuery = new LinkedHashMap<>();

  /** Each note that is in no file, and the dataset that it was written on. */
  private final Map<Note, String> unfiled = new HashMap<>();

  private final ObjectProperty<Optional<Unsaved>> leftBehind =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<List<Placed>> placed = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Optional<Editing>> editing =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObservableValue<String> text;

  /** Of the query on show. */
  private final UndoStack<List<Note>> edits = new UndoStack<>();

  Notes(Workbench workbench, Worker worker) {
    this.workbench = workbench;
    this.viewer = workbench.viewer();
    this.worker = worker;
    this.text =
        Bindings.createStringBinding(
            () -> joined(here()), placed, viewer.playback().place(), viewer.zoomer().closeup());
    viewer.whatIf().supposed().subscribe(_ -> place());
    viewer.whatIf().supposed().map(now -> now.map(Notes::queryOf)).subscribe(_ -> edits.clear());
    // Undo is for whichever was changed last.
    workbench.draft().text().subscribe(edits::clear);
  }

  /** The note on this moment, or nothing. */
  public ObservableValue<String> text() {
    return text;
  }

  /** Such as "3 notes", or nothing if the walk has none. */
  public ObservableValue<String> count() {
    return placed.map(all -> all.isEmpty() ? "" : Words.count(all.size(), "note"));
  }

  /** For each query, the notes that are in no saved walk. The latest come first. */
  public List<Unsaved> unsaved() {
    List<Unsaved> all = new ArrayList<>();
    byQuery
        .reversed()
        .forEach(
            (query, notes) -> {
              List<Note> own = notes.stream().filter(unfiled::containsKey).toList();
              if (!own.isEmpty()) {
                String dataset = Objects.requireNonNull(unfiled.get(own.getLast()));
                all.add(new Unsaved(dataset, query, own.stream().map(Note::text).toList()));
              }
            });
    return all;
  }

  /** Says that another query than the one on show has unsaved notes, or else nothing. */
  public ObservableValue<String> reminder() {
    return leftBehind.map(
        now ->
            now.map(it -> Words.count(it.texts.size(), "unsaved note") + " on an earlier query")
                .orElse(""));
  }

  /** Walks the query of the {@link #reminder} again. */
  public void goBack() {
    leftBehind
        .get()
        .ifPresent(
            earlier -> {
              if (workbench.datasets().getValue().contains(earlier.dataset)) {
                workbench.chooseDataset(earlier.dataset);
              }
              workbench.draft().write(earlier.query);
              workbench.run();
            });
  }

  /** Moves the notes of the {@link #reminder} to the query on show, as after mending a typo. */
  public void bringHere() {
    Unsaved earlier = leftBehind.get().orElse(null);
    String query = queryOnShow().orElse(null);
    if (earlier != null && query != null) {
      List<Note> moved = of(earlier.query);
      edits.clear();
      byQuery.remove(earlier.query);
      moved.forEach(this::markUnsaved);
      set(query, Stream.concat(of(query).stream(), moved.stream()).toList());
    }
  }

  /** The notes of the walk on show. */
  public List<PlacedNote> all() {
    return placed.get().stream().map(it -> new PlacedNote(it.spot, it.note.text())).toList();
  }

  public ObservableValue<Boolean> isEditing() {
    return editing.map(Optional::isPresent);
  }

  /** Starts on this moment's note. From a run that is only being watched, it first goes back. */
  public void edit() {
    viewer.playback().stopWatching();
    viewer.playback().pause();
    Supposed now = viewer.whatIf().supposed().getValue().orElse(null);
    Spot spot = spot().orElse(null);
    if (now != null && spot != null && editing.get().isEmpty()) {

      editing.set(Optional.of(new Editing(queryOf(now), landmarksOf(now), spot, here())));
    }
  }

  /** Ends the editing. A note with no text is removed. */
  public void write(String words) {
    Editing edit = editing.get().orElse(null);
    if (edit == null) {
      return;
    }
    editing.set(Optional.empty());
    if (words.strip().equals(joined(edit.replaced))) {
      return;
    }
    if (queryOnShow().equals(Optional.of(edit.query))) {
      edits.remember(of(edit.query));
    }
    List<Note> all = new ArrayList<>(of(edit.query));
    all.removeAll(edit.replaced);
    edit.replaced.forEach(unfiled::remove);
    if (!words.isBlank()) {
      all.add(new Note(edit.walk, edit.spot, words.strip()));
      markUnsaved(all.getLast());
    }
    set(edit.query, all);
  }

  /** Undoes or redoes the writing or removal of a note, and says whether there was one. */
  public boolean step(boolean back) {
    String query = queryOnShow().orElse("");
    List<Note> now = of(query);
    Optional<List<Note>> wanted = edits.step(back, now);
    wanted.ifPresent(
        notes -> {
          now.stream().filter(it -> !notes.contains(it)).forEach(unfiled::remove);
          notes.stream().filter(it -> !now.contains(it)).forEach(this::markUnsaved);
          set(query, notes);
        });
    return wanted.isPresent();
  }

  /** Goes round the notes, forwards or backwards. */
  public void turn(boolean forwards) {
    Comparator<Spot> order = forwards ? IN_ORDER : IN_ORDER.reversed();
    List<Spot> spots = placed.get().stream().map(Placed::spot).sorted(order).toList();
    spot()
        .flatMap(now -> spots.stream().filter(it -> order.compare(it, now) > 0).findFirst())
        .or(() -> spots.stream().findFirst())
        .ifPresent(this::show);
  }

  /**
   * The notes to keep for the next start: all that are in no saved walk, and the others while a tab
   * has their query. Calling the supplier is slow work, for any thread.
   */
  public Supplier<List<KeptNote>> toKeep(Predicate<String> isInATab) {
    List<Supplier<KeptNote>> wanted = new ArrayList<>();
    for (String query : byQuery.keySet()) {
      for (Note note : of(query)) {
        Optional<String> unsavedOn = Optional.ofNullable(unfiled.get(note));
        if (unsavedOn.isPresent() || isInATab.test(query)) {
          wanted.add(
              () -> new KeptNote(query, note.position(new Cancellation()), note.text(), unsavedOn));
        }
      }
    }
    return () -> wanted.stream().map(Supplier::get).toList();
  }

  /** Takes in the notes of an earlier window. */
  public void restore(List<KeptNote> kept) {
    for (KeptNote earlier : kept) {
      Note note = new Note(earlier.position(), earlier.text());
      earlier.unsavedOn().ifPresent(dataset -> unfiled.put(note, dataset));
      byQuery.putLast(
          earlier.query(), Stream.concat(of(earlier.query()).stream(), Stream.of(note)).toList());
    }
    place();
  }

  void discard(Unsaved unwanted) {
    of(unwanted.query).forEach(unfiled::remove);
    set(unwanted.query, List.of());
  }

  List<Note> of(String query) {
    return byQuery.getOrDefault(query, List.of());
  }

  /** Those of a file join any that the user has written, so opening one loses none. */
  void add(String query, List<Note> opened) {
    edits.clear();
    List<Note> all = new ArrayList<>(of(query));
    all.removeIf(old -> opened.stream().anyMatch(it -> it.text().equals(old.text())));
    all.addAll(opened);
    set(query, all);
  }

  void markSaved(List<Note> saved) {
    saved.forEach(unfiled::remove);
    remind();
  }

  private void markUnsaved(Note note) {
    unfiled.put(note, workbench.dataset().getValue());
  }

  private void set(String query, List<Note> notes) {
    byQuery.putLast(query, List.copyOf(notes));
    place();
  }

  private void remind() {
    String shown = queryOnShow().orElse("");
    leftBehind.set(unsaved().stream().filter(it -> !it.query.equals(shown)).findFirst());
  }

  private Optional<String> queryOnShow() {
    return viewer.whatIf().supposed().getValue().map(Notes::queryOf);
  }

  private static String joined(List<Note> notes) {
    return notes.stream().map(Note::text).collect(Collectors.joining(" · "));
  }

  Optional<Spot> spot() {
    Optional<Zoom> zoom = viewer.zoomer().closeup().getValue().map(Closeup::zoom);
    return viewer
        .playback()
        .place()
        .getValue()
        .map(it -> new Spot(it.timeline(), it.moment(), zoom));
  }

  void show(Spot spot) {
    viewer.playback().stopWatching();
    viewer.playback().turnTo(spot.timeline(), spot.moment());
    spot.zoom().ifPresent(viewer.zoomer()::goTo);
  }

  static String queryOf(Supposed supposed) {
    Span query = supposed.whatIf().query();
    return supposed.whatIf().original().sql().substring(query.start(), query.end());
  }

  static Landmarks landmarksOf(Supposed supposed) {
    return new Landmarks(supposed.timeline(), supposed.whatIf().query().start());
  }

  private List<Note> here() {
    Optional<Spot> now = spot();
    return placed.get().stream()
        .filter(it -> now.filter(it.spot::isAt).isPresent())
        .map(Placed::note)
        .toList();
  }

  /** Notes of this very walk show at once. Finding the others may take a replay. */
  private void place() {
    worker.drop();
    remind();
    Optional<Supposed> now = viewer.whatIf().supposed().getValue();
    List<Note> all = now.map(it -> of(queryOf(it))).orElse(List.of());
    Optional<Landmarks> walk = now.map(Notes::landmarksOf);
    placed.set(
        all.stream()
            .flatMap(
                it -> walk.flatMap(it::spotIfWrittenIn).map(spot -> new Placed(it, spot)).stream())
            .toList());
    if (placed.get().size() < all.size()) {
      worker.start(
          "Finding the notes",
          cancellation ->
              all.stream()
                  .map(it -> new Placed(it, it.spotIn(walk.orElseThrow(), cancellation)))
                  .toList(),
          placed::set);
    }
  }
}
