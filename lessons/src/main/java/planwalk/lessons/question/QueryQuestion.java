package planwalk.lessons.question;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import planwalk.executor.Result;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.lessons.format.Ask;
import planwalk.lessons.format.LessonFault;
import planwalk.lessons.format.Passage;
import planwalk.lessons.format.Seeds;
import planwalk.lessons.stage.RowText;
import planwalk.lessons.stage.Showing;
import planwalk.lessons.stage.Spot;
import planwalk.lessons.stage.Staged;
import planwalk.lessons.stage.TimeLimit;
import planwalk.planner.inspect.RowDifference;
import planwalk.planner.inspect.RowKeys;
import planwalk.planner.outline.Words;
import planwalk.planner.session.Reply;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.walk.Planning;

/**
 * Asks for a query that gives the model solution's rows: on the walk's data, on each dataset that
 * the lesson describes, and on a few more that are made up. Their results differ, so no list of
 * rows can pass.
 */
final class QueryQuestion implements Marker {
  private static final int MADE_UP = 2;
  private static final int MOST_DRAWS = 12;

  /** A dataset, as a sentence begins to speak of it, and the solution's rows there. */
  private record Trial(String where, Catalog catalog, Result expected) {}

  private final Ask.Query ask;
  private final Staged staged;
  private final TimeLimit limit;
  private final List<Trial> trials = new ArrayList<>();

  QueryQuestion(Ask.Query ask, Staged staged, TimeLimit limit, Cancellation cancellation) {
    this.ask = ask;
    this.staged = staged;
    this.limit = limit;
    TimeLimit.FOR_A_LESSON.run(cancellation, this::prepare);
  }

  private List<Trial> prepare(Cancellation cancellation) {
    Set<String> tables = LessonFault.blaming(ask.solution(), this::tablesRead);
    trials.add(described("On this data", staged.catalog(), tables, cancellation));
    for (Passage changes : ask.also()) {
      Session session = staged.session();
      LessonFault.blaming(
          changes,
          () ->
              Script.split(changes.text()).stream()
                  .map(it -> session.execute(it, cancellation))
                  .toList());
      String where = "After " + changes.text().replaceAll("\\s+", " ").replaceFirst(";$", "");
      trials.add(described(where, session.catalog(), tables, cancellation));
    }
    int described = trials.size();
    for (int draw = 0; draw < MOST_DRAWS && trials.size() < described + MADE_UP; draw++) {
      madeUp(draw, tables, cancellation).ifPresent(trials::add);
    }
    if (trials.stream()
        .allMatch(it -> agree(it.expected, trials.getFirst().expected, cancellation))) {
      throw Unfit.because(
          "the solution gives the same rows on every dataset, so copying them would pass."
              + " Add an \"also:\" line that changes its result.");
    }
    return trials;
  }

  private Set<String> tablesRead() {
    Planning solution = staged.session().plan(onlyQuery(ask.solution().text()));
    return new TreeSet<>(staged.tablesOf(solution).stream().map(Table::name).toList());
  }

  private Trial described(
      String where, Catalog catalog, Set<String> tables, Cancellation cancellation) {
    return LessonFault.blaming(ask.solution(), () -> trial(where, catalog, tables, cancellation))
        .orElseThrow(
            () ->
                ask.solution()
                    .fault(
                        "the solution's rows depend on the order of the tables' rows. Break the ties in its ORDER BY."));
  }

  /** Every student is checked on the same datasets. One that tells nothing new is passed over. */
  private Optional<Trial> madeUp(int draw, Set<String> tables, Cancellation cancellation) {
    Random dice = Seeds.dice(draw, "dataset");
    Catalog catalog = staged.session().catalog();
    boolean shuffles = draw % 2 == 1;
    if (shuffles) {
      Variants.shuffle(catalog, tables, dice);
    }
    Variants.thin(catalog, tables, dice);
    try {
      return trial(
              shuffles ? "On data with other values" : "On data with fewer rows",
              catalog,
              tables,
              cancellation)
          .filter(
              trial ->
                  trials.stream()
                      .noneMatch(it -> agree(it.expected, trial.expected, cancellation)));
    } catch (SqlException solutionFailsThere) {
      cancellation.check();
      return Optional.empty();
    }
  }

  /** Nothing if the solution has more than one right answer on these tables. */
  private Optional<Trial> trial(
      String where, Catalog catalog, Set<String> tables, Cancellation cancellation) {
    Statement solution = onlyQuery(ask.solution().text());
    Result expected = rows(session(catalog), solution, cancellation);
    Session backwards = session(catalog);
    Variants.reverse(backwards.catalog(), tables);
    return agree(expected, rows(backwards, solution, cancellation), cancellation)
        ? Optional.of(new Trial(where, catalog, expected))
        : Optional.empty();
  }

