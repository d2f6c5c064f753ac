package planwalk.planner.whatif;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planwalk.executor.error.Span;
import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.plan.Side;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.planner.Planner;
import planwalk.planner.hint.Hint;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.pin.Leaves;
import planwalk.planner.pin.Pins;
import planwalk.planner.settings.Setting;
import planwalk.planner.settings.Settings;
import planwalk.planner.walk.Walk;

/**
 * A walk, and what is supposed to be otherwise. The query's text stays as it is, so every span of
 * the new walk still points into it, and the catalog is only ever read.
 *
 * @param catalog the tables as the original walk had them
 * @param query where in the walk's text the query is
 */
public record WhatIf(Walk original, Catalog catalog, Span query, List<Tweak> tweaks) {
  /** With nothing changed yet. */
  public WhatIf(Walk original, Catalog catalog, Span query) {
    this(original, catalog, query, List.of());
  }

  public WhatIf withFrames(String bufferPages) {
    String value =
        original.settings().with(Setting.BUFFER_PAGES, bufferPages).show(Setting.BUFFER_PAGES);
    WhatIf rest = without(Tweak.Frames.class::isInstance);
    boolean isAsItWas = value.equals(original.settings().show(Setting.BUFFER_PAGES));
    return isAsItWas ? rest : rest.with(new Tweak.Frames(value));
  }

  public WhatIf withIndex(Tweak.NewIndex index) {
    return without(index).with(index);
  }

  /** Pins the algorithm of a join of the plan that the tweaks so far have given. */
  public WhatIf pinning(BoundQuery chosen, Plan.Join join, JoinAlgorithm algorithm) {
    Tweak.PinnedJoin before = pinOf(chosen, join);
    return without(before).with(before.by(algorithm));
  }

  /** Makes one side of such a join its outer or build side. */
  public WhatIf holding(BoundQuery chosen, Plan.Join join, Side side) {
    Tweak.PinnedJoin before = pinOf(chosen, join);
    return without(before).with(before.holding(before.join().on(side, join, chosen)));
  }

  public WhatIf without(Tweak tweak) {
    return without(tweak::equals);
  }

  public Settings settings() {
    return all(Tweak.Frames.class)
        .map(frames -> original.settings().with(Setting.BUFFER_PAGES, frames.value()))
        .findFirst()
        .orElse(original.settings());
  }

  /** Plans and records the query as the tweaks have it. One that cannot be had is an error. */
  public Walk walk(Cancellation cancellation) {
    return tweaks.isEmpty() ? original : walk(written(cancellation), cancellation);
  }

  /**
   * Records a walk's query with one join run in another way. Every join stays where it is, so that
   * the same inputs are compared.
   */
  public static Walk trial(
      Walk walk, Plan.Join join, JoinAlgorithm algorithm, Side held, Cancellation cancellation) {
    BoundQuery chosen = walk.planning().chosen();
    WhatIf tried =
        new WhatIf(walk, new Catalog(List.of()), Span.NONE)
            .pinning(chosen, join, algorithm)
            .holding(chosen, join, held);
    BoundQuery written = tried.written(cancellation);
    List<Set<Integer>> joins = JoinName.joins(chosen).stream().map(Leaves::ids).toList();
    return tried.walk(written.withHints(written.hints().keeping(joins)), cancellation);
  }

  <T extends Tweak> Stream<T> all(Class<T> kind) {
    return tweaks.stream().filter(kind::isInstance).map(kind::cast);
  }

  private Walk walk(BoundQuery written, Cancellation cancellation) {
    return Planner.walk(original.sql(), written, settings(), cancellation);
  }

  /** The query as written, over the indexed tables and with a hint for each pinned join. */
  private BoundQuery written(Cancellation cancellation) {
    BoundQuery written = original.planning().query(0);
    List<Hint> hints = new ArrayList<>(written.hints().all());
    for (Tweak.PinnedJoin pin : all(Tweak.PinnedJoin.class).toList()) {
      hints.removeAll(pin.replaces());
      Hint.Options options = new Hint.Options(pin.algorithm(), pin.distribution());
      hints.add(new Hint.OneJoin(query, pin.join().tables(), pin.held(), options));
    }
    Plan plan = new SupposedIndexes(this).addTo(written.plan(), cancellation);
    return written.withPlan(plan, written.ids()).withHints(written.hints().with(hints));
  }

  /** The tweak that pins a join, or else one that says what the query's own hints say of it. */
  private Tweak.PinnedJoin pinOf(BoundQuery chosen, Plan.Join join) {
    Leaves leaves = new Leaves(chosen);
    return all(Tweak.PinnedJoin.class)
        .filter(pin -> leaves.meetAt(join, pin.join().tables()))
        .findFirst()
        .orElseGet(() -> asHinted(chosen, join));
  }

  private static Tweak.PinnedJoin asHinted(BoundQuery chosen, Plan.Join join) {
    Pins pins = new Pins(chosen);
    List<Hint.OneJoin> own =
        pins.hintsAbout(join).stream()
            .filter(Hint.OneJoin.class::isInstance)
            .map(Hint.OneJoin.class::cast)
            .toList();
    JoinName name = JoinName.of(join, chosen);
    return new Tweak.PinnedJoin(
        name,
        first(own, Hint.Options::algorithm),
        pins.of(join).held().map(side -> name.on(side.value(), join, chosen)),
        first(own, Hint.Options::distribution),
        own);
  }

  private static <T> Optional<T> first(
      List<Hint.OneJoin> hints, Function<Hint.Options, Optional<T>> option) {
    return hints.stream().flatMap(hint -> option.apply(hint.options()).stream()).findFirst();
  }

  private WhatIf with(Tweak tweak) {
    return new WhatIf(
        original, catalog, query, Stream.concat(tweaks.stream(), Stream.of(tweak)).toList());
  }

  private WhatIf without(Predicate<Tweak> dropped) {
    return new WhatIf(original, catalog, query, tweaks.stream().filter(dropped.negate()).toList());
  }
}
