package planwalk.app.window.model;

import java.util.Optional;
import planwalk.app.window.exercise.ExerciseForm;
import planwalk.app.window.model.Inquiries.Question;
import planwalk.executor.error.Span;
import planwalk.visualizer.compare.Comparison;
import planwalk.visualizer.run.zoom.Closeup;
import planwalk.visualizer.run.zoom.Magnifier;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Exhibit;
import planwalk.visualizer.timeline.Timeline;

/** Something that stands in the picture's place until the user goes back or moves on. */
public sealed interface Aside {
  /** Its title and sentence. Rows have none, and leave the moment's sentence in place. */
  default Optional<Caption> caption() {
    return switch (this) {
      case Rows _ -> Optional.empty();
      case Exhibited answer -> Optional.of(answer.exhibit().caption());
      case Compared compared -> Optional.of(compared.comparison().caption(compared.step()));
      case WhatIf whatIf -> Optional.of(whatIf.words());
      case Form _ -> Optional.of(ExerciseForm.CAPTION);
    };
  }

  /** The SQL that it is about, if that is not the moment's. */
  default Optional<Span> span() {
    if (this instanceof Why why) {
      return Optional.of(why.exhibit().span()); // The moment's SQL would seem to be to blame.
    }
    return this instanceof Exhibited answer
        ? Optional.of(answer.exhibit().span()).filter(Span::isKnown)
        : Optional.empty();
  }

  /** An aside that is one picture with its words. */
  sealed interface Exhibited extends Aside {
    Exhibit exhibit();
  }

  /** A grid. */
  record Rows(Sheet sheet, Source source) implements Aside {}

  /** Whose rows a grid holds. */
  enum Source {
    RESULT,
    TABLE,
    NODE
  }

  /**
   * The answer to a question.
   *
   * @param index which answer it is, as a step may have several traps and a plan many predicates
   */
  record Answer(Question question, int index, Exhibit exhibit) implements Exhibited {}

  /**
   * Why a row is in the result, or is not.
   *
   * @param grid the large grid that the row was picked in, which is there to go back to
   */
  record Why(Exhibit exhibit, Optional<Rows> grid) implements Exhibited {}

  /** The tables, and how they join. */
  record Schema(Exhibit exhibit) implements Exhibited {}

  /** What a query that was refused would have done. */
  record Anyway(Exhibit exhibit) implements Exhibited {}

  /** A place in the run that has been zoomed into. */
  record Zoomed(Timeline timeline, Closeup closeup) implements Exhibited {
    @Override
    public Exhibit exhibit() {
      return closeup.exhibit();
    }

    Magnifier magnifier() {
      return timeline.magnifier().orElseThrow();
    }
  }

  /** A moment of a comparison. */
  record Compared(Comparison comparison, int step) implements Aside {}

  /** The form in which changes are supposed, and what it has to say of them. */
  record WhatIf(Caption words) implements Aside {}

  /** The form that sets up an exercise. */
  record Form() implements Aside {}
}
