package planwalk.executor.codec;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import planwalk.executor.plan.AggregateStep;
import planwalk.executor.plan.JoinKind;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.JoinSpec;
import planwalk.executor.plan.PhysicalPlan;

/** Something that a plan asks of an engine, beyond the textbook's operators. */
public enum Feature {
  MARK_JOIN,
  EXISTENCE_JOIN,
  JOIN_SINGLE_MATCH,
  NULL_AWARE_KEY,
  DEPENDENT_JOIN,
  SHARED_PART,
  RECURSION,
  WINDOW,
  EXCHANGE,
  SPLIT_AGGREGATE,
  DISTINCT_BUILD;

  /** Whether an engine that takes no notice of it still gives the right rows. */
  public boolean isIgnorable() {
    return this == DISTINCT_BUILD;
  }

  /** Its name in JSON and in messages. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  static Optional<Feature> labelled(String label) {
    return Arrays.stream(values()).filter(it -> it.label().equals(label)).findAny();
  }

  /** Those that any node of a plan uses. */
  public static Set<Feature> of(PhysicalPlan plan) {
    Set<Feature> used = EnumSet.allOf(Feature.class);
    used.removeIf(feature -> !feature.isUsedBy(plan));
    plan.inputs().forEach(input -> used.addAll(of(input)));
    return used;
  }

  private boolean isUsedBy(PhysicalPlan node) {
    return switch (this) {
      case MARK_JOIN -> isJoin(node, spec -> spec.kind() == JoinKind.MARK);
      case EXISTENCE_JOIN -> isJoin(node, spec -> spec.kind() == JoinKind.EXISTENCE);
      case JOIN_SINGLE_MATCH -> isJoin(node, spec -> spec.kind() == JoinKind.SINGLE);
      case NULL_AWARE_KEY -> isJoin(node, JoinSpec::nullAwareKey);
      case DEPENDENT_JOIN -> node instanceof PhysicalPlan.DependentJoin;
      case SHARED_PART -> node instanceof PhysicalPlan.Share;
      case RECURSION -> node instanceof PhysicalPlan.Recursive;
      case WINDOW -> node instanceof PhysicalPlan.Window;
      case EXCHANGE -> node instanceof PhysicalPlan.Exchange;
      case SPLIT_AGGREGATE ->
          node instanceof PhysicalPlan.Aggregate it && it.step() != AggregateStep.WHOLE;
      case DISTINCT_BUILD ->
          node instanceof PhysicalPlan.Join join
              && join.method() instanceof JoinMethod.Hash hash
              && hash.distinctBuild();
    };
  }

  private static boolean isJoin(PhysicalPlan node, Predicate<JoinSpec> test) {
    return (node instanceof PhysicalPlan.Join join && test.test(join.spec()))
        || (node instanceof PhysicalPlan.DependentJoin dependent && test.test(dependent.spec()));
  }
}
