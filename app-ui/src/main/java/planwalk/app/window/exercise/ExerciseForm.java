package planwalk.app.window.exercise;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.lessons.Exercise;
import planwalk.planner.outline.Words;
import planwalk.visualizer.scene.Shape;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Narration;

/** What the user has typed to set up an exercise, and what is wrong with it so far. */
public final class ExerciseForm {
  public static final Caption CAPTION =
      new Caption(
          "Set up an exercise",
          "",
          Narration.marked(
              "Give a textbook’s numbers. You get tables of that size, and a run that **counts** its pages beside the formula."),
          Shape.NO_NODE);

  private static final Pattern WHOLE_NUMBER = Pattern.compile("-?(\\d+|\\d{1,3}(,\\d{3})+)");
  private static final Exercise START = Exercise.TEXTBOOK;

  /** The numbers that an exercise gives. */
  public enum Entry {
    M("M", "Pages of R, the outer table", START.outerPages()),
    N("N", "Pages of S, the inner table", START.innerPages()),
    ROWS_PER_PAGE("Rows a page", "In tables and spill files alike", START.rowsPerPage()),
    B("B", "Frames of memory, input and output included", START.bufferPages()),
    FAN_OUT("Fan-out", "Entries in a page of the index on S", START.rowsPerPage() + 1),
    MATCHES("Matches", "Rows of S for each row of R", 1);

    private final String label;
    private final String meaning;
    private final int start;

    Entry(String label, String meaning, int start) {
      this.label = label;
      this.meaning = meaning;
      this.start = start;
    }

    public String label() {
      return label;
    }

    public String meaning() {
      return meaning;
    }
  }

  private final Map<Entry, StringProperty> texts = new EnumMap<>(Entry.class);
  private final ObjectProperty<Exercise.Algorithm> algorithm =
      new SimpleObjectProperty<>(START.algorithm());
  private final BooleanProperty clustered = new SimpleBooleanProperty();
  private final StringProperty problem = new SimpleStringProperty("");
  private final StringProperty summary = new SimpleStringProperty("");
  private final Consumer<Exercise> onSetUp;

  public ExerciseForm(Consumer<Exercise> onSetUp) {
    this.onSetUp = onSetUp;
    for (Entry entry : Entry.values()) {
      text(entry).subscribe(this::check);
    }
    clustered.subscribe(this::check);
    algorithm.subscribe(this::check);
    check();
  }

  public StringProperty text(Entry entry) {
    return texts.computeIfAbsent(entry, _ -> new SimpleStringProperty(String.valueOf(entry.start)));
  }

  public ObjectProperty<Exercise.Algorithm> algorithm() {
    return algorithm;
  }

  /** Whether the index is clustered. */
  public BooleanProperty clustered() {
    return clustered;
  }

  /** Whether the chosen algorithm has a use for an entry. */
  public ObservableValue<Boolean> needs(Entry entry) {
    return algorithm.map(
        chosen ->
            switch (entry) {
              case M, ROWS_PER_PAGE, B -> true;
              case N -> chosen != Exercise.Algorithm.EXTERNAL_SORT;
              case FAN_OUT, MATCHES -> chosen == Exercise.Algorithm.INDEX_NESTED_LOOP;
            });
  }

  /** Why the exercise cannot be set up, or nothing. */
  public ObservableValue<String> problem() {
    return problem;
  }

  /** The tables that it will make, while there is no problem. */
  public ObservableValue<String> summary() {
    return summary;
  }

  public void submit() {
    check().ifPresent(onSetUp);
  }

  private Optional<Exercise> check() {
    try {
      Exercise exercise = read();
      String outer = "R gets " + rows(exercise.outerPages(), exercise);
      String inner = ", and S " + rows(exercise.innerPages(), exercise);
      summary.set(outer + (needs(Entry.N).getValue() ? inner : "") + ".");
      problem.set("");
      return Optional.of(exercise);
    } catch (SqlException error) {
      String message = error.getMessage();
      summary.set("");
      problem.set(Character.toUpperCase(message.charAt(0)) + message.substring(1) + ".");
      return Optional.empty();
    }
  }

  private static String rows(int pages, Exercise exercise) {
    return Words.count(pages * exercise.rowsPerPage(), "row");
  }

  private Exercise read() {
    return new Exercise(
        number(Entry.M),
        number(Entry.N),
        number(Entry.ROWS_PER_PAGE),
        number(Entry.B),
        needs(Entry.FAN_OUT).getValue()
            ? Optional.of(
                new Exercise.InnerIndex(
                    number(Entry.FAN_OUT), clustered.get(), number(Entry.MATCHES)))
            : Optional.empty(),
        algorithm.get());
  }

  /**
   * A number too large to hold is clamped, so that the exercise can name the range that it takes.
   */
  private int number(Entry entry) {
    if (!needs(entry).getValue()) {
      return entry.start;
    }
    String text = text(entry).get().strip();
    if (!WHOLE_NUMBER.matcher(text).matches()) {
      throw new SqlException(
          SqlState.INVALID_PARAMETER_VALUE, entry.label + " must be a whole number");
    }
    return (int) Double.parseDouble(text.replace(",", ""));
  }
}