  Posing pose() {
    int columns = trials.getFirst().expected.fields().size();
    return new Posing(
        "Return %s, %s. Your query is checked on %s datasets."
            .formatted(
                Words.count(columns, "column"),
                ask.ordered() ? "with the rows in order" : "with the rows in any order",
                trials.size()),
        "Write the query.",
        new Form.Query(ask.start().map(Passage::text).orElse("")),
        new Spot.Rewrite(0),
        this);
  }

  @Override
  public Verdict judge(String answer, Cancellation cancellation) {
    try {
      Statement query = onlyQuery(answer);
      for (Trial trial : trials) {
        Optional<Verdict> wrong = limit.run(cancellation, limited -> check(query, trial, limited));
        if (wrong.isPresent()) {
          return wrong.get();
        }
      }
      return new Verdict(
          true,
          "Your query gives the right rows on all " + trials.size() + " datasets.",
          Optional.empty());
    } catch (SqlException error) {
      cancellation.check();
      return Verdict.wrong(Failures.sentence(error));
    }
  }

  private Optional<Verdict> check(Statement query, Trial trial, Cancellation cancellation) {
    Optional<String> fault;
    try {
      fault =
          difference(
              trial.expected, rows(session(trial.catalog), query, cancellation), cancellation);
    } catch (SqlException error) {
      cancellation.check();
      fault = Optional.of("fails: " + error.getMessage());
    }
    return fault.map(
        it -> {
          // This raises again an error that leaves nothing to walk, such as a misspelt name.
          Staged run = Staged.run(session(trial.catalog), query.script(), cancellation);
          return new Verdict(
              false,
              trial.where + ", your query " + it + ".",
              Optional.of(new Showing(run, new Proofs(run.walk()).ofRows(cancellation))));
        });
  }

  private boolean agree(Result one, Result other, Cancellation cancellation) {
    return difference(one, other, cancellation).isEmpty();
  }

  private Optional<String> difference(Result expected, Result actual, Cancellation cancellation) {
    if (expected.fields().size() != actual.fields().size()) {
      return Optional.of(
          "returns %s, and should return %s"
              .formatted(Words.count(actual.fields().size(), "column"), expected.fields().size()));
    }
    String sizes =
        expected.rowCount() == actual.rowCount()
            ? ""
            : "returns %s, and should return %s"
                .formatted(
                    Words.count(actual.rowCount(), "row"), Words.number(expected.rowCount()));
    RowDifference rows = RowDifference.between(expected, actual, cancellation);
    if (!rows.isEmpty() && expected.rowCount() == 1 && actual.rowCount() == 1) {
      return Optional.of(
          "gives %s, and should give %s"
              .formatted(RowText.row(actual.row(0)), RowText.row(expected.row(0))));
    }
    List<String> faults = new ArrayList<>();
    if (!rows.onlyInFirst().isEmpty()) {
      faults.add("lacks " + some(expected, rows.onlyInFirst(), ""));
    }
    if (!rows.onlyInSecond().isEmpty()) {
      faults.add("has " + some(actual, rows.onlyInSecond(), " too many"));
    }
    if (!faults.isEmpty()) {
      return Optional.of((sizes.isEmpty() ? "" : sizes + ". It ") + String.join(", and ", faults));
    }
    return IntStream.range(0, ask.ordered() ? expected.rowCount() : 0)
        .filter(row -> !RowKeys.of(expected, row).equals(RowKeys.of(actual, row)))
        .mapToObj(
            row ->
                "has the right rows, but row %s should be %s"
                    .formatted(row + 1, RowText.row(expected.row(row))))
        .findFirst();
  }

  private static String some(Result result, List<Integer> rows, String how) {
    return Words.count(rows.size(), "row")
        + how
        + (rows.size() == 1 ? ", which is " : ", such as ")
        + RowText.row(result.row(rows.getFirst()));
  }

  private Session session(Catalog catalog) {
    return new Staged(catalog, staged.query(), staged.walk()).session();
  }

  private Statement onlyQuery(String sql) {
    List<Statement> statements = Script.split(sql);
    if (statements.size() != 1 || !staged.session().isQuery(statements.getFirst())) {
      throw new SqlException(
          SqlState.SYNTAX_ERROR, "the answer must be one query, and nothing else");
    }
    return Session.withoutExplain(statements.getFirst());
  }

  private static Result rows(Session session, Statement query, Cancellation cancellation) {
    return ((Reply.Rows) session.execute(query, cancellation)).result();
  }

  @Override
  public String solution(Cancellation cancellation) {
    return ask.solution().text();
  }
}
