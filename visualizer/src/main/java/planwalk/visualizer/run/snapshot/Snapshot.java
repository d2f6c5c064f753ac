package planwalk.visualizer.run.snapshot;

/** All that one moment's picture shows. Neighbouring snapshots share what did not change. */
public sealed interface Snapshot permits JoinSnapshot, DependentSnapshot, FlowSnapshot, Notice {}
