package planwalk.app.window.model;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;

/** Works the view models from the first launch, with no window. */
abstract class WorkbenchDriver {
  final WindowThread window = new WindowThread();
  final Workbench workbench = new Workbench(window);
  final Draft draft = workbench.draft();
  final Playback playback = workbench.viewer().playback();
  final Panels panels = workbench.viewer().panels();

  @BeforeEach
  void launch() {
    workbench.start(null, null, Map.of());
    settle();
  }

  void run(String sql) {
    draft.text().set(sql);
    workbench.run();
    settle();
  }

  void settle() {
    window.runUntilIdle(workbench.activity());
  }

  Place place() {
    return playback.place().getValue().orElseThrow();
  }

  String sqlState() {
    return ((Message.Problem) draft.message().getValue()).error().state().code();
  }

  Optional<Sheet> largeRows() {
    return panels.aside(Aside.Rows.class).getValue().map(Aside.Rows::sheet);
  }
}
