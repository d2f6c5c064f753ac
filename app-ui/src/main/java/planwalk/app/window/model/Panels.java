package planwalk.app.window.model;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;

/** Which tab the side panel shows, and whether rows have taken the picture's place. */
public final class Panels {
  /** The side panel's tabs. */
  public enum Tab {
    PLAN,
    RESULT,
    TABLES
  }

  private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.PLAN);
  private final ObjectProperty<Sheet> result = new SimpleObjectProperty<>(Sheet.EMPTY);
  private final ObjectProperty<Optional<Sheet>> large =
      new SimpleObjectProperty<>(Optional.empty());

  /** The table that is shown large, if it is a table and not the result. */
  private @Nullable Table browsed;

  public ObjectProperty<Tab> tab() {
    return tab;
  }

  public ObservableValue<Sheet> result() {
    return result;
  }

  /** The rows that stand in the picture's place. */
  public ObservableValue<Optional<Sheet>> large() {
    return large;
  }

  public void browse(Table table) {
    if (!table.equals(browsed)) {
      browsed = table;
      large.set(Optional.of(Sheet.of(table)));
    }
  }

  public void toggleLargeResult() {
    large.set(resultIsLarge() ? Optional.empty() : Optional.of(result.get()));
    browsed = null;
  }

  public void showPicture() {
    browsed = null;
    large.set(Optional.empty());
  }

  /** A large result stays, so that one query's rows can be followed by the next one's. */
  void closeTable() {
    if (browsed != null) {
      showPicture();
    }
  }

  void setResult(Sheet rows) {
    result.set(rows);
    if (resultIsLarge()) {
      large.set(Optional.of(rows));
    }
  }

  /** Follows a change to the table on show. */
  void refresh(Catalog catalog) {
    if (browsed != null) {
      catalog.find(browsed.name()).ifPresentOrElse(this::browse, this::showPicture);
    }
  }

  private boolean resultIsLarge() {
    return browsed == null && large.get().isPresent();
  }
}
