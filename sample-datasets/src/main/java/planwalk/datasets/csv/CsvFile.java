package planwalk.datasets.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.datasets.input.Input;
import planwalk.datasets.input.Progress;
import planwalk.datasets.typing.Block;
import planwalk.datasets.typing.Cell;
import planwalk.datasets.typing.ColumnType;
import planwalk.datasets.typing.Reading;
import planwalk.datasets.typing.Survey;
import planwalk.datasets.typing.Typist;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.Page;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.TextVector;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.outline.Words;

/**
 * A delimited file that has been read but not converted. The last row can change a column's type,
 * and so can the user, so it is held as text until then.
 */
public final class CsvFile {
  /**
   * A column, as it would be loaded.
   *
   * @param position its place in a row of the file
   */
  public record Column(int position, String name, ColumnType type) {}

  private final Input input;
  private final Header header;
  private final Typist typist;
  private final List<Block> blocks;
  private final List<Survey> surveys;
  private final List<String> notes;

  CsvFile(
      Input input,
      Header header,
      char separator,
      List<Block> blocks,
      List<Survey> surveys,
      List<String> notes) {
    this.input = input;
    this.header = header;
    this.typist = new Typist(surveys, separator);
    this.blocks = blocks;
    this.surveys = surveys;
    this.notes = Stream.concat(notes.stream(), noteOnGuards(input, blocks).stream()).toList();
  }

  /** The file may not be one that was guarded, so the user must hear that its values changed. */
  private static Optional<String> noteOnGuards(Input input, List<Block> blocks) {
    long count = blocks.parallelStream().mapToLong(it -> guardedCells(it).count()).sum();
    if (count == 0) {
      return Optional.empty();
    }
    Cell first = blocks.stream().flatMap(CsvFile::guardedCells).findFirst().orElseThrow();
    return Optional.of(
        input.at(
            first.line(),
            "%s an apostrophe before =, +, - or @, taken for a spreadsheet's guard against formulas. To keep it, write two"
                .formatted(
                    count == 1
                        ? "a value loses"
                        : "from here on, " + Words.number(count) + " values lose")));
  }

  private static Stream<Cell> guardedCells(Block block) {
    return IntStream.range(0, block.rows() * block.width())
        .filter(id -> startsWithApostrophe(block.cells(), id))
        .mapToObj(id -> block.cell(id / block.width(), id % block.width()))
        .filter(cell -> FormulaGuard.isOn(cell.text()));
  }

  private static boolean startsWithApostrophe(TextHeap heap, int id) {
    return heap.length(id) > 0 && heap.bytes()[heap.start(id)] == '\'';
  }

  public long rowCount() {
    return blocks.stream().mapToLong(Block::rows).sum();
  }

  /** The columns, given the user's choices by name. One with no name and no values is left out. */
  public List<Column> columns(Map<String, Reading> chosen) {
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < surveys.size(); i++) {
      Survey survey = surveys.get(i);
      Reading reading = chosen.get(header.name(i));
      if (!header.names().get(i).isEmpty() || !isBlank(i)) {
        ColumnType type = reading == null ? typist.find(survey) : typist.choose(survey, reading);
        columns.add(new Column(i, header.name(i), type));
      }
    }
    return columns;
  }

  private boolean isBlank(int column) {
    return surveys.get(column).isEmpty()
        && blocks.stream()
            .map(block -> block.text(column))
            .allMatch(text -> IntStream.range(0, text.size()).allMatch(text::isNull));
  }

  /** What was done to the file as a whole. */
  public List<String> notes() {
    return notes;
  }

  /** All that the user might not expect: of the file, and of these columns. */
  public List<String> notes(List<Column> columns) {
    List<String> all = new ArrayList<>(notes);
    for (Column column : columns) {
      switch (column.type()) {
        case ColumnType.Text(Optional<ColumnType.Remark> why, boolean surprising) ->
            why.filter(_ -> surprising)
                .ifPresent(it -> all.add(about(column, " stays text, because ", it)));
        case ColumnType.Converted converted ->
            Stream.concat(
                    converted.assumptions().stream(),
                    DayNumbers.suspected(column.name(), column.position(), blocks).stream())
                .forEach(it -> all.add(about(column, ": ", it)));
        case ColumnType.Undecided _ -> {}
      }
    }
    return all;
  }

  /** A column's first values. An undecided column's are as written. */
  public Vector firstValues(Column column, int most) {
    Block first = blocks.getFirst();
    long[] lines = Arrays.copyOf(first.lines(), Math.min(most, first.rows()));
    return values(new Block(first.cells(), first.nulls(), first.width(), lines), column);
  }

  /** Converts the blocks in parallel. It refuses if a column is undecided. */
  public Table toTable(String name, List<Column> columns, Progress progress) {
    Table empty = Table.empty(name, columns.stream().map(it -> field(name, it)).toList());
    AtomicInteger done = new AtomicInteger();
    return blocks.parallelStream()
        .map(
            block -> {
              progress.reached((double) done.getAndIncrement() / blocks.size());
              input.requireRoom(block.cells().bytes().length);
              List<Vector> vectors = columns.stream().map(it -> values(block, it)).toList();
              return empty.append(Page.of(block.rows(), vectors));
            })
        .reduce(empty, Table::append);
  }

  private static Vector values(Block block, Column column) {
    return column.type() instanceof ColumnType.Converted converted
        ? converted.convert(block, column.position())
        : unguarded(block.text(column.position()));
  }

  /** The typist saw the guards, so what was written as text has stayed text. */
  private static Vector unguarded(TextVector text) {
    if (IntStream.of(text.ids()).noneMatch(id -> startsWithApostrophe(text.heap(), id))) {
      return text;
    }
    VectorBuilder values = new VectorBuilder(Type.TEXT, text.size());
    for (int row = 0; row < text.size(); row++) {
      String cell = text.get(row);
      values.append(cell == null ? null : FormulaGuard.remove(cell));
    }
    return values.build();
  }

  private Field field(String table, Column column) {
    return switch (column.type()) {
      case ColumnType.Text _ -> new Field(column.name(), Type.TEXT);
      case ColumnType.Converted converted -> new Field(column.name(), converted.type());
      case ColumnType.Undecided(ColumnType.Remark problem, List<Reading> remedies) ->
          throw new SqlException(SqlState.INVALID_TEXT_REPRESENTATION, about(column, ": ", problem))
              .withHint(
                  remedies.stream()
                      .map(it -> "--type '%s.%s=%s'".formatted(table, column.name(), it.word()))
                      .collect(
                          Collectors.joining(
                              " or ",
                              "Add ",
                              ", or open the file in the window and choose there.")));
    };
  }

  private String about(Column column, String link, ColumnType.Remark remark) {
    return input.at(
        remark.cell().line(), "column \"" + column.name() + "\"" + link + remark.words());
  }
}
