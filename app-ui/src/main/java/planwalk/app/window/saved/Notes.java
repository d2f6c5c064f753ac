package planwalk.app.window.saved;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.saved.Landmarks;
import planwalk.app.saved.Spot;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.model.Worker;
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

  /** A note in the walk that it was written in, which may no longer be the one on show. */
  record Written(Landmarks walk, Spot spot, String text) {
    Spot in(Landmarks other, Cancellation cancellation) {
      return other.equals(walk)
          ? spot
          : other.find(walk.positionOf(spot, cancellation), cancellation);
    }
  }

  /** A note, and its place in the walk on show. */
  private record Placed(Written note, Spot spot) {}

  /** Where a note is being written. The walk may move on meanwhile. */
  private record Editing(String query, Written blank, List<Written> replaced) {}

  private final Viewer viewer;
  private final Worker worker;
  private final Map<String, List<Written>> byQuery = new HashMap<>();
  private final ObjectProperty<List<Placed>> placed = new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<Optional<Editing>> editing =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObservableValue<String> text;

  Notes(Viewer viewer, Worker worker) {
    this.viewer = viewer;
    this.worker = worker;
    this.text =
        Bindings.createStringBinding(
            () -> here().stream().map(Written::text).collect(Collectors.joining(" · ")),
            placed,
            viewer.playback().place(),
            viewer.zoomer().closeup());
    viewer.whatIf().supposed().subscribe(_ -> place());
  }

  /** The note on this moment, or nothing. */
  public ObservableValue<String> text() {
    return text;
  }

  /** Such as "3 notes", or nothing if the walk has none. */
  public ObservableValue<String> count() {
    return placed.map(all -> all.isEmpty() ? "" : Words.count(all.size(), "note"));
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
      Written blank = new Written(landmarksOf(now), spot, "");
      editing.set(Optional.of(new Editing(queryOf(now), blank, here())));
    }
  }

  /** Ends the editing. A note with no text is removed. */
  public void write(String words) {
    Editing edit = editing.get().orElse(null);
    if (edit == null) {
      return;
    }
    List<Written> all = new ArrayList<>(of(edit.query));
    all.removeAll(edit.replaced);
    if (!words.isBlank()) {
      all.add(new Written(edit.blank.walk, edit.blank.spot, words.strip()));
    }
    editing.set(Optional.empty());
    set(edit.query, all);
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

  List<Written> of(String query) {
    return byQuery.getOrDefault(query, List.of());
  }

  /** Those of a file join any that the user has written, so opening one loses none. */
  void add(String query, List<Written> opened) {
    List<Written> all = new ArrayList<>(of(query));
    all.removeIf(old -> opened.stream().anyMatch(it -> it.text.equals(old.text)));
    all.addAll(opened);
    set(query, all);
  }

  private void set(String query, List<Written> notes) {
    byQuery.put(query, List.copyOf(notes));
    place();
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

  private List<Written> here() {
    Optional<Spot> now = spot();
    return placed.get().stream()
        .filter(it -> now.filter(it.spot::isAt).isPresent())
        .map(Placed::note)
        .toList();
  }

  /** Notes of this very walk show at once. Finding the others may take a replay. */
  private void place() {
    worker.drop();
    Optional<Supposed> now = viewer.whatIf().supposed().getValue();
    List<Written> all = now.map(it -> of(queryOf(it))).orElse(List.of());
    Optional<Landmarks> walk = now.map(Notes::landmarksOf);
    placed.set(
        all.stream()
            .filter(it -> walk.equals(Optional.of(it.walk)))
            .map(it -> new Placed(it, it.spot))
            .toList());
    if (placed.get().size() < all.size()) {
      worker.start(
          "Finding the notes",
          cancellation ->
              all.stream()
                  .map(it -> new Placed(it, it.in(walk.orElseThrow(), cancellation)))
                  .toList(),
          placed::set);
    }
  }
}
