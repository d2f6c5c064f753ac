package planwalk.app.saved;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.datasets.Dataset;
import planwalk.executor.Result;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.visualizer.timeline.Moment;
import planwalk.visualizer.timeline.Timeline;

/** A query's walk, from a script or from a file. */
record Walked(Timeline timeline, Statement query, Catalog catalog) {
  static final Cancellation NEVER = new Cancellation();

  static Walked of(Dataset data, String script) {
    Session session = new Session(new Catalog(data.tables()), data.settings());
    List<Statement> statements = Script.split(script);
    statements.subList(0, statements.size() - 1).forEach(it -> session.execute(it, NEVER));
    return of(session, statements.getLast());
  }

  static Walked of(OpenedWalk opened) {
    return of(opened.session(), opened.query());
  }

  private static Walked of(Session session, Statement query) {
    return new Walked(Timeline.of(session.walk(query, NEVER)), query, session.catalog());
  }

  static OpenedWalk open(Path file) {
    return OpenedWalk.of(WalkFile.read(file), file, List.of(), NEVER);
  }

  Landmarks landmarks() {
    return new Landmarks(timeline, query.span().start());
  }

  Position positionOf(Moment moment) {
    return landmarks().positionOf(new Spot(timeline, moment), NEVER);
  }

  SavedWalk pack() {
    return pack(new Bookmarks(positionOf(timeline.last()), List.of(), List.of()));
  }

  SavedWalk pack(Bookmarks bookmarks) {
    return Packer.pack(timeline.walk(), query, catalog, bookmarks, NEVER);
  }

  List<Moment> moments() {
    List<Moment> moments = new ArrayList<>(List.of(timeline.first()));
    while (!moments.getLast().equals(timeline.last())) {
      moments.add(timeline.next(moments.getLast()));
    }
    return moments;
  }

  List<String> rows() {
    Result result = timeline.walk().outcome().orThrow().result();
    return IntStream.range(0, result.rowCount()).mapToObj(it -> result.row(it).toString()).toList();
  }
}
