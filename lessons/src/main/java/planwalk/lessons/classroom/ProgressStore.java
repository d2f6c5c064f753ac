package planwalk.lessons.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import planwalk.executor.file.FileErrors;
import planwalk.lessons.format.LessonFile;

/** A folder with a file of progress for each lesson that has been begun. */
public record ProgressStore(Path folder) {
  private static final int LONGEST_NAME = 40;

  public static ProgressStore in(Path userFolder) {
    return new ProgressStore(userFolder.resolve("lessons"));
  }

  /**
   * A file that cannot be read is reported, and is set aside so that no new start overwrites it.
   */
  public Optional<Progress> load(LessonFile lesson) throws IOException {
    Path file = fileOf(lesson);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Progress.read(file));
    } catch (IOException unreadable) {
      Path aside = file.resolveSibling(file.getFileName() + "." + System.currentTimeMillis());
      Files.move(file, aside);
      throw new IOException(
          FileErrors.reason(unreadable) + ". It has been kept as " + aside, unreadable);
    }
  }

  public void save(LessonFile lesson, Progress progress) throws IOException {
    Files.createDirectories(folder);
    progress.write(fileOf(lesson));
  }

  /**
   * By name and title: a lesson may be moved or mended, and two teachers may each have week1.md.
   */
  private Path fileOf(LessonFile lesson) {
    Progress.LessonId id = Progress.LessonId.of(lesson);
    String name = id.name().replaceAll("[^A-Za-z0-9-]", "_");
    UUID hash = UUID.nameUUIDFromBytes((id.name() + "\n" + id.title()).getBytes(UTF_8));
    return folder.resolve(
        "%s-%.8s.json".formatted(name.substring(0, Math.min(name.length(), LONGEST_NAME)), hash));
  }
}
