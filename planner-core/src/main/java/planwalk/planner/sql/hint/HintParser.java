package planwalk.planner.sql.hint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.planner.hint.Hint;
import planwalk.planner.hint.HintTable;
import planwalk.planner.settings.JoinDistribution;
import planwalk.planner.settings.JoinStrategy;
import planwalk.planner.sql.Spelling;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.Token.Kind;
import planwalk.planner.sql.TokenCursor;

/** Reads the hints in one comment. */
final class HintParser {
  private static final String STRATEGY = "join_strategy";
  private static final String DISTRIBUTION = "join_distribution";
  private static final String HOLD = "hold";

  /**
   * The SELECT that the comment follows.
   *
   * @param tables finds the table that a name means there
   */
  record Select(Set<Integer> leaves, boolean isSubquery, Function<Token, HintTable> tables) {}

  /** What has been read so far between the brackets of a joinOptions. */
  private static final class Arguments {
    final List<HintTable> tables = new ArrayList<>();
    @Nullable JoinAlgorithm algorithm;
    @Nullable JoinDistribution distribution;
    @Nullable HintTable held;
  }

  private final TokenCursor in;
  private final Select select;

  /** The tables that the hint being read has listed. */
  private final Set<HintTable> listed = new HashSet<>();

  private HintParser(TokenCursor in, Select select) {
    this.in = in;
    this.select = select;
  }

  static List<Hint> parse(Token comment, Select select) {
    String inside = comment.value().substring("/*+".length(), comment.value().length() - 2);
    TokenCursor in = new TokenCursor(inside, comment.span().start() + "/*+".length());
    if (in.atEnd()) {
      throw malformed("the hint is empty", comment.span());
    }
    HintParser parser = new HintParser(in, select);
    List<Hint> hints = new ArrayList<>();
    while (!in.atEnd()) {
      hints.add(parser.hint());
      in.accept(",");
    }
    return hints;
  }

  private Hint hint() {
    Token name = in.expect(Kind.WORD);
    listed.clear();
    return switch (name.value()) {
      case "joinoptions" -> options(name);
      case "joinorder" -> order(name);
      default -> throw unknown("hint", name, List.of("joinOptions", "joinOrder"));
    };
  }

  private Hint order(Token name) {
    Hint.Tree tree = group();
    if (!(tree instanceof Hint.Pair pair)) {
      throw malformed("joinOrder needs two tables or more", in.spanFrom(name));
    }
    return new Hint.Order(in.spanFrom(name), pair);
  }

  /** A list is joined from the left: (a, b, c) is ((a, b), c). */
  private Hint.Tree group() {
    in.expect("(");
    Hint.Tree tree = part();
    while (in.accept(",")) {
      tree = new Hint.Pair(tree, part());
    }
    in.expect(")");
    return tree;
  }

  private Hint.Tree part() {
    return in.at("(") ? group() : new Hint.Single(listedTable());
  }

  private Hint options(Token name) {
    Arguments read = new Arguments();
    in.expect("(");
    if (!in.at(")")) {
      do {
        argument(read);
      } while (in.accept(","));
    }
    in.expect(")");
    Span span = in.spanFrom(name);
    if (read.algorithm == null && read.distribution == null && read.held == null) {
      throw malformed("joinOptions asks for nothing", span);
    }
    if (read.tables.size() == 1) {
      throw malformed("a join is named by two tables, one from each side", span);
    }
    if (read.held != null && !read.tables.contains(read.held)) {
      throw malformed("hold must be one of the tables that name the join", span);
    }
    Hint.Options options =
        new Hint.Options(
            Optional.ofNullable(read.algorithm), Optional.ofNullable(read.distribution));
    return read.tables.isEmpty()
        ? new Hint.AllJoins(span, select.leaves, select.isSubquery, options)
        : new Hint.OneJoin(span, List.copyOf(read.tables), Optional.ofNullable(read.held), options);
  }

  private void argument(Arguments read) {
    if (!in.peek(1).is("=")) {
      read.tables.add(listedTable());
      return;
    }
    Token option = in.next();
    in.next();
    switch (option.value()) {
      case HOLD -> read.held = once(read.held, table(), option);
      case DISTRIBUTION -> distribution(read, option, value(), names(JoinDistribution.values()));
      case STRATEGY -> strategy(read, option, value());
      default -> throw unknown("option", option, List.of(STRATEGY, DISTRIBUTION, HOLD));
    }
  }

  private void strategy(Arguments read, Token option, Token value) {
    Optional<JoinAlgorithm> algorithm =
        find(JoinStrategy.values(), value).flatMap(JoinStrategy::pin);
    if (algorithm.isPresent()) {
      read.algorithm = once(read.algorithm, algorithm.get(), option);
    } else {
      Stream<String> algorithms = names(JoinStrategy.values());
      distribution(
          read, option, value, Stream.concat(algorithms, names(JoinDistribution.values())));
    }
  }

  private void distribution(Arguments read, Token option, Token value, Stream<String> known) {
    JoinDistribution found =
        find(JoinDistribution.values(), value)
            .filter(it -> it != JoinDistribution.AUTO)
            .orElseThrow(() -> unknown(option.value(), value, known.toList()));
    read.distribution = once(read.distribution, found, option);
  }

  private Token value() {
    return in.peek().kind() == Kind.STRING ? in.next() : in.expect(Kind.WORD);
  }

  private HintTable listedTable() {
    Token first = in.peek();
    HintTable table = table();
    if (!listed.add(table)) {
      throw new SqlException(SqlState.DUPLICATE_ALIAS, "the hint names " + table.name() + " twice")
          .at(in.spanFrom(first));
    }
    return table;
  }

  private HintTable table() {
    Token name = in.peek().kind() == Kind.QUOTED_NAME ? in.next() : in.expect(Kind.WORD);
    if (!in.accept("#")) {
      return select.tables.apply(name);
    }
    if (in.peek().kind() != Kind.NUMBER || !in.peek().value().matches("\\d{1,9}")) {
      throw in.syntaxError();
    }
    return new HintTable.Numbered(name.value(), Integer.parseInt(in.next().value()));
  }

  private static <T> T once(@Nullable T earlier, T value, Token option) {
    if (earlier != null) {
      throw malformed(option.value() + " is given twice", option.span());
    }
    return value;
  }

  private static <E extends Enum<E>> Optional<E> find(E[] values, Token value) {
    return Arrays.stream(values).filter(it -> it.name().equalsIgnoreCase(value.value())).findAny();
  }

  private static Stream<String> names(Enum<?>[] values) {
    return Arrays.stream(values)
        .map(it -> it.name().toLowerCase(Locale.ROOT))
        .filter(name -> !name.equals("auto"));
  }

  private SqlException unknown(String kind, Token word, List<String> known) {
    String typed = word.kind() == Kind.WORD ? in.text(word.span()) : word.value();
    SqlException error =
        new SqlException(SqlState.INVALID_PARAMETER_VALUE, "unknown " + kind + " \"" + typed + "\"")
            .withHint("It must be one of " + String.join(", ", known) + ".")
            .at(word.span());
    return Spelling.suggest(error, kind, typed, known);
  }

  private static SqlException malformed(String message, Span span) {
    return new SqlException(SqlState.SYNTAX_ERROR, message)
        .withHint(
            "For example: /*+ joinOptions(a, b, join_strategy='hash', hold=b) joinOrder(a, b, c) */.")
        .at(span);
  }
}
