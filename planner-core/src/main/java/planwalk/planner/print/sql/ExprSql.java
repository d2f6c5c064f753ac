package planwalk.planner.print.sql;

import static planwalk.planner.print.Doc.Break.SPACE_OR_BREAK;
import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import planwalk.executor.function.Function;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Binding;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Expr.Call;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.property.Effects;
import planwalk.planner.print.Doc;
import planwalk.planner.print.Listing.Style;

/** Writes expressions over the columns of one block. */
final class ExprSql {
  /** A value longer than this is named rather than repeated. */
  private static final int LONGEST_REPEATED = 80;

  private final Block block;
  private final Dialect dialect;
  private final int node;

  /** The expressions belong to the plan node with this id. */
  ExprSql(Block block, int node) {
    this.block = block;
    this.dialect = block.scope.dialect();
    this.node = node;
  }

  Value value(Expr expr) {
    if (expr instanceof Expr.ColumnRef ref && block.values.containsKey(ref.column())) {
      return block.value(ref.column());
    }
    Term term = term(expr);
    boolean isLong = expr instanceof Call && term.doc().width() > LONGEST_REPEATED;
    return new Value(term, block.isReadBy(expr), false, isLong || isUnrepeatable(expr));
  }

  boolean isUnrepeatable(Expr expr) {
    return Exprs.hasSubquery(expr)
        || Effects.isVolatile(expr)
        || Exprs.columns(expr).stream()
            .anyMatch(it -> block.values.containsKey(it) && block.value(it).unrepeatable());
  }

  List<Term> conjuncts(Expr condition) {
    return Exprs.conjuncts(condition).stream().map(this::term).toList();
  }

  List<Term> terms(List<Expr> exprs) {
    return exprs.stream().map(this::term).toList();
  }

  Term term(Expr expr) {
    return switch (expr) {
      case Expr.ColumnRef ref when block.values.containsKey(ref.column()) ->
          block.value(ref.column()).term();
      case Expr.ColumnRef ref -> block.scope.outerColumn(ref).from(node);
      case Expr.Literal literal -> LiteralSql.typed(literal, dialect).from(node);
      case Call call -> call(call).from(node);
      case Expr.Subquery subquery -> new SubquerySql(block, node).term(subquery).from(node);
    };
  }

  /** For a place where the engine widens a number by itself. */
  Term loose(Expr expr) {
    if (expr instanceof Expr.Literal literal) {
      return LiteralSql.bare(literal, dialect).from(node);
    }
    return Exprs.isWidening(expr) ? loose(((Call) expr).argument(0)) : term(expr);
  }

  /** Operands that get a common type. If one shows it, the others need not. */
  private List<Term> alike(List<Expr> operands) {
    boolean shown =
        operands.stream().map(it -> it.type().kind()).distinct().count() == 1
            && operands.stream().anyMatch(ExprSql::showsItsType);
    return operands.stream().map(it -> shown ? loose(it) : term(it)).toList();
  }

  private static boolean showsItsType(Expr expr) {
    return expr instanceof Expr.Literal literal
        ? LiteralSql.showsItsType(literal)
        : !Exprs.isWidening(expr);
  }

  private Term call(Call call) {
    Function function = call.function();
    List<Expr> arguments = call.arguments();
    if (function.canFail() && Effects.canFail(call)) {
      block.scope.printing().note("%s may test conditions in another order, so errors can differ.");
    }
    return switch (function) {
      case AND -> connective(call, Binding.AND);
      case OR -> connective(call, Binding.OR);
      case NOT -> term(call.argument(0)).not();
      case CASE -> caseExpression(arguments);
      case CAST, ASSIGN -> CastSql.of(call, term(call.argument(0)), dialect);
      case IN -> {
        List<Term> all = arguments.stream().map(this::loose).toList();
        yield negatable(all.getFirst(), "IN", Term.list(all.subList(1, all.size())).bracketed());
      }
      case LIKE, ILIKE -> like(call);
      case NEGATE ->
          new Term(Doc.of(text("-"), term(call.argument(0)).above(Binding.SIGN)), Binding.SIGN);
      case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO -> arithmetic(call);
      case CONCATENATE -> infix(terms(arguments), text("||"), Binding.CONCATENATION);
      case COALESCE, LEAST, GREATEST -> FunctionSql.call(call, alike(arguments), dialect);
      case CONCAT -> concat(call);
      case LIMIT, OFFSET, STEP -> term(call.argument(0)); // they only check their argument
      default ->
          switch (function.notation()) {
            case INFIX, POSTFIX -> comparison(call);
            case PREFIX, CALL, SPECIAL -> FunctionSql.call(call, terms(arguments), dialect);
          };
    };
  }

  private Term connective(Call call, Binding binding) {
    String word = call.function().spelling() + " ";
    return new Term(Term.chain(word, terms(call.arguments())).group(), binding);
  }

