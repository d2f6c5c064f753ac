package planwalk.planner.choose;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import planwalk.executor.plan.HashInput;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.JoinMethod;
import planwalk.executor.plan.RunOptions;
import planwalk.executor.plan.Side;
import planwalk.executor.spill.Spread;
import planwalk.executor.type.Type;
import planwalk.planner.cost.HashCost;
import planwalk.planner.cost.HashCost.Splitting;
import planwalk.planner.cost.Input;
import planwalk.planner.cost.LoopCost;
import planwalk.planner.cost.MergeCost;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.logical.property.Equality;
import planwalk.planner.settings.Settings;

/** The ways in which each algorithm can run one join, or why it cannot. */
final class JoinWays {
  /** Weeding out repeats costs a look-up for each row, which pays if it drops most of them. */
  private static final int ROWS_PER_KEY_WORTH_WEEDING = 4;

  private final Plan.Join join;
  private final Sizer sizer;
  private final Settings settings;

  /** The side that a hint wants held. */
  private final Optional<Side> pinnedSide;

  private final JoinTerms terms;
  private final IndexWays indexes;
  private final Input left;
  private final Input right;
  private final RowOrder leftOrder;
  private final RowOrder rightOrder;
  private final Map<JoinAlgorithm, List<Way>> known = new EnumMap<>(JoinAlgorithm.class);

  JoinWays(
      Plan.Join join,
      Sizer sizer,
      Settings settings,
      Optional<Side> pinnedSide,
      Function<Plan, RowOrder> orderOf) {
    this.join = join;
    this.sizer = sizer;
    this.settings = settings;
    this.pinnedSide = pinnedSide;
    this.terms = JoinTerms.of(join);
    this.indexes = new IndexWays(join, terms, sizer, outerSides());
    // The left side of a join that owns a domain is read from the copy that the two share.
    boolean isShared = Plans.ownsDomain(join);
    this.left = isShared ? sizer.input(join.left()).computed() : sizer.input(join.left());
    this.right = sizer.input(join.right());
    this.leftOrder = isShared ? RowOrder.NONE : orderOf.apply(join.left());
    this.rightOrder = orderOf.apply(join.right());
  }

  /** One way for each side that the algorithm may hold. */
  List<Way> of(JoinAlgorithm algorithm) {
    return known.computeIfAbsent(algorithm, this::find);
  }

  private List<Way> find(JoinAlgorithm algorithm) {
    if (obstacle(algorithm).isPresent()) {
      return List.of();
    }
    return switch (algorithm) {
      case NESTED_LOOP -> outerSides().stream().map(side -> loop(side, true)).toList();
      case BLOCK_NESTED_LOOP -> outerSides().stream().map(side -> loop(side, false)).toList();
      case INDEX_NESTED_LOOP -> indexes.ways();
      case SORT_MERGE -> buildSides().stream().map(this::merge).toList();
      case HASH -> buildSides().stream().map(side -> hash(side, false)).toList();
      case GRACE_HASH -> buildSides().stream().map(side -> hash(side, true)).toList();
    };
  }

  /** What keeps the algorithm from running this join. */
  Optional<Obstacle> obstacle(JoinAlgorithm algorithm) {
    return switch (algorithm) {
      case NESTED_LOOP, BLOCK_NESTED_LOOP -> Optional.empty();
      case INDEX_NESTED_LOOP -> indexes.obstacle();
      case HASH -> terms.testKeys().isEmpty() ? lacksKeyTo("hash on") : wrongSide();
      case GRACE_HASH -> lacksKeyTo("split on");
      case SORT_MERGE -> lacksKeyTo("sort on");
    };
  }

  private Optional<Obstacle> lacksKeyTo(String use) {
    return terms.keys().isEmpty() ? Optional.of(Obstacle.noKey(join, terms, use)) : wrongSide();
  }

  private Optional<Obstacle> wrongSide() {
    return buildSides().isEmpty()
        ? Optional.of(
            Obstacle.needing(
                "this kind of join must hold its right side, and the hint holds its left",
                "the hint to hold the other side"))
        : Optional.empty();
  }

  /** A loop that holds the left rows tests pair by pair, and has no use for pooled facts. */
  private List<Side> outerSides() {
    return join.pooledFacts() ? List.of(Side.RIGHT) : sides(Side.LEFT);
  }

