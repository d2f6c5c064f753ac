package planwalk.app.window.lessonview;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planwalk.app.window.lesson.Classroom;
import planwalk.app.window.lesson.Page;
import planwalk.app.window.lesson.Sitting;
import planwalk.app.window.lesson.Teacher;
import planwalk.app.window.parts.Controls;
import planwalk.lessons.question.Form;
import planwalk.planner.outline.Words;

/** The open lesson, a section at a time, over the buttons that move through it. */
public final class LessonView extends VBox {
  private final Classroom classroom;
  private final VBox entries = Controls.styled(new VBox(), "entries");
  private final ScrollPane scroller = new ScrollPane(entries);
  private final MenuButton sections = Controls.styled(new MenuButton(), "quiet");
  private final Button proceed = Controls.styled(new Button("Continue"), "proceed");
  private final Button skip =
      Controls.button("lesson-skip", null, "Go on, and come back to this later");

  public LessonView(Classroom classroom) {
    this.classroom = classroom;
    setId("lesson");
    entries.setId("lesson-page");
    scroller.setFitToWidth(true);
    scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    scroller.setMinHeight(0);
    scroller.setPrefHeight(0);
    setVgrow(scroller, Priority.ALWAYS);
    ObservableValue<String> remark =
        classroom.sitting().flatMap(it -> it.map(Sitting::remark).orElse(null)).orElse("");
    getChildren().addAll(faults(), scroller, line(classroom.unsaved()), line(remark), footer());
    classroom
        .sitting()
        .flatMap(it -> it.map(Sitting::page).orElse(null))
        .subscribe(page -> withSitting(sitting -> show(sitting, page)));
  }

  public static void addStylesTo(Parent root) {
    root.getStylesheets()
        .add(requireNonNull(LessonView.class.getResource("lesson.css")).toExternalForm());
  }

  /** Moves the text by most of its height, and says whether there was more to see. */
  public boolean scroll(int pages) {
    double seen = scroller.getViewportBounds().getHeight();
    double hidden = entries.getHeight() - seen;
    double before = scroller.getVvalue();
    if (hidden > 1) {
      scroller.setVvalue(Math.clamp(before + pages * 0.8 * seen / hidden, 0, 1));
    }
    return scroller.getVvalue() != before;
  }

  private void withSitting(Consumer<Sitting> action) {
    classroom.sitting().getValue().ifPresent(action);
  }

  private static Node line(ObservableValue<String> words) {
    Label label = Controls.label(words, "remark");
    label.setMinHeight(USE_PREF_SIZE);
    return Controls.shownWhen(words.map(it -> !it.isEmpty()), label);
  }

  private Node footer() {
    Button back =
        Controls.button(
            "lesson-back",
            Feather.CHEVRON_LEFT,
            "Back  (Backspace)",
            () -> withSitting(Sitting::back));

    Button again =
        Controls.button(
            "lesson-picture",
            Feather.CROSSHAIR,
            "Back to the picture that goes with this text",
            () -> withSitting(Sitting::returnToPicture));

    Button close =
        Controls.button(
            "lesson-close",
            Feather.X,
            "Close the lesson, and go back to your own query",
            classroom::close);

    sections.setId("lesson-sections");
    sections.setAccessibleText("The lesson’s sections");
    skip.setText("Skip");
    skip.setOnAction(_ -> withSitting(Sitting::next));
    skip.managedProperty().bind(skip.visibleProperty());
    proceed.setId("lesson-proceed");
    proceed.setTooltip(Controls.tooltip("Enter, or Shift+Enter while typing"));
    proceed.setOnAction(
        _ -> {
          classroom.proceed();
          backToAnswer();
        });
    return Controls.styled(
        new HBox(
            close,
            back,
            Controls.rigid(sections),
            again,
            Controls.spacer(),
            skip,
            Controls.rigid(proceed)),
        "lesson-footer");
  }

  /** An answer that was not taken is still to be typed, and digits must not work the window. */
  private void backToAnswer() {
    Node field = entries.lookup("#typed-answer");
    if (field != null) {
      field.requestFocus();
      scroller.setVvalue(1);
    }
  }

  private Node faults() {
    VBox box = Controls.styled(new VBox(), "preview");
    box.setId("lesson-faults");
    box.setMinHeight(USE_PREF_SIZE);
    ObservableValue<Optional<Teacher.Preview>> preview = classroom.teacher().preview();
    preview.subscribe(now -> now.ifPresent(it -> box.getChildren().setAll(faults(it))));
    return Controls.shownWhen(preview.map(Optional::isPresent), box);
  }

