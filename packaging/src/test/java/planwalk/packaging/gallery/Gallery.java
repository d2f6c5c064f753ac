package planwalk.packaging.gallery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import planwalk.packaging.gallery.ContactSheets.Print;
import planwalk.visualizer.scene.Legibility;
import planwalk.visualizer.scene.Scene;

/** Draws every example, lesson and awkward query, for a person to look at. */
@Command(
    name = "planwalk gallery",
    description =
        "Check every scene of the examples, the lessons and some awkward queries, and draw one of"
            + " each kind on contact sheets.")
public final class Gallery implements Callable<Integer> {
  @Parameters(paramLabel = "FOLDER", description = "Where to put the sheets.")
  private Path folder = Path.of("");

  @Option(names = "--only", paramLabel = "REGEX", description = "The walks, by part of the name.")
  private Pattern only = Pattern.compile("");

  @Option(
      names = "--at",
      paramLabel = "REGEX",
      description = "Draw these moments, such as run:1[0-5], and not one of each kind.")
  private List<Pattern> moments = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final Kinds kinds = new Kinds();
  private final List<Print> small = new ArrayList<>();
  private final List<Print> large = new ArrayList<>();
  private int scenes;
  private int problems;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Gallery()).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    List<Subject> subjects =
        Stream.of(Subject.examples(), Subject.lessons(), Awkward.subjects())
            .flatMap(it -> it)
            .filter(it -> only.matcher(it.name()).find())
            .toList();
    for (Subject subject : subjects) {
      subject.shots().forEach(it -> look(it.name() + " · " + subject.name(), it));
    }
    Files.createDirectories(folder);
    ContactSheets.write(small, Screen.SMALL, folder);
    ContactSheets.write(large, Screen.LARGE, folder);
    System.out.printf(
        "%d problems in %d scenes of %d walks. The sheets in %s show %d moments.%n",
        problems, scenes, subjects.size(), folder, small.size());
    return problems == 0 ? 0 : 1;
  }

  private void look(String source, Shot shot) {
    Scene inSmall = checked(source, shot, Screen.SMALL);
    Scene inLarge = checked(source, shot, Screen.LARGE);
    if (moments.isEmpty()
        ? kinds.isNew(inSmall)
        : moments.stream().anyMatch(it -> it.matcher(shot.name()).matches())) {
      small.add(new Print(source, shot.caption(), inSmall));
      large.add(new Print(source, shot.caption(), inLarge));
    }
  }

  private Scene checked(String source, Shot shot, Screen screen) {
    Scene scene = screen.scene(shot);
    scenes++;
    for (String problem : Legibility.problems(scene)) {
      problems++;
      System.out.printf("%s, %s: %s%n", source, screen, problem);
    }
    return scene;
  }
}
