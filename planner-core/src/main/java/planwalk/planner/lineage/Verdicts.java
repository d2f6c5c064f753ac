package planwalk.planner.lineage;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import planwalk.executor.error.Span;
import planwalk.executor.function.Function;
import planwalk.executor.plan.Frame;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.SetOperator;
import planwalk.executor.plan.WindowFunction;
import planwalk.executor.type.Type;
import planwalk.planner.lineage.Verdict.Check;
import planwalk.planner.lineage.Verdict.Kind;
import planwalk.planner.lineage.Verdict.Truth;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Item;
import planwalk.planner.logical.Ordering;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.WindowItem;
import planwalk.planner.logical.property.Ordered;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.outline.Words;

/** Finds out why an operator let none of some rows through. The first of them is the example. */
public final class Verdicts {
  /** How far to follow partners that were dropped for want of a partner. */
  private static final int MOST_CAUSES = 2;

  private final Reruns reruns;
  private final NumberedPlan numbered;
  private final Derive derive;

  public Verdicts(Reruns reruns) {
    this.reruns = reruns;
    this.numbered = reruns.numbered();
    this.derive = reruns.derive();
  }

  /** The rows are those of the node's input on this side. The sentence calls them the subject. */
  Verdict dropped(Plan node, int side, RowSet rows, String subject) {
    return dropped(node, side, rows, subject, MOST_CAUSES);
  }

  private Verdict dropped(Plan node, int side, RowSet rows, String subject, int causes) {
    String lead = subject + (rows.count() == 1 ? ", as" : ". For the first of them,");
    return switch (node) {
      case Plan.Filter it -> filtered(it, rows.row(0), lead);
      case Plan.AnyJoin it when it.kind() == JoinKind.ANTI -> matched(it, rows.row(0), lead);
      case Plan.AnyJoin it -> withoutPartner(it, side, rows.row(0), lead, causes);
      case Plan.Limit it -> cut(it, rows, subject);
      case Plan.SetOperation it -> removed(it, side, rows, lead);
      default -> throw Untraceable.ofDisagreement();
    };
  }

  /** The conjuncts are tested in order, as one may guard the next. */
  private Verdict filtered(Plan.Filter filter, Map<Column, @Nullable Object> row, String lead) {
    for (Expr conjunct : Exprs.conjuncts(filter.predicate())) {
      Truth truth = Truth.of(reruns.evaluate(conjunct, row));
      if (truth != Truth.TRUE) {
        String sentence =
            "The filter dropped %s %s is %s%s."
                .formatted(
                    lead,
                    ExprText.of(conjunct),
                    truth,
                    truth == Truth.NULL ? " and only TRUE passes" : "");
        return verdict(Kind.FILTERED, filter, sentence)
            .by(Check.of(conjunct, row, truth))
            .because(markIn(conjunct, filter.input(), row));
      }
    }
    throw Untraceable.ofDisagreement();
  }

  /** Explains a mark that the conjunct reads; of several, one that is NULL. */
  private Optional<Verdict> markIn(Expr conjunct, Plan input, Map<Column, @Nullable Object> row) {
    Set<Column> read = Exprs.columns(conjunct);
    return Plans.nodes(input, Plan.Join.class)
        .filter(join -> join.kind().marks())
        .filter(join -> read.contains(join.match().markColumn()))
        .filter(join -> row.keySet().containsAll(join.columns()))
        .min(Comparator.comparing(join -> row.get(join.match().markColumn()) != null))
        .map(join -> marked(join, row));
  }

  /** Why the first of these rows of a mark join has its mark. */
  public Verdict marked(Plan.Join join, RowSet rows) {
    return marked(join, rows.row(0));
  }

