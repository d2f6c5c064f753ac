package planwalk.lessons.format;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;

/** Reads a {@code question} block. */
final class QuestionReader {
  private static final Pattern ID = Pattern.compile("[a-z][a-z0-9-]{0,39}");
  private static final Pattern LIMIT = Pattern.compile("(.+?) ?(<=?) ?(\\d{1,15})");
  private static final int MOST_POINTS = 100;

  /** These change what a query means, or only how long it may take. */
  private static final Set<Setting> FIXED =
      Set.of(Setting.SEMANTICS, Setting.THREADS, Setting.DISK_LIMIT, Setting.STATEMENT_TIMEOUT);

  private QuestionReader() {}

  static Block.Question read(Passage id, Fields fields) {
    if (!ID.matcher(id.text()).matches()) {
      throw id.fault(
          "a question needs a short name of small letters, digits and hyphens, as in"
              + " ```question first-slot");
    }
    var question =
        new Block.Question(
            id.text(),
            ask(fields),
            fields.number("points", 0, MOST_POINTS).orElse(1),
            fields.optional("text").map(Passage::text),
            fields.optional("why").map(Passage::text),
            fields.optional("show").map(Cue::read),
            id.line());
    fields.finish();
    return question;
  }

  private static Ask ask(Fields fields) {
    Passage kind = fields.required("ask");
    Optional<Prediction> prediction = Term.find(Prediction.values(), kind.text());
    if (prediction.isPresent()) {
      Optional<Cue> at = fields.optional("at").map(Cue::read);
      return new Ask.Predict(prediction.get(), at.orElse(prediction.get().anywhere(kind.line())));
    }
    Optional<Measure> measure = Term.find(Measure.values(), kind.text());
    if (measure.isPresent()) {
      return new Ask.Count(
          measure.get(), fields.optional("of").map(it -> Cue.tables(it.text())).orElse(List.of()));
    }
    return switch (kind.text().toLowerCase(Locale.ROOT)) {
      case "result" -> new Ask.Result();
      case "order" -> new Ask.Order();
      case "goal" -> goal(fields);
      case "query" -> query(fields);
      default ->
          throw Term.unknown(
              "kind of question",
              kind,
              Stream.of(
                      Term.wordsOf(Prediction.values()),
                      Term.wordsOf(Measure.values()),
                      List.of("result", "order", "goal", "query"))
                  .flatMap(List::stream)
                  .toList());
    };
  }

  private static Ask query(Fields fields) {
    fields.required("text");
    Optional<Passage> ordered = fields.optional("ordered");
    if (ordered.isPresent() && !ordered.get().text().matches("yes|no")) {
      throw ordered.get().fault("ordered is yes or no");
    }
    return new Ask.Query(
        fields.required("solution"),
        fields.optional("start"),
        fields.all("also"),
        ordered.filter(it -> it.text().equals("yes")).isPresent());
  }

  private static Ask goal(Fields fields) {
    List<Ask.Limit> limits =
        fields.required("reach").items().stream().map(QuestionReader::limit).toList();
    List<Ask.Dial> dials = new ArrayList<>();
    Set<Ask.Means> means = EnumSet.noneOf(Ask.Means.class);
    for (Passage item : fields.required("change").items()) {
      Term.find(Ask.Means.values(), item.text())
          .ifPresentOrElse(
              means::add, () -> dials.add(LessonFault.blaming(item.line(), () -> dial(item))));
    }
    return new Ask.Goal(limits, List.copyOf(dials), Set.copyOf(means));
  }

  private static Ask.Limit limit(Passage item) {
    if (item.text().equalsIgnoreCase("no spill")) {
      return new Ask.Limit(Measure.PAGE_WRITES, 0);
    }
    if (item.text().equalsIgnoreCase("no shuffle")) {
      return new Ask.Limit(Measure.SHUFFLES, 0);
    }
    Matcher parts = LIMIT.matcher(item.text().replaceFirst("^no (.+)", "$1 <= 0"));
    if (!parts.matches()) {
      throw item.fault("write a limit such as \"page I/O < 60\", \"no spill\" or \"no shuffle\"");
    }
    var name = new Passage(parts.group(1), item.line());
    Measure what =
        Term.find(Measure.values(), name.text())
            .orElseThrow(() -> Term.unknown("count", name, Term.wordsOf(Measure.values())));
    long bound = Long.parseLong(parts.group(3));
    return new Ask.Limit(what, parts.group(2).equals("<") ? bound - 1 : bound);
  }

  private static Ask.Dial dial(Passage item) {
    List<String> words = List.of(item.text().split("\\s+"));
    Setting setting = Setting.named(words.getFirst());
    if (FIXED.contains(setting)) {
      throw item.fault("a goal cannot be reached by changing " + setting.sqlName());
    }
    List<String> values =
        words.stream()
            .skip(1)
            .flatMap(word -> Numbers.values(new Passage(word, item.line())).stream())
            .map(value -> Settings.DEFAULTS.with(setting, value).show(setting))
            .toList();
    if (values.isEmpty() && setting.choices().isEmpty()) {
      throw item.fault("say which values it may take, as in \"buffer_pages 3..8\"");
    }
    return new Ask.Dial(setting, values.isEmpty() ? setting.choices() : values);
  }
}
