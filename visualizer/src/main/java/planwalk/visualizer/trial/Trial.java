package planwalk.visualizer.trial;

import planwalk.executor.plan.JoinAlgorithm;
import planwalk.executor.runtime.Cancellation;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.logical.Plan;
import planwalk.planner.walk.Choice;
import planwalk.planner.walk.Walk;
import planwalk.planner.whatif.JoinName;
import planwalk.planner.whatif.WhatIf;

/** One candidate for one join of a walk, to be really run. */
public record Trial(Choice.Algorithm join, Choice.Candidate candidate) {
  /** What tells a trial from the others of its walk. */
  public record Key(int nodeId, JoinAlgorithm algorithm) {}

  public Key key() {
    return new Key(join.nodeId(), candidate.algorithm());
  }

  public boolean isOfWinner() {
    return candidate.algorithm() == join.winner().algorithm();
  }

  /** Records the whole query, with only this join changed. */
  public Walk run(Walk walk, Cancellation cancellation) {
    return WhatIf.trial(walk, node(walk), candidate.algorithm(), candidate.held(), cancellation);
  }

  public Measurement measure(Walk walk, Cancellation cancellation) {
    Walk tried = run(walk, cancellation);
    JoinName name = JoinName.of(node(walk), walk.planning().chosen());
    return Measurement.of(tried, name.in(tried.planning().chosen()).orElseThrow().id());
  }

  private Plan.Join node(Walk walk) {
    BoundQuery chosen = walk.planning().chosen();
    return JoinName.joins(chosen).stream()
        .filter(it -> it.id() == join.nodeId())
        .findAny()
        .orElseThrow();
  }
}
