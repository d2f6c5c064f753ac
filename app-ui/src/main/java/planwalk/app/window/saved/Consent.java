package planwalk.app.window.saved;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import planwalk.app.saved.Contents;
import planwalk.app.saved.SavedWalk;
import planwalk.planner.outline.Words;

/** Something that is done only if the user agrees. */
public sealed interface Consent {
  String title();

  String introduction();

  List<Contents.Item> items();

  /** The label of the button that agrees. */
  String verb();

  /**
   * To write a walk.
   *
   * @param changes how many What-if changes were written into it
   */
  record ToSave(SavedWalk walk, int changes) implements Consent {
    @Override
    public String title() {
      return "Save this walk";
    }

    @Override
    public String introduction() {
      return "The file will hold the query, its settings and plan, this moment, %s and %s.%s%s"
          .formatted(
              Words.count(walk.bookmarks().notes().size(), "note"),
              Words.count(walk.bookmarks().breakpoints().size(), "breakpoint"),
              changes == 0 ? "" : " What if's changes are applied to it.",
              items().isEmpty() ? " It needs no data." : " Anyone who gets it also gets this:");
    }

    @Override
    public List<Contents.Item> items() {
      return Contents.of(walk);
    }

    @Override
    public String verb() {
      return "Save as…";
    }
  }

  /** To do what cannot be undone. */
  record ToDiscard(String title, String introduction, String verb, Runnable action)
      implements Consent {
    @Override
    public List<Contents.Item> items() {
      return List.of();
    }
  }

  /**
   * To close the window on notes that are in no file or tab, or on other work that cannot be kept.
   */
  record ToClose(List<Notes.Unsaved> unsaved, List<Contents.Item> others) implements Consent {
    private static final int LONGEST_QUERY = 140;

    @Override
    public String title() {
      int notes = unsaved.stream().mapToInt(it -> it.texts().size()).sum();
      return "Close, and lose " + (others.isEmpty() ? Words.count(notes, "note") : "this") + "?";
    }

    @Override
    public String introduction() {
      return unsaved.isEmpty()
          ? "What is listed here will not be there at the next start."
          : "No tab has these notes’ query. To keep them, cancel and go back to it.";
    }

    @Override
    public List<Contents.Item> items() {
      Stream<Contents.Item> notes =
          unsaved.stream()
              .map(it -> new Contents.Item(brief(it.query()), String.join("\n", it.texts())));
      return Stream.concat(notes, others.stream()).toList();
    }

    @Override
    public String verb() {
      return "Close without saving";
    }

    private static String brief(String query) {
      return Words.abridged(query.replaceAll("\\s+", " "), LONGEST_QUERY);
    }
  }

  /** To read data files outside a walk's folder. */
  record ToRead(SavedWalk walk, Path file, List<Path> outside) implements Consent {
    @Override
    public String title() {
      return "Read data from outside the walk's folder?";
    }

    @Override
    public String introduction() {
      return file.getFileName() + " keeps some of its tables elsewhere. Nothing has been read yet.";
    }

    @Override
    public List<Contents.Item> items() {
      return outside.stream()
          .map(it -> new Contents.Item(String.valueOf(it.getFileName()), it.toString()))
          .toList();
    }

    @Override
    public String verb() {
      return "Read and open";
    }
  }
}
