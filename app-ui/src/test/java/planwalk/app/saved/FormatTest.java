package planwalk.app.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.app.saved.Walked.NEVER;

import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import planwalk.executor.codec.Feature;
import planwalk.executor.plan.PhysicalPlan;
import planwalk.planner.debug.Breakpoint;
import planwalk.planner.debug.Incident;
import planwalk.planner.outline.Outline;
import planwalk.planner.settings.Setting;
import planwalk.visualizer.timeline.Stage;

/** Files that were saved once must open for good. Never save the fixture again: add another. */
class FormatTest {
  static final Path WALKS = Path.of("src/test/resources/walks");
  static final Path VERSION_1 = WALKS.resolve("version-1.planwalk");

  private final Set<Class<?>> seen = new HashSet<>();
  private final Set<String> names = new TreeSet<>();

  @Test
  void aVersionOneWalkOpensWhole() {
    OpenedWalk opened = Walked.open(VERSION_1);
    Walked walked = Walked.of(opened);

    assertThat(walked.rows())
        .containsExactly(
            "[Ada, null, 2027-01-01]", "[Ben, true, 2027-01-01]", "[Cleo, null, 2027-01-01]");
    assertThat(opened.settings().workers()).isEqualTo(2);
    assertThat(opened.catalog().find("award").orElseThrow().indexes()).hasSize(1);
    assertThat(opened.bookmarks().notes())
        .extracting(Bookmarks.Note::text)
        .containsExactly("The subquery becomes a mark join.");
    assertThat(opened.bookmarks().breakpoints())
        .hasSize(4)
        .contains(new Breakpoint(new Breakpoint.OnIncident(Incident.NULL_MARK), false));
    Spot spot = walked.landmarks().find(opened.bookmarks().position(), NEVER);
    assertThat(spot.moment().stage()).isEqualTo(Stage.RUN);
    assertThat(spot.timeline().lane()).hasValue(0);
    assertThat(walked.landmarks().positionOf(spot, NEVER).operator().kind())
        .isEqualTo(Outline.Category.JOIN);
  }

  /** The format's names are Java's. {@code -Dgolden.update} rewrites the list. */
  @Test
  void everyNameInTheFormatIsAsListed() throws IOException {
    List.of(
            WalkFile.Envelope.class,
            SavedWalk.class,
            PhysicalPlan.class,
            Feature.class,
            Setting.class)
        .forEach(this::note);
    Path list = WALKS.resolve("names.golden");
    if (Boolean.getBoolean("golden.update")) {
      Files.write(list, names);
    }
    assertThat(names)
        .as("read docs/walk-files.md on changing the format, then run with -Dgolden.update=true")
        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(list));
  }

  /** Lists what can be reached from a type, and gives its name. */
  private String note(Type type) {
    if (type instanceof ParameterizedType generic) {
      List<String> items = Arrays.stream(generic.getActualTypeArguments()).map(this::note).toList();
      return note(generic.getRawType()) + items;
    }
    Class<?> raw = (Class<?>) type;
    String name = snake(raw.getSimpleName());
    if (!seen.add(raw) || !raw.getPackageName().startsWith("planwalk.")) {
      return name;
    }
    if (raw.isEnum()) {
      for (Object constant : raw.getEnumConstants()) {
        names.add(name + " = " + ((Enum<?>) constant).name().toLowerCase(Locale.ROOT));
      }
    } else if (raw.isSealed()) {
      Arrays.stream(raw.getPermittedSubclasses())
          .forEach(it -> names.add(name + " is " + note(it)));
    } else if (raw.isRecord()) {
      for (RecordComponent field : raw.getRecordComponents()) {
        String absent = field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? "?" : "";
        names.add(
            name + "." + snake(field.getName()) + absent + ": " + note(field.getGenericType()));
      }
    }
    return name;
  }

  private static String snake(String name) {
    return SnakeCaseStrategy.INSTANCE.translate(name);
  }
}
