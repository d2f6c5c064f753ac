package planwalk.planner.estimate;

import static planwalk.planner.outline.Words.count;
import static planwalk.planner.outline.Words.number;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.plan.JoinKind;
import planwalk.planner.estimate.JoinKeys.Half;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Exprs;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.outline.ExprText;
import planwalk.planner.outline.PlanText;
import planwalk.planner.walk.Grounds;

/** Says what the estimate of a join assumes, and what it means if that fails. */
record JoinGrounds(Plan.AnyJoin join, JoinKeys keys, ColumnFacts facts) {
  Grounds describe() {
    String left = PlanText.rowsName(join.left());
    Grounds grounds =
        switch (join.kind()) {
          case INNER -> failing(pairs(), tooManyPairs(), tooFewMatches());
          case LEFT, RIGHT, FULL ->
              failing(
                  pairs()
                      + " The rows that should find no match are added, as the join keeps them.",
                  tooManyPairs(),
                  tooFewMatches());
          case SEMI -> failing(matches(), tooManyMatches(), tooFewMatches());
          case ANTI -> failing(matches() + fewestUnmatched(), tooFewMatches(), tooManyMatches());
          case MARK, EXISTENCE ->
              Grounds.certain("Each row of " + left + " comes out once, with a mark. " + matches());
          case SINGLE -> Grounds.certain("Each row of " + left + " comes out once.");
        };
    List<Column> charted =
        keys.equalities.isEmpty()
            ? List.copyOf(Exprs.columns(Exprs.and(keys.others)))
            : Stream.of(keys.left, keys.right)
                .flatMap(half -> half.columns().stream().limit(1))
                .toList();
    return grounds.showing(new ColumnCharts(facts).plain(charted));
  }

  private static Grounds failing(String assumption, String ifMore, String ifFewer) {
    return new Grounds(assumption, ifMore, ifFewer, List.of());
  }

  private String pairs() {
    if (keys.equalities.isEmpty()) {
      return "Every row meets every row of the other side." + rest();
    }
    if (keys.skewedShare.isPresent()) {
      return "%s and %s both have common values. The pairs of each are counted apart, and it assumes that the other values are spread evenly.%s"
          .formatted(name(keys.left), name(keys.right), rest());
    }
    String counts =
        keys.parent()
            .map(this::foreignKey)
            .orElseGet(
                () ->
                    "%s has %s and %s has %s. It assumes that the side with fewer has none that the other lacks, and that each is as common as any other."
                        .formatted(
                            name(keys.left),
                            count(keys.left.keys(), "distinct value"),
                            name(keys.right),
                            number(keys.right.keys())));
    return counts + (keys.notNull() < 1 ? " A NULL matches nothing." : "") + rest();
  }

  private String foreignKey(Half parent) {
    return "%s is a foreign key, so each of its values is one of the %s of %s.%s"
        .formatted(
            name(keys.other(parent)),
            number(parent.keys()),
            name(parent),
            parent.plan() instanceof Plan.Scan
                ? ""
                : " It assumes that those which reach the join are referred to as often as the rest.");
  }

  private String matches() {
    String share = ShareText.percent(keys.matchedShare(keys.left));
    if (keys.equalities.isEmpty()) {
      return "It assumes that %s of the rows find a match.%s".formatted(share, rest());
    }
    String premise =
        keys.parent().isPresent()
            ? "A foreign key keeps the values of one side among those of the other."
            : "It assumes that the side with fewer values has none that the other lacks.";
    return "%s should have %s of the %s, so %s of the rows should find a match. %s%s"
        .formatted(
            name(keys.right),
            number(keys.keysPresent(keys.right)),
            count(keys.mostKeys(), "distinct value"),
            share,
            premise,
            rest());
  }

  private String fewestUnmatched() {
    boolean isRaised =
        keys.parent().isEmpty()
            && keys.matchedShare(keys.left)
                > keys.left.notNull() * (1 - JoinSizes.FEWEST_UNMATCHED);
    return isRaised
        ? " As the query looks for rows with no match, at least %s are taken to have none."
            .formatted(ShareText.percent(JoinSizes.FEWEST_UNMATCHED))
        : "";
  }

  private String rest() {
    return keys.others.isEmpty()
        ? ""
        : " %s is taken to keep %s of the pairs."
            .formatted(otherConditions(), ShareText.percent(keys.residual));
  }

  private String tooManyPairs() {
    return suspects(
        keys.parent().isPresent()
            ? "the rows that reach it are referred to far more often than the rest"
            : "both sides crowd onto the same few values of " + name(keys.left));
  }

  private String tooManyMatches() {
    return suspects(
        "far more values of %s are in %s than their counts suggest"
            .formatted(name(keys.left), name(keys.right)));
  }

  private String tooFewMatches() {
    if (keys.parent().isPresent() && join.kind() != JoinKind.ANTI) {
      return suspects("the rows that reach it are referred to far less often than the rest");
    }
    String fewer =
        Plans.nodes(join).anyMatch(Plan.Filter.class::isInstance)
            ? "what the filters leave of %s and %s has far fewer values in common than chance would give"
            : "%s and %s have far fewer values in common than their counts suggest";
    return suspects(fewer.formatted(name(keys.left), name(keys.right)));
  }

  /** The counts show that the join's assumptions failed, but not which if it makes two. */
  private String suspects(String ofKeys) {
    List<String> clauses = new ArrayList<>();
    if (!keys.equalities.isEmpty()) {
      clauses.add(ofKeys);
    }
    if (!keys.others.isEmpty()) {
      clauses.add(
          "%s keeps far from %s of the pairs"
              .formatted(otherConditions(), ShareText.percent(keys.residual)));
    }
    return Grounds.blaming(clauses);
  }

  private String otherConditions() {
    return ExprText.of(Exprs.and(keys.others));
  }

  private String name(Half half) {
    List<String> operands =
        keys.equalities.stream()
            .map(key -> ExprText.of(half.equals(keys.left) ? key.left() : key.right()))
            .toList();
    return operands.size() == 1 ? operands.getFirst() : "(" + String.join(", ", operands) + ")";
  }
}
