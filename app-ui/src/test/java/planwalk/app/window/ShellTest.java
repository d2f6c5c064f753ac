package planwalk.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

class ShellTest {
  private static final Path WALK = Path.of("src/test/resources/walks/version-1.planwalk");

  @Test
  void opensAWalkThatArrivesAsAnEvent() throws Exception {
    assertThat(opened(null, WALK.toString())).containsExactly(WALK.toAbsolutePath());
  }

  @Test
  void ignoresTheEchoOfTheCommandLineButNotALaterDoubleClick() throws Exception {
    String walk = WALK.toString();

    assertThat(opened(WALK, "planwalk.app.Main", "pom.xml", walk)).isEmpty();
    assertThat(opened(WALK, walk, walk)).containsExactly(WALK.toAbsolutePath());
  }

  private static List<Path> opened(Path given, String... reported) throws Exception {
    List<Path> opened = new ArrayList<>();
    FxToolkit.registerPrimaryStage();
    FxToolkit.setupFixture(
        () -> {
          Application glass = Application.GetApplication();
          Application.EventHandler before = glass.getEventHandler();
          Shell.attach(new Stage(), given, opened::addAll);
          glass.getEventHandler().handleOpenFilesAction(glass, 0, reported);
          glass.setEventHandler(before);
        });
    WaitForAsyncUtils.waitForFxEvents();
    return opened;
  }
}