  private Verdict marked(Plan.Join join, Map<Column, @Nullable Object> row) {
    Column mark = join.match().markColumn();
    Truth truth = Truth.of(row.get(mark));
    String name = mark.label().equals("mark") ? "The mark" : "The mark " + mark.label();
    String other = numbered.name(join.right());
    Expr test = Objects.requireNonNullElse(join.match().test(), join.condition());
    RowSet pair =
        firstPair(
            join,
            0,
            row,
            truth == Truth.NULL ? join.match().leavesMarkOpen() : join.match().conditionAndTest());
    if (pair.isEmpty()) {
      Expr sought = join.match().conditionAndTest();
      String lack =
          Exprs.isTrue(sought)
              ? numbered.rowsName(join.right()) + " has no rows"
              : "no row of %s has %s"
                  .formatted(
                      numbered.rowsName(join.right()), Check.of(sought, row, truth).filled());
      String why = truth == Truth.FALSE ? lack : "an outer join has padded the row";
      return verdict(Kind.MARKED, join, "%s is %s, as %s.".formatted(name, truth, why));
    }
    Map<Column, @Nullable Object> both = pair.row(0);
    List<Column> nulls = Exprs.columns(test).stream().filter(it -> both.get(it) == null).toList();
    List<Column> ownNulls = nulls.stream().filter(join.left().columns()::contains).toList();
    boolean isOwnNull = truth == Truth.NULL && !ownNulls.isEmpty();
    String why;
    if (truth == Truth.TRUE) {
      why = "a row of " + other + " matches";
    } else if (isOwnNull) {
      why =
          "its own %s is NULL, which might be any value of %s"
              .formatted(PlanText.list(ownNulls), other);
    } else {
      String what = nulls.isEmpty() ? "the test" : PlanText.list(nulls);
      why =
          "%s is NULL in a row of %s. Nothing else matches, but that unknown value might"
              .formatted(what, other);
    }
    Verdict verdict =
        verdict(Kind.MARKED, join, "%s is %s, as %s.".formatted(name, truth, why))
            .by(Check.of(test, both, truth));
    return isOwnNull ? verdict : verdict.with(Backtrace.sources(reruns, join.right(), pair));
  }

  private Verdict matched(Plan.AnyJoin join, Map<Column, @Nullable Object> row, String lead) {
    RowSet pair = firstPair(join, 0, row, join.condition());
    String sentence =
        "The anti join dropped %s a row of %s matches."
            .formatted(lead, numbered.name(join.right()));
    return verdict(Kind.MATCHED, join, sentence)
        .by(Check.of(join.condition(), pair.row(0), Truth.TRUE))
        .with(Backtrace.sources(reruns, join.right(), pair));
  }

  private Verdict withoutPartner(
      Plan.AnyJoin join, int side, Map<Column, @Nullable Object> row, String lead, int causes) {
    Plan other = join.inputs().get(1 - side);
    Plan pairs = pairs(join, side, row, other, Expr.TRUE);
    Item isOpen = derive.item(Exprs.test(Function.IS_NULL, join.condition()));
    RowSet tally;
    try {
      tally = reruns.rows(derive.counts(pairs, List.of(isOpen)));
    } catch (Untraceable _) {
      // The join tests the rest of its condition only where the keys agree, and it may fail
      // elsewhere.
      return verdict(
          Kind.NO_PARTNER,
          join,
          "The %s dropped %s there is no partner.".formatted(PlanText.of(join.kind()), lead));
    }
    long[] falseAndNull = new long[2];
    for (int i = 0; i < tally.count(); i++) {
      List<@Nullable Object> line = tally.head().row(i);
      falseAndNull[Boolean.TRUE.equals(line.getFirst()) ? 1 : 0] =
          (Long) requireNonNull(line.getLast());
    }
    String sentence =
        "The %s dropped %s there is no partner: %s."
            .formatted(
                PlanText.of(join.kind()),
                lead,
                tallied(falseAndNull[0], falseAndNull[1], numbered.rowsName(other)));
    Verdict verdict = verdict(Kind.NO_PARTNER, join, sentence);
    if (!tally.isEmpty()) {
      Truth truth = falseAndNull[0] == 0 ? Truth.NULL : Truth.FALSE;
      verdict = verdict.by(Check.of(join.condition(), row, truth));
    }
    return causes == 0 ? verdict : verdict.because(lostPartners(join, side, row, other, causes));
  }

