package planwalk.lessons.classroom;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planwalk.datasets.Dataset;
import planwalk.datasets.Datasets;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Definition;
import planwalk.executor.table.Source;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.executor.type.Field;
import planwalk.lessons.format.Occurrence;
import planwalk.lessons.question.Quiz;
import planwalk.lessons.sql.Differences;
import planwalk.lessons.sql.TableSql;
import planwalk.lessons.stage.Sightings;
import planwalk.lessons.stage.Staged;
import planwalk.planner.outline.Words;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.Keywords;

/** Starts a lesson from a walk: its data, settings and query, some questions, and a moment. */
public final class LessonDraft {
  private static final int MOST_ROWS = 1000;
  private static final List<Occurrence> NOTABLE =
      List.of(
          Occurrence.ERROR,
          Occurrence.NULL_MARK,
          Occurrence.SKEW_FALLBACK,
          Occurrence.SPILL,
          Occurrence.HASH_TABLE,
          Occurrence.RUN_END);

  private final Staged staged;
  private final StringBuilder header = new StringBuilder("format: 1\n");
  private final StringBuilder setup = new StringBuilder();
  private final Catalog start = new Catalog(List.of());
  private Settings defaults = Settings.CLASSROOM;

  private LessonDraft(Staged staged) {
    this.staged = staged;
  }

  /** Small tables are written into it. A large one is named, and its file must be put beside it. */
  public static String from(Staged staged, Cancellation cancellation) {
    LessonDraft draft = new LessonDraft(staged);
    draft.addData();
    draft.addViews();
    draft.setup.append(Differences.layout(draft.start, staged.catalog()));
    return draft.text(cancellation);
  }

  private void addData() {
    List<Optional<Source>> sources =
        staged.tables().stream().map(Table::source).distinct().toList();
    if (sources.size() == 1
        && sources.getFirst().orElse(null) instanceof Source.Bundled(String name)) {
      Dataset dataset = Datasets.load(name);
      header.append("dataset: ").append(name).append('\n');
      defaults = dataset.settings();
      staged
          .tables()
          .forEach(table -> start.put(dataset.catalog().find(table.name()).orElseThrow()));
      return;
    }
    List<Table> declaredHere = new ArrayList<>();
    for (Table table : staged.tables()) {
      start.put(table.with(Definition.NONE));
      if (table.rowCount() <= MOST_ROWS) {
        setup.append(TableSql.of(table));
        declaredHere.add(table);
      } else if (table.source().orElse(null) instanceof Source.DataFile file) {
        header.append("data: ").append(file.path().getFileName()).append('\n');
        // A script declares its own constraints.
        if (!file.path().toString().matches("(?i).*\\.sql(\\.gz)?")) {
          setup.append(TableSql.constraints(table));
          declaredHere.add(table);
        }
      } else {
        throw new SqlException(
                SqlState.PROGRAM_LIMIT_EXCEEDED,
                "%s has more than %s, which is too many to write into a lesson"
                    .formatted(table.name(), Words.count(MOST_ROWS, "row")))
            .withHint("Export it as CSV, and load that file.");
      }
    }
    setup.append(TableSql.foreignKeys(declaredHere));
  }

  /** Those over the lesson's tables, each after the views that it reads. */
  private void addViews() {
    Set<String> made = new HashSet<>(start.tables().stream().map(Table::name).toList());
    for (int before = -1; before < made.size(); ) {
      before = made.size();
      for (View view : staged.catalog().views()) {
        if (made.containsAll(view.reads()) && made.add(view.name())) {
          List<String> columns =
              view.fields().stream().map(Field::name).map(Keywords::quoted).toList();
          setup.append(
              "CREATE VIEW %s (%s) AS\n%s;\n"
                  .formatted(Keywords.quoted(view.name()), String.join(", ", columns), view.sql()));
        }
      }
    }
  }

  private String text(Cancellation cancellation) {
    List<String> parts =
        new ArrayList<>(List.of("# A new lesson", fence("lesson", header.toString())));
    if (!setup.isEmpty()) {
      parts.add(fence("setup", setup.toString()));
    }
    parts.add("Say here what this query is for, and what to watch for.");
    parts.add(
        fence(
            "walk",
            Differences.settings(defaults, staged.walk().settings()) + staged.query().text()));
    parts.add("## Predict");
    Quiz.items(staged, 1, cancellation)
        .forEach(it -> parts.add(fence("question " + it.problem().question().id(), it.fields())));
    parts.add("## Watch");
    Sightings sightings = new Sightings(staged.walk(), 1);
    Stream<Occurrence> seen =
        NOTABLE.stream().filter(it -> sightings.first(it, List.of()).isPresent());
    parts.add(fence("show", "the " + seen.findFirst().orElseThrow().words()));
    parts.add("## Recap");
    parts.add("Say here what the student should remember.");
    String text = String.join("\n\n", parts) + "\n";
    // SQL that only looks like a varying name gets its brace from one.
    return text.contains("{{")
        ? text.replace("{", "{{brace}}") + "\n" + fence("vary", "brace: {") + "\n"
        : text;
  }

  private static String fence(String kind, String body) {
    String ticks = "```";
    while (body.contains(ticks)) {
      ticks += "`";
    }
    return ticks + kind + "\n" + body.strip() + "\n" + ticks;
  }
}