  /** With test keys, a left row that probes can stop at its first NULL. One that is held cannot. */
  private List<Side> buildSides() {
    boolean onlyRight = terms.mustBuildRight() || !terms.testKeys().isEmpty();
    return sides(Side.RIGHT).stream().filter(side -> side == Side.RIGHT || !onlyRight).toList();
  }

  private List<Side> sides(Side asWritten) {
    return pinnedSide
        .map(List::of)
        .orElse(
            settings.joinOrderAsWritten() ? List.of(asWritten) : List.of(Side.RIGHT, Side.LEFT));
  }

  private Way loop(Side outer, boolean isSimple) {
    boolean keepsInner = terms.kind().keepsUnmatched(outer.other());
    return new Way(
        isSimple ? new JoinMethod.NestedLoop() : new JoinMethod.BlockNestedLoop(),
        outer,
        terms.nullAware() && outer == Side.LEFT ? JoinTerms.withoutKeys(join) : terms,
        new LoopCost(input(outer), input(outer.other()), isSimple, keepsInner));
  }

  private Way merge(Side held) {
    Side larger = left.rows() > right.rows() ? Side.LEFT : Side.RIGHT;
    List<Equality> keys =
        arranged(terms.keys(), larger)
            .or(() -> arranged(terms.keys(), larger.other()))
            .orElse(terms.keys());
    Set<Side> inOrder = EnumSet.noneOf(Side.class);
    for (Side side : Side.values()) {
      if (arranged(keys, side).equals(Optional.of(keys))) {
        inOrder.add(side);
      }
    }
    if (terms.nullAware()) {
      inOrder.remove(held); // its NULLs come last, and must be known of before the first mark
    }
    boolean refine = settings.mergeRefinement();
    return new Way(
        new JoinMethod.SortMerge(inOrder, refine),
        held,
        terms.withKeys(keys, terms.residual()),
        new MergeCost(
            left, right, held, inOrder.contains(Side.LEFT), inOrder.contains(Side.RIGHT), refine));
  }

  private Optional<List<Equality>> arranged(List<Equality> keys, Side side) {
    return (side == Side.LEFT ? leftOrder : rightOrder).arrange(keys, side);
  }

  private Way hash(Side build, boolean grace) {
    long rows = (long) input(build).rows();
    long kept = build == Side.RIGHT ? rowsToKeep(rows) : rows;
    boolean distinct = kept < rows;
    Splitting splitting =
        terms.keys().isEmpty() ? Splitting.NEVER : grace ? Splitting.GRACE : Splitting.HYBRID;
    JoinMethod.Repeats repeats =
        new JoinMethod.Repeats(
            sizer.repeats(join.left(), terms.keys(), Side.LEFT),
            sizer.repeats(join.right(), terms.keys(), Side.RIGHT));
    HashInput built = hashed(kept, distinct ? 1 : repeats.of(build));
    HashInput probing = hashed((long) input(build.other()).rows(), repeats.of(build.other()));
    boolean flips = !distinct && !terms.mustBuildRight() && probing.rows() < built.rows();
    return new Way(
        new JoinMethod.Hash(grace, rows, distinct, repeats),
        build,
        terms,
        new HashCost(
            input(build), input(build.other()), build, splitting, built, flips ? probing : built));
  }

  /** Frames that follow from a limit in bytes are too rough for chance to matter. */
  private HashInput hashed(long rows, double rowsPerKey) {
    RunOptions options = sizer.options();
    List<Type> types = terms.keys().stream().map(key -> key.left().type()).toList();
    boolean isDealt = options.bufferPages().isEmpty() || Spread.top(options, types).modulo();
    return new HashInput((double) rows, rowsPerKey, isDealt, options.rowsPerPage());
  }

  /** Of the right side's rows, one for each key if that will do and is worth it. */
  private long rowsToKeep(long rows) {
    if (!settings.shortcuts() || !terms.needsOnlyPresence()) {
      return rows;
    }
    long keys = sizer.distinct(join.right(), terms.keys(), Side.RIGHT);
    return keys <= rows / ROWS_PER_KEY_WORTH_WEEDING ? keys : rows;
  }

  private Input input(Side side) {
    return side == Side.LEFT ? left : right;
  }
}
