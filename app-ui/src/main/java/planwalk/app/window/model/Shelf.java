package planwalk.app.window.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planwalk.app.state.WindowState;
import planwalk.app.state.WindowState.Data;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;

/** The open datasets, which all tabs share, each as it was last left. */
public final class Shelf {
  private final Map<String, Visit> visits = new LinkedHashMap<>();
  private Predicate<Database> isInAnotherTab = _ -> false;

  Shelf() {}

  /** Names the datasets that must not give way to another of the same name. */
  public void protect(Predicate<Database> isInAnotherTab) {
    this.isInAnotherTab = isInAnotherTab;
  }

  public Optional<Visit> find(String name) {
    return Optional.ofNullable(visits.get(name));
  }

  /** Those that have tables. */
  public List<Visit> all() {
    return visits.values().stream().filter(it -> !it.database().isEmpty()).toList();
  }

  /** For the menu: the bundled ones, and then the others that have tables or are open. */
  List<String> names(Database open) {
    Stream<Database> others = Stream.concat(all().stream().map(Visit::database), Stream.of(open));
    return Stream.concat(Datasets.names().stream(), others.map(Database::name)).distinct().toList();
  }

  void leave(Visit visit) {
    visits.put(visit.database().name(), visit);
  }

  /** Each is loaded when it is first needed. */
  void restore(List<Data> kept) {
    visits.clear();
    kept.forEach(data -> leave(Visit.of(new Database(data), data.left())));
  }

  /** A dataset takes another's name only if nothing is lost by that. Otherwise it is numbered. */
  Database admit(Dataset dataset) {
    return visits.values().stream()
        .map(Visit::database)
        .filter(it -> it.isKeptFrom(dataset))
        .findFirst()
        .orElseGet(
            () ->
                new Database(
                    WindowState.freeName(Database.nameOf(dataset), this::isTaken), dataset));
  }

  private boolean isTaken(String name) {
    return find(name)
        .map(Visit::database)
        .filter(it -> isInAnotherTab.test(it) || !(it.isEmpty() || it.isAsLoaded()))
        .isPresent();
  }
}
