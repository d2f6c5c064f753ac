package planwalk.planner.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import planwalk.executor.error.SqlException;
import planwalk.executor.plan.HashFunction;
import planwalk.executor.plan.RunOptions;

class SettingsTest {
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          ROWS_PER_PAGE,     007,    7
          buffer_pages,      AUTO,   auto
          shortcuts,         false,  off
          join_strategy,     Hash,   hash
          memory_limit,      64 mb,  64MB
          memory_limit,      1.5GB,  1536MB
          disk_limit,        2048kB, 2MB
          statement_timeout, 120s,   2min
          statement_timeout, 1500,   1500ms
          statement_timeout, 0.1ms,  1ms
          rewrite_steps,     0,      0
          """)
  void showsOneSpellingOfAValue(String name, String written, String shown) {
    assertThat(Settings.DEFAULTS.with(name, written).show(name)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          nonsense,          1,                    42704
          rows_per_page,     0,                    22023
          rows_per_page,     99999999999999999999, 22023
          buffer_pages,      2,                    22023
          memory_limit,      64,                   22023
          memory_limit,      -1MB,                 22023
          memory_limit,      99999999999TB,        22023
          statement_timeout, soon,                 22023
          shortcuts,         maybe,                22023
          join_strategy,     fastest,              22023
          workers,           17,                   22023
          semantics,         oracle,               22023
          join_distribution, broadcast,            22023
          """)
  void refusesByName(String name, String value, String state) {
    assertThatThrownBy(() -> Settings.DEFAULTS.with(name, value))
        .hasMessageContaining(name)
        .isInstanceOfSatisfying(
            SqlException.class, e -> assertThat(e.state().code()).isEqualTo(state));
  }

  @ParameterizedTest
  @EnumSource
  void takesWhatItShowsAndWhatItOffers(Setting setting) {
    assertThat(Settings.DEFAULTS.with(setting, Settings.DEFAULTS.show(setting)))
        .isEqualTo(Settings.DEFAULTS);
    for (String choice : setting.choices()) {
      assertThat(Settings.DEFAULTS.with(setting, choice).show(setting)).isEqualTo(choice);
    }
  }

  @Test
  void givesTheRunItsOptions() {
    Settings settings =
        Settings.CLASSROOM
            .with("memory_limit", "1MB")
            .with("disk_limit", "1kB")
            .with("statement_timeout", "20s");

    assertThat(settings.runOptions())
        .isEqualTo(
            new RunOptions(
                3,
                OptionalInt.of(5),
                1 << 20,
                1024,
                1,
                false,
                HashFunction.MODULO,
                Optional.of(Duration.ofSeconds(20))));
  }

  @Test
  void measuresTheLimitsLeftAtAuto() {
    RunOptions options = Settings.DEFAULTS.runOptions();

    assertThat(options.memoryLimit()).isBetween(1L << 20, Runtime.getRuntime().maxMemory() / 2);
    assertThat(options.diskLimit()).isPositive();
  }

  @Test
  void aTimeoutOfZeroIsNone() {
    assertThat(Settings.DEFAULTS.with("statement_timeout", "0").timeout()).isEmpty();
  }
}
