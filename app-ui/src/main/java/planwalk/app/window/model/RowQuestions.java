package planwalk.app.window.model;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.model.Database.Walked;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Table;
import planwalk.planner.debug.RowSearch;
import planwalk.planner.debug.ViewRows;
import planwalk.planner.lineage.RowTracer;
import planwalk.planner.outline.Words;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.debug.Answers;
import planwalk.visualizer.story.Exhibit;

/** Asks why a row of the result is there, or what became of a row of a table. */
public final class RowQuestions {
  /** The row of a grid that the next question is about. */
  public record Mark(Sheet sheet, int row) {}

  /** The row that a search came to, if any, and what to say of it. */
  private record Match(OptionalInt row, String report) {}

  private final StringProperty searchReport = new SimpleStringProperty("");
  private final ObjectProperty<Optional<Mark>> mark = new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Optional<Walked>> walk =
      new SimpleObjectProperty<>(Optional.empty());
  private final Playback playback;
  private final Panels panels;
  private final Worker worker;

  RowQuestions(Playback playback, Panels panels, Worker worker) {
    this.playback = playback;
    this.panels = panels;
    this.worker = worker;
  }

  public ObservableValue<Optional<Mark>> mark() {
    return mark;
  }

  /** What a click on one of these rows would tell, or nothing if they cannot be asked about. */
  public ObservableValue<String> invitation(ObservableValue<Sheet> sheet) {
    return walk.flatMap(_ -> sheet.map(this::invitation));
  }

  public void mark(Sheet sheet, int row) {
    if (canAsk(sheet)) {
      mark.set(Optional.of(new Mark(sheet, Math.clamp(row, 0, sheet.rowCount() - 1))));
    }
  }

  public void ask(Sheet sheet, int row) {
    if (!canAsk(sheet)) {
      return;
    }
    mark(sheet, row);
    playback.pause();
    Walked asked = walk.get().orElseThrow();
    Optional<Aside.Rows> grid = largeGrid().filter(it -> it.sheet().equals(sheet));
    worker.start(
        "Following row " + Words.number(row + 1),
        cancellation -> answer(asked, sheet, row, cancellation),
        exhibit -> panels.open(new Aside.Why(exhibit, grid)));
  }

  /** Marks the next row for which a SQL condition is TRUE, going round at the end. */
  public void search(Sheet sheet, String condition) {
    if (!canAsk(sheet) || condition.isBlank()) {
      return;
    }
    Walk current = walk.get().orElseThrow().timeline().walk();
    int after = markedRow(sheet);
    worker.start(
        "Searching the rows",
        cancellation -> nextMatch(new RowSearch(condition, current, cancellation), sheet, after),
        match -> {
          searchReport.set(match.report);
          match.row.ifPresent(row -> mark(sheet, row));
        });
  }

  /** Which match the latest search marked, or why it marked none. */
  public ObservableValue<String> searchReport() {
    return searchReport;
  }

  public void forgetSearch() {
    searchReport.set("");
  }

  /** Asks about the marked row of the grid on show, or else about its first. */
  public void askAboutMark() {
    Sheet sheet = sheetOnShow();
    ask(sheet, Math.max(0, markedRow(sheet)));
  }

  /** Marks the row that many further down. An answer on show follows the mark. */
  public void moveMark(int distance) {
    Sheet sheet = sheetOnShow();
    mark(sheet, markedRow(sheet) + distance);
    if (answerOnShow().isPresent()) {
      askAboutMark();
    }
  }

  /** Goes from an answer back to the large grid that it covers, and says whether there was one. */
  boolean back() {
    Optional<Aside.Rows> grid =
        answerOnShow().flatMap(Aside.Why::grid).filter(_ -> !worker.isBusy());
    grid.ifPresent(panels::open);
    return grid.isPresent();
  }

  void show(Optional<Walked> current) {
    walk.set(current);
    mark.set(mark.get().filter(it -> canAsk(it.sheet)));
  }

  private static Exhibit answer(Walked walked, Sheet sheet, int row, Cancellation cancellation) {
    Walk walk = walked.timeline().walk();
    RowTracer tracer = new RowTracer(walk, cancellation);
    Result result = walk.outcome().result();
    return switch (sheet.origin()) {
      case Sheet.OfTable(Table table) -> Answers.whyMissing(tracer.whyMissing(table, row), result);
      case Sheet.OfView(ViewRows view) ->
          Answers.whyMissing(
              view.whyMissing(row, walk, walked.query(), walked.catalog(), cancellation), result);
      case Sheet.OfResult _, Sheet.OfNode _ -> Answers.whyHere(tracer.whyHere(row), result);
    };
  }

  private static Match nextMatch(RowSearch search, Sheet sheet, int after) {
    try {
      int[] rows =
          switch (sheet.origin()) {
            case Sheet.OfTable(Table table) -> search.in(table);
            case Sheet.OfView(ViewRows view) -> search.in(view.table());
            case Sheet.OfResult(Result result) -> search.in(result);
            case Sheet.OfNode _ -> new int[0];
          };
      if (rows.length == 0) {
        return new Match(OptionalInt.empty(), "No row matches.");
      }
      int next = (int) IntStream.of(rows).filter(row -> row <= after).count() % rows.length;
      return new Match(
          OptionalInt.of(rows[next]),
          "Match %s of %s".formatted(Words.number(next + 1), Words.number(rows.length)));
    } catch (SqlException error) {
      return new Match(OptionalInt.empty(), error.getMessage());
    }
  }

  private boolean canAsk(Sheet sheet) {
    return !invitation(sheet).isEmpty();
  }

  private String invitation(Sheet sheet) {
    if (walk.get().isEmpty() || sheet.rowCount() == 0) {
      return "";
    }
    return switch (sheet.origin()) {
      case Sheet.OfTable _, Sheet.OfView _ ->
          "Click a row to see why it is missing from the result, or where it is";
      case Sheet.OfResult(Result result)
          when result.equals(walk.get().get().timeline().walk().outcome().result()) ->
          "Click a row to see why it is here";
      case Sheet.OfResult _, Sheet.OfNode _ -> "";
    };
  }

  /** The large grid if there is one, and otherwise the result, which is brought into view. */
  private Sheet sheetOnShow() {
    Optional<Sheet> large = largeGrid().map(Aside.Rows::sheet);
    if (large.isEmpty()) {
      panels.turnTo(Panels.Tab.RESULT);
    }
    return large.orElse(panels.result().getValue());
  }

  private Optional<Aside.Rows> largeGrid() {
    return panels
        .aside(Aside.Rows.class)
        .getValue()
        .or(() -> answerOnShow().flatMap(Aside.Why::grid));
  }

  private Optional<Aside.Why> answerOnShow() {
    return panels.aside(Aside.Why.class).getValue();
  }

  private int markedRow(Sheet sheet) {
    return mark.get().filter(it -> it.sheet.equals(sheet)).map(Mark::row).orElse(-1);
  }
}
