package planwalk.app.window.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class WorkerTest {
  private final WindowThread window = new WindowThread();
  private final List<String> heard = new ArrayList<>();
  private final Worker worker = new Worker(window, error -> heard.add(error.state().code()));
  private final CompletableFuture<String> slow = new CompletableFuture<>();

  @Test
  void anOlderResultNeverOverwritesANewerOne() {
    worker.start("old", _ -> slow.join(), heard::add);
    worker.start("new", _ -> "new", heard::add);
    window.runNext();
    slow.complete("old");
    window.runNext();
    assertThat(heard).containsExactly("new");
  }

  @Test
  void cancellingDoesNotWaitForTheJob() {
    worker.start("deaf", _ -> slow.join(), heard::add);
    worker.cancel();
    assertThat(worker.activity().get()).isEmpty();
    slow.complete("too late");
    window.runNext();
    assertThat(heard).containsExactly("57014");
  }

  @Test
  void aDroppedJobIsNeverHeardOf() {
    worker.start("unwanted", _ -> "result", heard::add);
    worker.drop();
    window.runNext();
    assertThat(heard).isEmpty();
  }

  @Test
  void aBugIsReportedAsAnInternalError() {
    worker.start("bug", _ -> List.<String>of().getFirst(), heard::add);
    window.runNext();
    assertThat(heard).containsExactly("XX000");
  }

  @Test
  void aCancelledLoadIsNotCalledAStatement() {
    List<String> told = new ArrayList<>();
    // No result ever reaches this window, so each job lasts until it is cancelled.
    var worker = new Worker(_ -> {}, error -> told.add(error.getMessage()));

    worker.load("Reading sales.csv", _ -> "rows", _ -> {});
    worker.cancel();
    worker.start("Running the query", _ -> "rows", _ -> {});
    worker.cancel();

    assertThat(told)
        .containsExactly("the load was cancelled", "canceling statement due to user request");
  }
}
