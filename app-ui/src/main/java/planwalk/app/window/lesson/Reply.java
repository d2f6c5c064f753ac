package planwalk.app.window.lesson;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import planwalk.app.window.model.Place;
import planwalk.app.window.model.Viewer;
import planwalk.app.window.model.Workbench;
import planwalk.lessons.question.Form;
import planwalk.lessons.question.Problem;
import planwalk.lessons.sql.Differences;
import planwalk.lessons.stage.Staged;
import planwalk.visualizer.run.picture.Hotspots;

/** The answer that the student is putting together for the open question. */
public final class Reply {
  private static final double ANY_SIZE = 800;

  private final Workbench workbench;
  private final BooleanProperty inPicture = new SimpleBooleanProperty();
  private final StringProperty typed = new SimpleStringProperty("");
  private final IntegerProperty chosen = new SimpleIntegerProperty(-1);
  private final ObjectProperty<List<Form.Option>> options = new SimpleObjectProperty<>(List.of());
  private Optional<Problem> problem = Optional.empty();
  private Optional<Place> asking = Optional.empty();

  Reply(Workbench workbench) {
    this.workbench = workbench;
    chosen.subscribe((_, _) -> offer());
  }

  /** A count, or rows. */
  public StringProperty typed() {
    return typed;
  }

  /** The index of the option that is picked, or that is being moved, or -1. */
  public IntegerProperty chosen() {
    return chosen;
  }

  /** To pick from, or in the order that the student has put them in. */
  public ObservableValue<List<Form.Option>> options() {
    return options;
  }

  /** Whether the options can be clicked in the picture too. */
  public ObservableValue<Boolean> isInPicture() {
    return inPicture;
  }

  /** Outlines the options in the picture of the place where the question is asked, if any. */
  void askAt(Optional<Place> place) {
    asking = place;
    offer();
    inPicture.set(
        workbench
            .viewer()
            .offer()
            .get()
            .filter(it -> it.hotspots().areIn(place.orElseThrow().picture().at(ANY_SIZE, ANY_SIZE)))
            .isPresent());
  }

  private void offer() {
    Optional<Hotspots> hotspots =
        inScene().map(kind -> new Hotspots(kind, options.get().size(), chosen.get()));
    workbench
        .viewer()
        .offer()
        .set(
            asking.flatMap(
                place -> hotspots.map(it -> new Viewer.Offer(place.moment(), it, chosen::set))));
  }

  /** Goes round the options. */
  public void choose(int distance) {
    int from = distance < 0 ? Math.max(0, chosen.get()) : chosen.get();
    if (!options.get().isEmpty()) {
      chosen.set(Math.floorMod(from + distance, options.get().size()));
    }
  }

  /** Moves the chosen step up or down the order. */
  public void move(int distance) {
    int to = chosen.get() + distance;
    boolean orders = problem.filter(it -> it.form() instanceof Form.Order).isPresent();
    if (orders && chosen.get() >= 0 && to >= 0 && to < options.get().size()) {
      List<Form.Option> moved = new ArrayList<>(options.get());
      Collections.swap(moved, chosen.get(), to);
      options.set(List.copyOf(moved));
      chosen.set(to);
    }
  }

  void start(Optional<Problem> open) {
    if (open.equals(problem)) {
      return;
    }
    problem = open;
    typed.set("");
    chosen.set(-1);
    options.set(
        switch (open.map(Problem::form).orElse(null)) {
          case Form.Pick pick -> pick.options();
          case Form.Order order -> order.options();
          case null, default -> List.of();
        });
  }

  /** What the options are in the picture, if they are in it. */
  private Optional<Hotspots.Kind> inScene() {
    if (!(problem.map(Problem::form).orElse(null) instanceof Form.Pick pick)) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        switch (pick.what()) {
          case SLOT -> Hotspots.Kind.SLOT;
          case PARTITION -> Hotspots.Kind.PARTITION;
          case PAGE -> Hotspots.Kind.PAGE;
          case RUN -> Hotspots.Kind.RUN;
          case WORKER -> Hotspots.Kind.WORKER;
          default -> null;
        });
  }

  /** The answer as a hand-in keeps it. It is blank until there is one. */
  String text() {
    return problem.map(this::textFor).orElse("");
  }

  /** What is missing, if the answer is not yet one that could be right. A slip costs no mark. */
  Optional<String> lack() {
    Form form = problem.orElseThrow().form();
    String text = text();
    if (form instanceof Form.Count && !text.matches("\\d[\\d,]*")) {
      return Optional.of("Type a whole number.");
    }
    return text.isBlank()
        ? Optional.of(form instanceof Form.Pick ? "Pick one first." : "Write an answer first.")
        : Optional.empty();
  }

  private String textFor(Problem open) {
    return switch (open.form()) {
      case Form.Pick _ -> chosen.get() < 0 ? "" : options.get().get(chosen.get()).id();
      case Form.Count _, Form.Rows _ -> typed.get().strip();
      case Form.Order _ -> String.join("\n", options.get().stream().map(Form.Option::id).toList());
      case Form.Query _ -> workbench.draft().text().get();
      case Form.Tuning _ -> tuning(open.start().staged());
    };
  }

  /** Statements that have run are in the settings and the tables by now, and are not repeated. */
  private String tuning(Staged start) {
    String text = workbench.draft().text().get();
    return Differences.settings(start.walk().settings(), workbench.settings().getValue())
        + Differences.layout(start.catalog(), workbench.catalog())
        + (workbench.draft().edited().getValue() ? text : workbench.lastQuery().orElse(text));
  }
}
