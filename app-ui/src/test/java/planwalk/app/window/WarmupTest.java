package planwalk.app.window;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import org.junit.jupiter.api.Test;

class WarmupTest {
  /** In the window, nobody would hear of a failure. */
  @Test
  void itsQueriesSuitTheBundledTables() {
    assertDoesNotThrow(Warmup::drawAll);
  }
}
