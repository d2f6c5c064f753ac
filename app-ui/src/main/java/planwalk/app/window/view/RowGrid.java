package planwalk.app.window.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableListBase;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planwalk.app.window.model.RowQuestions;
import planwalk.app.window.model.Sheet;
import planwalk.app.window.parts.Controls;
import planwalk.app.window.why.AskingGrid;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.planner.outline.Words;

/** A grid whose items are only row numbers, so that a million rows cost no more than ten. */
final class RowGrid extends TableView<Integer> {
  private static final PseudoClass NULL = PseudoClass.getPseudoClass("null");
  private static final int ROW_HEIGHT = 26;
  private static final int ROWS_MEASURED = 200;
  private static final int WIDEST_COLUMN = 60;

  /** A lone column, such as that of EXPLAIN, pushes no other out of sight. */
  private static final int WIDEST_LONE_COLUMN = 400;

  /** A table lays out all its columns and all of a cell's text, whether or not they are in view. */
  private static final int MOST_COLUMNS = 400;

  private static final int LONGEST_VALUE = 1000;

  private static final double CHARACTER_WIDTH = 7.8;
  private static final double CELL_PADDING = 20;

  private final ObservableValue<Sheet> sheet;

  RowGrid(ObservableValue<Sheet> sheet) {
    this.sheet = sheet;
    getStyleClass().add("grid");
    setAccessibleText("Rows");
    setFixedCellSize(ROW_HEIGHT);
    setPlaceholder(
        Controls.label(
            sheet.map(rows -> rows.equals(Sheet.EMPTY) ? "No result" : "No rows"), "muted"));
    sheet.subscribe(this::show);
  }

  /** This grid, with the means to ask about its rows. */
  Node asking(RowQuestions questions) {
    return new AskingGrid(
        this, sheet, questions, Command.WHY.help() + "\n" + Command.NEXT_ROW.help());
  }

  private void show(Sheet sheet) {
    setItems(new RowNumbers(0));
    List<TableColumn<Integer, Integer>> columns = new ArrayList<>();
    if (!sheet.fields().isEmpty()) {
      int digits = String.valueOf(sheet.rowCount()).length();
      columns.add(column(row -> String.valueOf(row + 1), digits, "number", "row-number"));
    }
    int shown = Math.min(sheet.fields().size(), MOST_COLUMNS);
    for (int i = 0; i < shown; i++) {
      columns.add(valueColumn(sheet, i));
    }
    if (shown < sheet.fields().size()) {
      String more = "… " + Words.count(sheet.fields().size() - shown, "more column");
      columns.add(column(_ -> "…", more.length(), "other"));
      columns.getLast().setText(more);
    }
    // In one go, as each change to the columns builds every heading again.
    getColumns().setAll(columns);
    setItems(new RowNumbers(sheet.rowCount()));
    scrollTo(0);
  }

  private static TableColumn<Integer, Integer> valueColumn(Sheet sheet, int index) {
    Field field = sheet.fields().get(index);
    IntFunction<@Nullable String> text =
        row -> {
          Object value = sheet.rows().apply(row).get(index);
          return value == null
              ? null
              : Words.abridged(Values.format(value, field.type()), LONGEST_VALUE)
                  .replace('\n', '↵');
        };
    String type = field.type().toString();
    int widestValue =
        IntStream.range(0, Math.min(ROWS_MEASURED, sheet.rowCount()))
            .map(row -> String.valueOf(text.apply(row)).length())
            .max()
            .orElse(0);
    // Later rows may be a little wider than the ones measured.
    int slack = sheet.rowCount() > ROWS_MEASURED ? 4 : 0;
    int width = Math.max(widestValue + slack, Math.max(field.name().length(), type.length()));
    int widest = sheet.fields().size() == 1 ? WIDEST_LONE_COLUMN : WIDEST_COLUMN;
    boolean isNumber = field.type().isNumber();
    var column = column(text, Math.min(width, widest), isNumber ? "number" : "other");
    VBox heading =
        new VBox(
            new Label(Words.abridged(field.name(), LONGEST_VALUE)), Controls.label(type, "muted"));
    heading.setAlignment(isNumber ? Pos.CENTER_RIGHT : Pos.CENTER_LEFT);
    heading.getStyleClass().add("heading");
    if (index < sheet.outerColumns()) {
      column.getStyleClass().add("outer");
      heading.getStyleClass().add("outer");
    }
    heading.prefWidthProperty().bind(column.widthProperty());
    column.setGraphic(heading);
    return column;
  }

  private static TableColumn<Integer, Integer> column(
      IntFunction<@Nullable String> text, int characters, String... styleClasses) {
    TableColumn<Integer, Integer> column = new TableColumn<>();
    column.getStyleClass().addAll(List.of(styleClasses));
    column.setSortable(false);
    column.setReorderable(false);
    column.setPrefWidth(characters * CHARACTER_WIDTH + CELL_PADDING);
    column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
    column.setCellFactory(_ -> new ValueCell(text));
    return column;
  }

  private static final class ValueCell extends TableCell<Integer, Integer> {
    private final IntFunction<@Nullable String> text;

    ValueCell(IntFunction<@Nullable String> text) {
      this.text = text;
    }

    @Override
    protected void updateItem(@Nullable Integer row, boolean empty) {
      super.updateItem(row, empty);
      String value = empty || row == null ? "" : text.apply(row);
      setText(value == null ? "NULL" : value);
      pseudoClassStateChanged(NULL, value == null);
    }
  }

  private static final class RowNumbers extends ObservableListBase<Integer> {
    private final int size;

    RowNumbers(int size) {
      this.size = size;
    }

    @Override
    public Integer get(int index) {
      return index;
    }

    /** The selection looks its row up, which would otherwise go through all of them. */
    @Override
    public int indexOf(@Nullable Object item) {
      return item instanceof Integer row && row < size ? row : -1;
    }

    @Override
    public int size() {
      return size;
    }
  }
}
