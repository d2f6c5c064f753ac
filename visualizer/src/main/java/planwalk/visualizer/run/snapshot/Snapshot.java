package planwalk.visualizer.run.snapshot;

/** What one operator holds at a moment. Neighbouring snapshots share what did not change. */
public sealed interface Snapshot
    permits JoinSnapshot,
        SortSnapshot,
        GroupSnapshot,
        DependentSnapshot,
        RoundsSnapshot,
        FlowSnapshot,
        WorkersSnapshot,
        SecondMatch,
        Bill,
        SavedWork,
        Drawn,
        Notice {}
