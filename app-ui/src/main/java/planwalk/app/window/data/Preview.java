package planwalk.app.window.data;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import planwalk.datasets.Intake;
import planwalk.datasets.TypeChoices;
import planwalk.datasets.csv.CsvFile;
import planwalk.datasets.input.Progress;
import planwalk.datasets.typing.ColumnType;
import planwalk.datasets.typing.Reading;
import planwalk.executor.page.Page;
import planwalk.executor.page.Vector;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.planner.outline.Words;

/** Tables that have been read but not loaded, with the types that their columns would get. */
public final class Preview {
  private static final int VALUES_SHOWN = 4;

  /** A table that would be loaded, and what was done to its file. */
  public record Offer(String name, String summary, List<String> notes, List<Column> columns) {}

  /**
   * A column of one.
   *
   * @param choose takes another reading, or nothing to go back to the one found. A type that its
   *     file declares cannot be chosen
   */
  public record Column(
      String name,
      ObservableValue<Outcome> outcome,
      Optional<Consumer<Optional<Reading>>> choose) {}

  /** How a column would be loaded: its type, its first values, and anything to be said of it. */
  public record Outcome(String type, String values, String remark, boolean isProblem) {}

  private final Intake intake;
  private final Consumer<Intake.Loaded> onLoaded;
  private final ObjectProperty<TypeChoices> choices;
  private final List<Offer> offers;

  Preview(Intake intake, TypeChoices given, Consumer<Intake.Loaded> onLoaded) {
    this.intake = intake;
    this.onLoaded = onLoaded;
    this.choices = new SimpleObjectProperty<>(given);
    this.offers =
        Stream.concat(
                // Those that need a choice come first, where they are seen.
                intake.pending().stream()
                    .sorted(Comparator.comparing(it -> undecided(it, given).findAny().isEmpty()))
                    .map(this::offer),
                intake.declared().stream().map(this::offer))
            .toList();
  }

  public String title() {
    return "Load "
        + (offers.size() == 1 ? offers.getFirst().name() : Words.count(offers.size(), "table"));
  }

  public List<Offer> offers() {
    return offers;
  }

  /** What was done to the files that declare their types. */
  public List<String> notes() {
    return intake.notes();
  }

  /** What keeps the tables from being loaded, or nothing. */
  public ObservableValue<String> problem() {
    return choices.map(
        now -> {
          List<String> open = intake.pending().stream().flatMap(it -> undecided(it, now)).toList();
          return open.isEmpty() ? "" : "Choose a type for " + Words.list(open) + ".";
        });
  }

  Function<Progress, Intake.Loaded> job() {
    TypeChoices chosen = choices.get();
    return progress -> intake.finish(chosen, progress);
  }

  Consumer<Intake.Loaded> onLoaded() {
    return onLoaded;
  }

  private static Stream<String> undecided(Intake.Pending table, TypeChoices choices) {
    return table.columns(choices).stream()
        .filter(column -> column.type() instanceof ColumnType.Undecided)
        .map(column -> table.table() + "." + column.name());
  }

  private Offer offer(Intake.Pending table) {
    ObjectProperty<List<CsvFile.Column>> typed =
        new SimpleObjectProperty<>(table.columns(choices.get()));
    List<Column> columns = new ArrayList<>();
    for (CsvFile.Column column : typed.get()) {
      int index = columns.size();
      Consumer<Optional<Reading>> choose =
          reading -> {
            choices.set(choices.get().with(table.table(), column.name(), reading));
            typed.set(table.columns(choices.get()));
          };
      columns.add(
          new Column(
              column.name(),
              typed.map(now -> outcome(table.text(), now.get(index))),
              Optional.of(choose)));
    }
    return new Offer(
        table.table(),
        summary(table.table(), table.text().rowCount()),
        table.text().notes().stream()
            .map(it -> it.replace(table.input().name() + ",", "On") + ".")
            .toList(),
        columns);
  }

  private Offer offer(Table table) {
    Page first = table.rows(0, Math.min(VALUES_SHOWN, table.rowCount()));
    List<Column> columns = new ArrayList<>();
    for (Field field : table.fields()) {
      Outcome declared =
          new Outcome(field.type().toString(), values(first.column(columns.size())), "", false);
      columns.add(new Column(field.name(), new SimpleObjectProperty<>(declared), Optional.empty()));
    }
    return new Offer(table.name(), summary(table.name(), table.rowCount()), List.of(), columns);
  }

  private String summary(String table, long rows) {
    return Words.count(rows, "row")
        + (intake.isTaken(table) ? " · takes the place of the table of this name" : "");
  }

  private static Outcome outcome(CsvFile file, CsvFile.Column column) {
    String values = values(file.firstValues(column, VALUES_SHOWN));
    return switch (column.type()) {
      case ColumnType.Text text ->
          new Outcome("text", values, text.why().map(it -> "On " + it + ".").orElse(""), false);
      case ColumnType.Converted converted ->
          new Outcome(
              converted.type().toString(),
              values,
              converted.assumptions().stream()
                  .map(it -> "On " + it + ".")
                  .collect(Collectors.joining(" ")),
              false);
      case ColumnType.Undecided undecided ->
          new Outcome("Choose…", values, "On " + undecided.problem() + ".", true);
    };
  }

  private static String values(Vector first) {
    return IntStream.range(0, first.size())
        .mapToObj(row -> Values.format(first.get(row), first.type()).replace('\n', '↵'))
        .collect(Collectors.joining(" · "));
  }
}