  private static String tallied(long falses, long nulls, String other) {
    if (falses + nulls == 0) {
      return other + " has no rows";
    }
    String truths =
        falses == 0 || nulls == 0
            ? (falses == 0 ? "NULL" : "FALSE") + " for"
            : "FALSE for %s and NULL for %s of"
                .formatted(Words.number(falses), Words.number(nulls));
    return "the condition is %s the %s of %s"
        .formatted(truths, Words.count(falses + nulls, "row"), other);
  }

  /** Looks below a node that gives no partner for rows that would have been partners. */
  private Optional<Verdict> lostPartners(
      Plan.AnyJoin join, int side, Map<Column, @Nullable Object> row, Plan node, int causes) {
    Set<Column> needed = Exprs.columns(join.condition());
    needed.removeAll(row.keySet());
    if (needed.isEmpty() || numbered.sources(node).isEmpty()) {
      return Optional.empty();
    }
    for (int i = 0; i < node.inputs().size(); i++) {
      Plan input = node.inputs().get(i);
      if (new HashSet<>(input.columns()).containsAll(needed)) {
        try {
          RowSet lost = reruns.rows(pairs(join, side, row, input, join.condition()));
          if (lost.isEmpty()) {
            return lostPartners(join, side, row, input, causes);
          }
          String whose = causes == MOST_CAUSES ? "its" : "that row's";
          String subject =
              lost.count() == 1
                  ? "the row that would have been %s partner".formatted(whose)
                  : "the %s that would have been %s partners"
                      .formatted(Words.count(lost.count(), "row"), whose);
          RowSet own = reruns.rows(derive.renamed(lost.plan(), input.columns(), input.columns()));
          Verdict verdict = dropped(node, i, own, subject, causes - 1);
          return Optional.of(
              verdict.others().isEmpty()
                  ? verdict.with(Backtrace.sources(reruns, input, own))
                  : verdict);
        } catch (Untraceable _) {
          return Optional.empty(); // The query itself never tests these rows, and they may fail.
        }
      }
    }
    return Optional.empty();
  }

  private Verdict cut(Plan.Limit limit, RowSet rows, String subject) {
    List<Ordering> order = Ordered.of(limit.input()).keys();
    String lead = "The limit cut %s off. It keeps %s".formatted(subject, kept(limit));
    if (order.isEmpty()) {
      return verdict(
          Kind.CUT_BY_LIMIT, limit, lead + ", and with no ORDER BY, which ones is up to the plan.");
    }
    Column rank = derive.column(Type.BIGINT);
    WindowItem item =
        new WindowItem(
            rank, WindowFunction.Builtin.RANK, List.of(), null, Frame.DEFAULT, Span.NONE);
    Plan ranked =
        new Plan.Window(
            derive.ids().node(),
            Span.NONE,
            reruns.all(limit.input()),
            List.of(),
            order,
            List.of(item));
    List<Column> identity = NumberedPlan.identity(limit.input());
    Plan own =
        derive.distinct(derive.matching(ranked, identity, rows.plan(), identity), List.of(rank));
    RowSet best = reruns.first(derive.sort(own, new Ordering(Expr.of(rank), false, false)));
    long place = (Long) requireNonNull(best.row(0).get(rank));
    long last = bound(limit.offset(), 0) + bound(limit.count(), Integer.MAX_VALUE);
    boolean lostTie = place > bound(limit.offset(), 0) && place <= last;
    return verdict(
        Kind.CUT_BY_LIMIT,
        limit,
        lead
            + (lostTie
                    ? ", and this ties with others for place %s. The order does not say which of them pass."
                    : ", and this comes in place %s of the order.")
                .formatted(Words.number(place)));
  }

