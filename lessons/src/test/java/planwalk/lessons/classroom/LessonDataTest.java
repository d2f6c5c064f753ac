package planwalk.lessons.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planwalk.lessons.Lessons.NEVER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Lesson;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.Staging;

class LessonDataTest {
  @Test
  void aLoadCanBeCancelledAndTriedAgain(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("t.csv"), "a,b\n1,2\n");
    String text = "# T\n\n```lesson\nformat: 1\ndata: t.csv\n```\n\nText.\n";
    Staging staging = new Staging(new LessonFile("t", text, Optional.of(folder)).read(1));
    Cancellation cancelled = new Cancellation();
    cancelled.cancel();

    assertThatThrownBy(() -> staging.data(cancelled))
        .isInstanceOfSatisfying(
            SqlException.class, it -> assertThat(it.state()).isEqualTo(SqlState.QUERY_CANCELED));
    assertThat(staging.data(NEVER).tables()).hasSize(1);
  }

  @Test
  void aDraftKeepsTheConstraintsOfALargeFile(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("t.csv"),
        IntStream.rangeClosed(1, 1001)
            .mapToObj(it -> it + ",1\n")
            .collect(Collectors.joining("", "a,b\n", "")));
    String text =
        """
        # T

        ```lesson
        format: 1
        data: t.csv
        ```

        ```walk
        ALTER TABLE t ADD PRIMARY KEY (a);
        ALTER TABLE t ADD CHECK (b > 0);
        ALTER TABLE t ADD FOREIGN KEY (b) REFERENCES t (a);
        SELECT count(*) FROM t
        ```
        """;
    Staged first = lastWalk(text, folder);
    Staged again = lastWalk(LessonDraft.from(first, NEVER), folder);
    assertThat(again.tables().getFirst().definition().constraints())
        .isEqualTo(first.tables().getFirst().definition().constraints());
  }

  private static Staged lastWalk(String text, Path folder) {
    Lesson lesson = new LessonFile("t", text, Optional.of(folder)).read(1);
    return new Staging(lesson).walkAt(lesson.blocks().getLast(), NEVER);
  }
}
