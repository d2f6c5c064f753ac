package planwalk.lessons.question;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.runtime.Cancellation;
import planwalk.lessons.format.Ask;
import planwalk.lessons.stage.Staged;
import planwalk.planner.session.Script;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.TokenCursor;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.sql.statement.CommandParser;

/** Runs an attempt at a goal, unless it changes something that the goal keeps fixed. */
record GoalRules(Ask.Goal goal, Staged staged) {
  private static final int MOST_LISTED = 6;

  static String allowed(Ask.Goal goal) {
    Stream<String> dials = goal.settings().stream().map(GoalRules::words);
    Stream<String> means = goal.means().stream().sorted().map(Ask.Means::words);
    return String.join(", ", Stream.concat(dials, means).toList());
  }

  private static String words(Ask.Dial dial) {
    List<String> values = dial.values();
    String name = dial.setting().sqlName();
    if (values.equals(dial.setting().choices())) {
      return name;
    }
    String listed =
        isRange(values)
            ? values.getFirst() + " to " + values.getLast()
            : values.size() > MOST_LISTED
                ? values.getFirst() + ", " + values.get(1) + " … " + values.getLast()
                : String.join(", ", values);
    return name + " (" + listed + ")";
  }

  private static boolean isRange(List<String> values) {
    return values.size() > 2
        && values.stream().allMatch(it -> it.matches("\\d{1,9}"))
        && IntStream.range(0, values.size())
            .allMatch(
                i -> Integer.parseInt(values.get(i)) == Integer.parseInt(values.getFirst()) + i);
  }

  Staged run(String script, Cancellation cancellation) {
    List<Statement> statements = Script.split(script);
    if (statements.isEmpty() || !tokens(statements.getLast()).equals(tokens(staged.query()))) {
      throw refusal("the answer must end with the query as it was");
    }
    Session session = staged.session();
    for (Statement statement : statements.subList(0, statements.size() - 1)) {
      if (!isAllowed(CommandParser.parse(new TokenCursor(statement.text(), 0)))) {
        throw refusal(
            "this statement is not allowed: " + statement.text().lines().findFirst().orElse(""));
      }
      session.execute(statement, cancellation);
    }
    checkSettings(session.settings());
    Statement query = statements.getLast();
    var circumstances = staged.walk().settings().circumstances().orElseThrow();
    return Staged.of(
        session.catalog(), query, session.walk(query, circumstances, cancellation), cancellation);
  }

  private boolean isAllowed(Command command) {
    return switch (command) {
      case Command.SetSetting _, Command.ResetSetting _, Command.ShowSetting _ -> true;
      case Command.CreateIndex _, Command.Cluster _ -> may(Ask.Means.INDEXES);
      case Command.Drop drop -> drop.kind() == Command.RelationKind.INDEX && may(Ask.Means.INDEXES);
      case Command.SetPlacement _ -> may(Ask.Means.PLACEMENT);
      default -> false;
    };
  }

  private void checkSettings(Settings settings) {
    for (Setting setting : Setting.values()) {
      String value = settings.show(setting);
      Optional<Ask.Dial> dial =
          goal.settings().stream().filter(it -> it.setting() == setting).findFirst();
      if (!value.equals(staged.walk().settings().show(setting))
          && dial.filter(it -> it.values().contains(value)).isEmpty()) {
        throw refusal(setting.sqlName() + " may not be " + value);
      }
    }
  }

  /** What a query says, whatever its spacing and comments. A hint counts unless it may change. */
  private List<String> tokens(Statement query) {
    return SqlLexer.tokens(query.text()).stream()
        .filter(it -> it.kind() != Token.Kind.COMMENT || (isHint(it) && !may(Ask.Means.HINTS)))
        .map(it -> it.kind() + " " + it.value())
        .toList();
  }

  static boolean isHint(Token token) {
    return token.kind() == Token.Kind.COMMENT && token.value().startsWith("/*+");
  }

  private boolean may(Ask.Means means) {
    return goal.means().contains(means);
  }

  private SqlException refusal(String why) {
    return new SqlException(SqlState.INSUFFICIENT_PRIVILEGE, why)
        .withHint("You may change " + allowed(goal) + ".");
  }
}
