package planwalk.visualizer.export;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.file.AtomicFile;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.scene.Theme;

/**
 * A deck as numbered pictures.
 *
 * @param pattern such as {@code join.png}, for {@code join-001.png} and so on beside it
 */
public record FrameFiles(Deck deck, Path pattern) {
  private static final int MOST_FRAMES = 999;

  public FrameFiles {
    int count = deck.stops().size();
    if (count > MOST_FRAMES) {
      throw new SqlException(
              SqlState.PROGRAM_LIMIT_EXCEEDED,
              "that is %d frames, and an export has at most %d".formatted(count, MOST_FRAMES))
          .withHint("Choose a shorter range, or step by page or by phase.");
    }
  }

  public List<Path> files() {
    String name = String.valueOf(pattern.getFileName());
    int dot = name.lastIndexOf('.');
    return IntStream.rangeClosed(1, deck.stops().size())
        .mapToObj(number -> String.format(Locale.ROOT, "-%03d", number))
        .map(
            number -> pattern.resolveSibling(name.substring(0, dot) + number + name.substring(dot)))
        .toList();
  }

  /** No frame gets its name until all are drawn, so a cancelled export leaves none. */
  public void write(Theme theme, SlideSize size, Cancellation cancellation) throws IOException {
    Format format = Format.of(pattern).orElseThrow();
    List<AtomicFile> drafts = new ArrayList<>();
    try {
      for (Path file : files()) {
        Frame frame = deck.stops().get(drafts.size()).frames().getFirst();
        drafts.add(new AtomicFile(file));
        drafts.getLast().draft(out -> out.write(frame.picture(format, theme, size)));
        cancellation.check();
      }
      for (AtomicFile draft : drafts) {
        draft.commit();
      }
    } finally {
      for (AtomicFile draft : drafts) {
        draft.close();
      }
    }
  }
}
