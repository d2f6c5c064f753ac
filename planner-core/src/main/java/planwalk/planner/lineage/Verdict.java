package planwalk.planner.lineage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.Outline;

/**
 * What an operator did to a row.
 *
 * @param sentence says so, in plain text
 * @param check the predicate that decided it
 * @param others the other table rows that had a hand in it
 * @param cause what lies behind it, such as the join that made a mark NULL
 */
public record Verdict(
    Kind kind,
    Outline operator,
    String sentence,
    Optional<Check> check,
    List<TableRows> others,
    Optional<Verdict> cause) {

  /** The ways in which a row's trail can end, and the ways in which a mark can come about. */
  public enum Kind {
    ARRIVED,
    FILTERED,
    NO_PARTNER,
    /** An anti join found a match. */
    MATCHED,
    CUT_BY_LIMIT,
    REMOVED_BY_EXCEPT,
    NOT_IN_BOTH,
    /** It is in a subquery or the right side of an EXCEPT, which only decide about other rows. */
    ONLY_TESTED,
    MARKED,
    /** No answer would be sure to be true. */
    UNKNOWN
  }

  /** The values of a predicate. */
  public enum Truth {
    TRUE,
    FALSE,
    NULL;

    static Truth of(@Nullable Object value) {
      return value == null ? NULL : value.equals(true) ? TRUE : FALSE;
    }
  }

  /** A predicate as the plan has it, the same with values in place of columns, and its value. */
  public record Check(String written, String filled, Truth truth, Span span) {
    static Check of(Expr predicate, Map<Column, @Nullable Object> row, Truth truth) {
      Expr filled =
          Exprs.transform(
              predicate,
              part ->
                  part instanceof Expr.ColumnRef ref && row.containsKey(ref.column())
                      ? Derive.literal(row.get(ref.column()), ref.type())
                      : part);
      String text = ExprText.of(filled);
      // Without the brackets it would read as the constraint.
      return new Check(
          ExprText.of(predicate),
          text.equals("NOT NULL") ? "NOT (NULL)" : text,
          truth,
          predicate.span());
    }
  }

  static Verdict of(Kind kind, Outline operator, String sentence) {
    return new Verdict(kind, operator, sentence, Optional.empty(), List.of(), Optional.empty());
  }

  Verdict by(Check decisive) {
    return new Verdict(kind, operator, sentence, Optional.of(decisive), others, cause);
  }

  Verdict with(List<TableRows> rows) {
    return new Verdict(kind, operator, sentence, check, rows, cause);
  }

  Verdict because(Optional<Verdict> behind) {
    return new Verdict(kind, operator, sentence, check, others, behind);
  }

  /** The SQL that is to blame. */
  public Span span() {
    return check.map(Check::span).filter(Span::isKnown).orElse(operator.span());
  }

  /** This verdict, its cause, and so on. */
  public List<Verdict> withCauses() {
    return Stream.concat(Stream.of(this), cause.stream().flatMap(it -> it.withCauses().stream()))
        .toList();
  }
}