  /** A fault often causes those below it, so the first few are enough. */
  private static List<Node> faults(Teacher.Preview preview) {
    List<String> faults = preview.faults().orElse(List.of());
    String state =
        preview.faults().isEmpty()
            ? "checking…"
            : faults.isEmpty() ? "no faults" : Words.count(faults.size(), "fault");
    String heading = preview.file().getFileName() + " · " + state + " · each save shows here";
    return Stream.<Node>concat(
            Stream.of(ProseView.plain(heading, "hint")),
            faults.stream().limit(3).map(it -> ProseView.plain(it, "fault")))
        .toList();
  }

  private void show(Sitting sitting, Page page) {
    entries.getChildren().setAll(ProseView.plain(page.title(), "section-title"));
    page.entries().forEach(entry -> entries.getChildren().add(view(sitting, entry)));
    // Only a student who has SQL to mend, or a hand-in to sign, goes on typing.
    if (entries.lookup("#student") instanceof TextField name && name.getText().isEmpty()) {
      name.requestFocus();
    } else if (getScene() != null && page.open().flatMap(Page.Asked::outcome).isEmpty()) {
      getScene().getRoot().requestFocus();
    }
    List<String> titles = sitting.sections();
    boolean isOver = page.section() == titles.size();
    sections.setText(isOver ? "End" : (page.section() + 1) + " of " + titles.size());
    sections.setTooltip(Controls.tooltip(sitting.title()));
    Controls.fill(
        sections,
        IntStream.rangeClosed(0, titles.size()).boxed().toList(),
        it -> it < titles.size() ? titles.get(it) : "Your marks, and handing in",
        sitting::openSection);
    proceed.setText(isOver ? "Close" : page.open().isPresent() ? "Check" : "Continue");
    skip.setVisible(
        page.open().filter(it -> it.problem().question().ask().allowsRetries()).isPresent());
    scroller.setVvalue(0);
    Platform.runLater(() -> bringIntoSight(page));
  }

  /** Shows the newest part from its top, or the end of it if that is a verdict. */
  private void bringIntoSight(Page page) {
    applyCss();
    layout();
    double hidden = entries.getHeight() - scroller.getViewportBounds().getHeight();
    if (hidden <= 0 || page.entries().isEmpty()) {
      return;
    }
    // The title comes before the entries. A picture may come with no text of its own.
    List<Node> parts = entries.getChildren();
    int fresh = page.fresh() == 0 ? 0 : page.fresh() + 1;
    double top = fresh < parts.size() ? parts.get(fresh).getLayoutY() - 8 : hidden;
    if (page.entries().getLast() instanceof Page.Asked asked) {
      Node question = parts.getLast();
      Node verdict = question.lookup(".verdict");
      if (verdict != null) {
        top = question.getLayoutY() + verdict.getLayoutY() - 8;
      } else if (asked.problem().form() instanceof Form.Order) {
        top = question.getLayoutY() - 8;
      }
    }
    scroller.setVvalue(Math.clamp(top / hidden, 0, 1));
  }

  private Node view(Sitting sitting, Page.Entry entry) {
    return switch (entry) {
      case Page.Prose prose -> ProseView.of(prose.markdown());
      case Page.Asked asked -> new QuestionView(asked, sitting.reply());
      case Page.Fault fault ->
          ProseView.plain("This lesson has a fault at " + fault.message(), "fault");
      case Page.Score score -> score(sitting, score);
    };
  }

  private Node score(Sitting sitting, Page.Score score) {
    VBox box = Controls.styled(new VBox(), "prose");
    box.getChildren()
        .add(
            ProseView.plain(
                score.points() + " of " + Words.count(score.outOf(), "point"), "score"));
    if (score.unanswered() > 0) {
      box.getChildren()
          .add(
              ProseView.plain(
                  "Still to answer: " + Words.count(score.unanswered(), "question") + "."));
    }
    if (classroom.canHandIn()) {
      TextField name = new TextField(sitting.student());
      name.setId("student");
      name.setPromptText("Your name");
      name.setAccessibleText("Your name");
      name.textProperty().subscribe((_, typed) -> sitting.sign(typed));
      name.setOnAction(_ -> classroom.handIn());
      Button handIn = new Button("Save the hand-in…");
      handIn.setId("hand-in");
      handIn.setOnAction(_ -> classroom.handIn());
      box.getChildren()
          .addAll(
              ProseView.plain(
                  "The hand-in is one file with your name and answers, for your teacher."),
              name,
              handIn,
              startAgain());
    }
    return box;
  }

  /** It takes two presses, as it cannot be undone. */
  private Node startAgain() {
    String warning = "Yes, drop my answers";
    Button again =
        Controls.button("start-again", null, "Drop your answers, and take the lesson afresh");
    again.setText("Start again");
    again.setOnAction(
        _ -> {
          if (again.getText().equals(warning)) {
            classroom.startAgain();
          }
          again.setText(warning);
        });
    return again;
  }
}
