package planwalk.lessons.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planwalk.lessons.Lessons.NEVER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.LessonFile;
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
}