  private String kept(Plan.Limit limit) {
    long count = bound(limit.count(), -1);
    long offset = bound(limit.offset(), 0);
    return (count < 0 ? "all rows" : Words.count(count, "row"))
        + (offset == 0 ? "" : " after the first " + Words.number(offset));
  }

  private long bound(@Nullable Expr expr, long otherwise) {
    return expr != null && reruns.evaluate(expr, Map.of()) instanceof Long value
        ? value
        : otherwise;
  }

  private Verdict removed(Plan.SetOperation operation, int side, RowSet rows, String lead) {
    List<Column> own = NumberedPlan.branchColumns(operation, side);
    Map<Column, @Nullable Object> row = rows.row(0);
    String values =
        ExprText.of(own.stream().map(it -> Derive.literal(row.get(it), it.type())).toList());
    if (operation.operator() == SetOperator.INTERSECT) {
      return verdict(
          Kind.NOT_IN_BOTH,
          operation,
          "INTERSECT dropped %s the other side has no row (%s).".formatted(lead, values));
    }
    Plan right = reruns.all(operation.right());
    RowSet equal =
        reruns.rows(
            derive.matching(
                right, operation.rightColumns(), derive.values(row, rows.plan().columns()), own));
    String sentence =
        "EXCEPT removed %s the right side has (%s) too%s."
            .formatted(lead, values, operation.all() ? ", and at least as often" : "");
    return verdict(Kind.REMOVED_BY_EXCEPT, operation, sentence)
        .with(Backtrace.sources(reruns, operation.right(), equal));
  }

  /** What rows of a right side that is only looked at do to the rows of the left side. */
  Verdict onlyTested(Plan node, RowSet rows, String subject) {
    Plan left = reruns.all(node.inputs().getFirst());
    String name = numbered.rowsName(node.inputs().getFirst());
    if (node instanceof Plan.SetOperation except) {
      long equal =
          reruns.count(
              derive.matching(left, except.leftColumns(), rows.plan(), except.rightColumns()));
      return verdict(
          Kind.ONLY_TESTED,
          node,
          "EXCEPT only uses %s to remove equal rows, of which the left side has %s."
              .formatted(subject, Words.number(equal)));
    }
    Plan.AnyJoin join = (Plan.AnyJoin) node;
    long matches =
        reruns.count(derive.matching(left, rows.plan(), join.match().conditionAndTest()));
    String effect =
        switch (join.kind()) {
          case SEMI -> ", which the join therefore keeps";
          case ANTI -> ", which the join therefore drops";
          default -> ", whose mark is therefore TRUE";
        };
    String sentence =
        "The %s only tests other rows against %s. It matches %s of %s%s."
            .formatted(
                PlanText.of(join.kind()),
                subject,
                matches == 0 ? "no row" : Words.count(matches, "row"),
                name,
                matches == 0 ? "" : effect);
    if (join.match().test() != null) {
      Plan marked = derive.filter(reruns.all(join), Derive.has(join.match().markColumn(), null));
      long open = reruns.count(derive.matching(marked, rows.plan(), join.match().leavesMarkOpen()));
      sentence +=
          open == 0 ? "" : " It makes the mark of %s NULL.".formatted(Words.count(open, "row"));
    }
    return verdict(Kind.ONLY_TESTED, node, sentence);
  }

  private RowSet firstPair(
      Plan.AnyJoin join, int side, Map<Column, @Nullable Object> row, Expr test) {
    return reruns.first(pairs(join, side, row, join.inputs().get(1 - side), test));
  }

  /** One row of a join's side, beside each row of another node that passes a test with it. */
  private Plan pairs(
      Plan.AnyJoin join, int side, Map<Column, @Nullable Object> row, Plan other, Expr test) {
    Plan one = derive.values(row, join.inputs().get(side).columns());
    return derive.join(JoinKind.INNER, reruns.all(other), one, test);
  }

  private Verdict verdict(Kind kind, Plan node, String sentence) {
    return Verdict.of(kind, numbered.shown(node).orElseThrow(), sentence);
  }
}
