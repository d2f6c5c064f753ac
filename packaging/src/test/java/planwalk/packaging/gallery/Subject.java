package planwalk.packaging.gallery;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.Example;
import planwalk.lessons.Examples;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.Course;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.Staging;
import planwalk.planner.session.Session;

/** A walk to draw. It is not run until it is asked for. */
record Subject(String name, Supplier<Staged> staged) {
  private static final long SEED = 1;

  static Stream<Subject> examples() {
    return Datasets.names().stream().flatMap(Subject::examples);
  }

  static Stream<Subject> examples(String datasetName) {
    Dataset dataset = Datasets.load(datasetName);
    return Examples.of(datasetName).stream().map(example -> of(example, dataset));
  }

  static Stream<Subject> lessons() {
    return Course.lessons().stream().flatMap(Subject::walksOf);
  }

  static Subject of(String name, Supplier<Session> session, String script) {
    return new Subject(name, () -> Staged.run(session.get(), script, new Cancellation()));
  }

  private static Subject of(Example example, Dataset dataset) {
    return of(
        example.dataset() + ": " + example.title(),
        () -> new Session(dataset.catalog(), dataset.settings().with(example.settings())),
        example.sql());
  }

  private static Stream<Subject> walksOf(LessonFile file) {
    Staging staging = new Staging(file.read(SEED));
    return staging.lesson().blocks().stream()
        .filter(Block.Walk.class::isInstance)
        .map(
            block ->
                new Subject(
                    "lesson " + file.name() + ", line " + block.line(),
                    () -> staging.walkAt(block, new Cancellation())));
  }

  List<Shot> shots() {
    return Shot.allOf(staged.get());
  }

  @Override
  public String toString() {
    return name;
  }
}
