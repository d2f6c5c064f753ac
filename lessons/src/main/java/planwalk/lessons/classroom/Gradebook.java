package planwalk.lessons.classroom;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.datasets.csv.ResultCsv;
import planwalk.executor.file.FileErrors;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Block;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.LessonFile;
import planwalk.lessons.question.Problem;
import planwalk.lessons.stage.Staging;
import planwalk.lessons.stage.TimeLimit;
import planwalk.planner.outline.Words;
import planwalk.planner.session.TextTable;

/**
 * The marks of a folder of hand-ins, each judged anew from its seed and the text of its answers.
 */
public record Gradebook(
    List<Block.Question> questions, List<Marked> students, List<Rejected> rejected) {
  private static final int DEEPEST_FOLDER = 3;

  /**
   * One hand-in.
   *
   * @param file its path within the folder
   * @param right the ids of the questions that it answers rightly
   * @param edited whether the lesson has changed since the student began it
   */
  public record Marked(String file, Progress work, Set<String> right, boolean edited) {}

  /** A file that could not be graded. */
  public record Rejected(String file, String reason) {}

  /** How a class did on one question. */
  public record Tally(String question, long wrong, long unanswered) {
    long missed() {
      return wrong + unanswered;
    }
  }

  public static Gradebook of(LessonFile lesson, Path folder, Cancellation cancellation)
      throws IOException {
    return of(lesson, folder, TimeLimit.FOR_AN_ANSWER, cancellation);
  }

  static Gradebook of(LessonFile lesson, Path folder, TimeLimit limit, Cancellation cancellation)
      throws IOException {
    Staging staging = new Staging(lesson.read(1));
    staging.data(cancellation);
    List<Marked> students = new ArrayList<>();
    List<Rejected> rejected = new ArrayList<>();
    Path home = folder.toRealPath();
    for (Path file : handIns(home)) {
      cancellation.check();
      String name = home.relativize(file).toString();
      try {
        students.add(mark(name, read(file), staging, limit, cancellation));
      } catch (IOException e) {
        rejected.add(new Rejected(name, FileErrors.reason(e)));
      } catch (LessonFault fault) {
        String reason =
            "with its seed, line %s of the lesson fails: %s"
                .formatted(fault.line(), fault.getMessage());
        rejected.add(new Rejected(name, reason));
      }
    }
    return new Gradebook(
        staging.lesson().questions(), List.copyOf(students), List.copyOf(rejected));
  }

  /** Whatever its name, as uploads get renamed. The lesson and the gradebook may lie among them. */
  private static List<Path> handIns(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        folder,
        Set.of(),
        DEEPEST_FOLDER,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return inner.equals(folder) || !isIgnored(inner)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            return note(file);
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return note(file);
          }

          private FileVisitResult note(Path file) {
            if (!isIgnored(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return files.stream().sorted().toList();
  }

  private static boolean isIgnored(Path file) {
    return String.valueOf(file.getFileName()).matches("(?is)\\..*|.*\\.(md|csv)");
  }

  private static Progress read(Path file) throws IOException {
    // Opening a pipe would wait for ever.
    if (!Files.isRegularFile(file)) {
      throw new IOException("it is not a file that can be read");
    }
    return Progress.read(file);
  }

  private static Marked mark(
      String file, Progress work, Staging any, TimeLimit limit, Cancellation cancellation)
      throws IOException {
    Progress.LessonId lesson = Progress.LessonId.of(any.lesson().file());
    if (!work.lesson().name().equals(lesson.name())
        && !work.lesson().title().equals(lesson.title())) {
      throw new IOException("it is for another lesson, \"" + work.lesson().title() + "\"");
    }
    Staging staging = any.withSeed(work.seed());
    Set<String> right = new HashSet<>();
    for (Block.Question question : staging.lesson().questions()) {
      work.answer(question.id())
          .filter(
              answer ->
                  Problem.pose(
                          question,
                          staging.walkAt(question, cancellation),
                          work.seed(),
                          limit,
                          cancellation)
                      .judge(answer.text(), cancellation)
                      .right())
          .ifPresent(_ -> right.add(question.id()));
    }
    return new Marked(
        file, work, Set.copyOf(right), !work.lesson().fingerprint().equals(lesson.fingerprint()));
  }

  /** A row for each hand-in. A question that was not answered has an empty cell. */
  public void write(Writer out) throws IOException {
    List<String> headings = new ArrayList<>(List.of("Student", "File", "Points", "Out of"));
    questions.forEach(question -> headings.add(question.id()));
    headings.add("Notes");
    csv(headings, students.stream().map(this::row).toList(), out);
  }

  private List<String> row(Marked student) {
    List<String> cells = new ArrayList<>(List.of(student.work.student(), student.file));
    cells.add(Integer.toString(questions.stream().mapToInt(it -> points(student, it)).sum()));
    cells.add(Integer.toString(questions.stream().mapToInt(Block.Question::points).sum()));
    for (Block.Question question : questions) {
      cells.add(
          student
              .work
              .answer(question.id())
              .map(_ -> Integer.toString(points(student, question)))
              .orElse(""));
    }
    cells.add(notes(student));
    return cells;
  }

  private static int points(Marked student, Block.Question question) {
    return student.right.contains(question.id()) ? question.points() : 0;
  }

  private String notes(Marked student) {
    List<String> notes = new ArrayList<>();
    if (student.edited) {
      notes.add("The lesson has been edited since this was begun.");
    }
    List<String> disputed =
        questions.stream()
            .map(Block.Question::id)
            .filter(id -> !student.right.contains(id))
            .filter(id -> student.work.answer(id).filter(Progress.Answer::right).isPresent())
            .toList();
    if (!disputed.isEmpty()) {
      notes.add("It says that it was right on " + Words.list(disputed) + ".");
    }
    List<String> twins =
        students.stream()
            .filter(it -> !it.file.equals(student.file) && it.work.seed() == student.work.seed())
            .map(Marked::file)
            .toList();
    if (!twins.isEmpty()) {
      notes.add("It has the same seed as " + Words.list(twins) + ".");
    }
    return String.join(" ", notes);
  }

  /** Every question, the most often missed first. */
  public List<Tally> tallies() {
    return questions.stream()
        .map(Block.Question::id)
        .map(this::tally)
        .sorted(Comparator.comparingLong(Tally::missed).reversed())
        .toList();
  }

  private Tally tally(String id) {
    long answered = students.stream().filter(it -> it.work.answer(id).isPresent()).count();
    long right = students.stream().filter(it -> it.right.contains(id)).count();
    return new Tally(id, answered - right, students.size() - answered);
  }

  /** A row for each of {@link #tallies}. */
  public void writeTallies(Writer out) throws IOException {
    List<List<String>> rows =
        tallies().stream()
            .map(
                it ->
                    Stream.of(it.question, it.missed(), it.wrong, it.unanswered, students.size())
                        .map(String::valueOf)
                        .toList())
            .toList();
    csv(List.of("Question", "Missed", "Wrong", "Unanswered", "Hand-ins"), rows, out);
  }

  /** How many were graded, and the questions most often missed. */
  public String summary() {
    List<String> missed =
        tallies().stream()
            .filter(it -> it.missed() > 0)
            .limit(5)
            .map(it -> it.question + " (" + it.missed() + ")")
            .toList();
    return "Graded %s.%s"
        .formatted(
            Words.count(students.size(), "hand-in"),
            missed.isEmpty() ? "" : " Most often missed: " + String.join(", ", missed) + ".");
  }

  private static void csv(List<String> headings, List<List<String>> rows, Writer out)
      throws IOException {
    List<List<String>> columns =
        IntStream.range(0, headings.size())
            .mapToObj(column -> rows.stream().map(row -> row.get(column)).toList())
            .toList();
    ResultCsv.GUARDED.write(TextTable.of(headings, columns), out, new Cancellation());
  }
}
