package planwalk.planner.whatif;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.planner.hint.Hint;
import planwalk.planner.hint.HintTable;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.sql.Keywords;
import planwalk.planner.sql.SqlLexer;
import planwalk.planner.sql.Token;

/** Writes tweaks as the settings, indexes and hints that give the same plan. */
public record WhatIfSql(WhatIf whatIf) {
  /** The statements for a session that has these settings, the query last and with no semicolon. */
  public String script(Settings from) {
    List<String> statements = new ArrayList<>();
    Settings wanted = whatIf.settings();
    for (Setting setting : Setting.values()) {
      if (!wanted.show(setting).equals(from.show(setting))) {
        statements.add("SET " + wanted.assignment(setting));
      }
    }
    statements.addAll(new SupposedIndexes(whatIf).statements());
    statements.add(hintedQuery());
    return String.join(";\n", statements);
  }

  /** A pin takes the place of the hints that it replaces, or else follows the main SELECT. */
  private String hintedQuery() {
    Map<Span, String> edits = new TreeMap<>(Comparator.comparingInt(Span::start).reversed());
    List<String> added = new ArrayList<>();
    for (Tweak.PinnedJoin pin : whatIf.all(Tweak.PinnedJoin.class).toList()) {
      if (pin.replaces().isEmpty()) {
        added.add(hint(pin));
      }
      pin.replaces().forEach(old -> edits.put(inText(old), hint(pin)));
    }
    if (!added.isEmpty()) {
      int end = mainSelect().span().end();
      edits.put(new Span(end, end), " /*+ " + String.join("\n           ", added) + " */");
    }
    Span query = whatIf.query();
    StringBuilder text = new StringBuilder(text(query));
    edits.forEach(
        (at, edit) -> text.replace(at.start() - query.start(), at.end() - query.start(), edit));
    return text.toString();
  }

  private Span inText(Hint hint) {
    boolean isInComment =
        tokens().stream()
            .anyMatch(
                it -> it.kind() == Token.Kind.COMMENT && it.span().contains(hint.span().start()));
    if (!isInComment) {
      throw cannotWrite("a view has a hint of its own for that join").at(hint.span());
    }
    return hint.span();
  }

  /** The first of those in the fewest brackets. */
  private Token mainSelect() {
    Optional<Token> main = Optional.empty();
    int depth = 0;
    int least = Integer.MAX_VALUE;
    for (Token token : tokens()) {
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (token.is("select") && depth < least) {
        main = Optional.of(token);
        least = depth;
      }
    }
    return main.orElseThrow(() -> cannotWrite("the query has no SELECT for a hint to follow"));
  }

  private List<Token> tokens() {
    return SqlLexer.tokens(text(whatIf.query()), whatIf.query().start());
  }

  private String text(Span span) {
    return whatIf.original().sql().substring(span.start(), span.end());
  }

  private static String hint(Tweak.PinnedJoin pin) {
    List<String> arguments =
        pin.join().tables().stream()
            .map(WhatIfSql::name)
            .collect(Collectors.toCollection(ArrayList::new));
    pin.algorithm().ifPresent(it -> arguments.add("join_strategy=" + literal(it)));
    pin.distribution().ifPresent(it -> arguments.add("join_distribution=" + literal(it)));
    pin.held().ifPresent(it -> arguments.add("hold=" + name(it)));
    return "joinOptions(" + String.join(", ", arguments) + ")";
  }

  private static String literal(Enum<?> value) {
    return "'" + value.name().toLowerCase(Locale.ROOT) + "'";
  }

  private static String name(HintTable table) {
    String name =
        switch (table) {
          case HintTable.Named it -> Keywords.quoted(it.name());
          case HintTable.Numbered it -> Keywords.quoted(it.label()) + "#" + it.id();
        };
    if (name.contains("*/") || name.contains("/*")) {
      throw cannotWrite("the name " + name + " would break the comment");
    }
    return name;
  }

  private static SqlException cannotWrite(String why) {
    return new SqlException(
        SqlState.FEATURE_NOT_SUPPORTED, "this cannot be written as a hint: " + why);
  }
}