  private Term comparison(Call call) {
    List<Term> operands = call.arguments().stream().map(this::loose).toList();
    String sign = call.function().spelling();
    Doc operator = call.function().isComparison() ? text(sign) : keyword(sign);
    Doc left = Doc.of(operands.getFirst().above(Binding.COMPARISON), text(" "), operator);
    Doc right = operands.size() == 1 ? Doc.of() : after(operands.getLast(), Binding.COMPARISON);
    return new Term(Doc.of(left, right), Binding.COMPARISON);
  }

  /** A right operand. It moves to the next line if that lets it stay whole. */
  private static Doc after(Term operand, Binding binding) {
    Doc doc = operand.above(binding);
    return doc.width() > LONGEST_REPEATED / 2
        ? Doc.of(text(" "), doc)
        : Doc.of(SPACE_OR_BREAK, doc).indented().group();
  }

  static Term negatable(Term left, String operator, Doc right) {
    Doc operand = left.above(Binding.COMPARISON);
    return new Term(
        Doc.of(operand, keyword(" " + operator + " "), right),
        Binding.COMPARISON,
        Doc.of(operand, keyword(" NOT " + operator + " "), right));
  }

  private static Term infix(List<Term> operands, Doc operator, Binding binding) {
    Term left = operands.getFirst();
    Doc first = left.binding() == binding ? left.doc() : left.above(binding);
    return new Term(
        Doc.of(first, text(" "), operator, after(operands.getLast(), binding)), binding);
  }

  private Term arithmetic(Call call) {
    Function function = call.function();
    List<Term> operands = alike(call.arguments());
    Doc operator = text(function.spelling());
    if (function == Function.DIVIDE && dialect != Dialect.POSTGRES && call.type().isInteger()) {
      operator = dialect == Dialect.DUCKDB ? text("//") : keyword("DIV");
    } else if (function == Function.DIVIDE) {
      noteQuotient(call.type());
    } else if (dialect == Dialect.SPARK
        && function == Function.SUBTRACT
        && call.argument(1).type().equals(Type.DATE)) {
      return Term.call("datediff", operands);
    }
    boolean adds = function == Function.ADD || function == Function.SUBTRACT;
    return infix(operands, operator, adds ? Binding.SUM : Binding.PRODUCT);
  }

  void noteQuotient(Type type) {
    if (type.equals(Type.NUMERIC) && dialect != Dialect.POSTGRES) {
      block.scope.printing().note("%s keeps other digits of a quotient or an average.");
    }
  }

  /** DuckDB has no escape character unless it is given one. */
  private Term like(Call call) {
    List<Term> operands = terms(call.arguments());
    Doc pattern = operands.get(1).above(Binding.CONCATENATION);
    boolean mayEscape =
        !(call.argument(1) instanceof Expr.Literal literal
            && literal.value() instanceof String text
            && !text.contains("\\"));
    if (operands.size() > 2) {
      pattern = Doc.of(pattern, keyword(" ESCAPE "), operands.get(2).above(Binding.SIGN));
    } else if (dialect == Dialect.DUCKDB && mayEscape) {
      pattern = Doc.of(pattern, keyword(" ESCAPE "), new Doc.Text("'\\'", Style.LITERAL));
    }
    return negatable(operands.getFirst(), call.function().spelling(), pattern);
  }

  /** Spark's concat gives NULL for a NULL argument, but its concat_ws skips one. */
  private Term concat(Call call) {
    List<Term> parts = terms(call.arguments());
    return dialect == Dialect.SPARK
        ? Term.fill("concat_ws('', $0)", List.of(Term.atom(Term.list(parts))))
        : Term.call("concat", parts);
  }

  private Term caseExpression(List<Expr> arguments) {
    int last = arguments.size() - 1;
    List<Expr> results =
        IntStream.rangeClosed(0, last)
            .filter(i -> i % 2 == 1 || i == last)
            .mapToObj(arguments::get)
            .toList();
    List<Term> values = alike(results);
    List<Doc> parts = new ArrayList<>();
    for (int i = 0; i < last; i += 2) {
      Doc then = Doc.of(SPACE_OR_BREAK, keyword("THEN "), values.get(i / 2).doc()).group();
      parts.add(Doc.of(keyword("WHEN "), term(arguments.get(i)).doc(), then.indented()));
    }
    if (!(results.getLast() instanceof Expr.Literal it && it.value() == null)) {
      parts.add(Doc.of(keyword("ELSE "), values.getLast().doc()));
    }
    Doc branches = Doc.of(SPACE_OR_BREAK, Doc.join(SPACE_OR_BREAK, parts)).indented();
    return Term.atom(Doc.of(keyword("CASE"), branches, SPACE_OR_BREAK, keyword("END")).group());
  }
}
