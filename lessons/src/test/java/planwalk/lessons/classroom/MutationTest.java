package planwalk.lessons.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static planwalk.lessons.Lessons.NEVER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.lessons.format.Course;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.LessonFile;

/**
 * Whatever is done to a lesson or a hand-in, it is read or refused in words, and nothing crashes.
 */
class MutationTest {
  private static final int ROUNDS = Integer.getInteger("mutations", 1000);
  private static final List<String> SPLINTERS =
      List.of(
          "```",
          "\n",
          "\n  ",
          ":",
          ",",
          "|",
          "..",
          "{{",
          "}}",
          "#",
          "\n## ",
          "\n---\n",
          "> ",
          "[a]: b\n",
          " of ",
          " with ",
          " after ",
          "-1",
          "99999999999999999999",
          "null",
          "\"",
          "{",
          "[",
          "]",
          "\0",
          "\t",
          "\r",
          "é");

  @Test
  void aMutatedLessonIsReadOrHasAFaultOnOneOfItsLines() {
    List<LessonFile> course = Course.lessons();
    int refused = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      String text = mutated(course.get(seed % course.size()).text(), new Random(seed));
      var file = new LessonFile("mutant", text, Optional.empty());
      try {
        assertThat(file.read(seed).sections()).isNotEmpty();
      } catch (LessonFault fault) {
        assertThat(fault.line())
            .as("seed %s", seed)
            .isBetween(1, (int) file.text().lines().count() + 1);
        refused++;
      } catch (RuntimeException crash) {
        throw new AssertionError("seed " + seed, crash);
      }
    }
    assertThat(refused).isBetween(ROUNDS / 20, ROUNDS - ROUNDS / 20);
  }

  @Test
  void aMutatedLessonCanBeChecked() {
    for (int seed = 0; seed < ROUNDS / 10; seed++) {
      String text = mutated(GradingTest.LESSON.text(), new Random(seed));
      assertThat(
              LessonCheck.of(new LessonFile("mutant", text, Optional.empty()), 1, NEVER).faults())
          .as("seed %s", seed)
          .noneMatch(fault -> fault.getMessage().contains("internal error"));
    }
  }

  @Test
  void everyMutatedHandInIsGradedOrReported(@TempDir Path folder) throws IOException {
    var lesson = GradingTest.LESSON.read(1);
    Path first = folder.resolve("0.handin");
    Progress.start(lesson.file(), 1)
        .by("Ada")
        .answered(lesson.questions().getFirst(), "7", true)
        .answered(lesson.questions().getLast(), "SELECT name FROM student", true)
        .drafted("names", "SELECT")
        .write(first);
    String json = Files.readString(first);
    int count = ROUNDS / 4;
    for (int seed = 1; seed < count; seed++) {
      Random dice = new Random(seed);
      byte[] bytes = mutated(json, dice).getBytes(UTF_8);
      if (seed % 5 == 0 && bytes.length > 0) {
        bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt();
      }
      Files.write(folder.resolve(seed + ".handin"), bytes);
    }
    Gradebook book = Gradebook.of(lesson.file(), folder, NEVER);
    assertThat(book.students()).hasSizeGreaterThan(1).hasSize(count - book.rejected().size());
    assertThat(book.rejected())
        .isNotEmpty()
        .noneMatch(it -> it.reason().matches(".*(java\\.|jackson|null).*"));
  }

  private static String mutated(String text, Random dice) {
    StringBuilder mutant = new StringBuilder(text);
    for (int edits = 1 + dice.nextInt(3); edits > 0; edits--) {
      int from = dice.nextInt(mutant.length() + 1);
      int to = Math.min(mutant.length(), from + dice.nextInt(dice.nextBoolean() ? 4 : 60));
      switch (dice.nextInt(4)) {
        case 0 -> mutant.delete(from, to);
        case 1 -> mutant.insert(dice.nextInt(mutant.length() + 1), mutant.substring(from, to));
        case 2 -> mutant.insert(from, SPLINTERS.get(dice.nextInt(SPLINTERS.size())));
        default -> mutant.replace(from, to, SPLINTERS.get(dice.nextInt(SPLINTERS.size())));
      }
    }
    return mutant.toString();
  }
}
