package planwalk.visualizer.run.snapshot;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate or a set operation: a page coming in, the groups so far, and where they go.
 *
 * @param routes the position in {@code groups} of each shown input row's group
 * @param output the page that is going out, if one is
 * @param partitions the output frames, if the groups are being split
 * @param targets the partition of each shown group, in the moment in which it goes there
 */
public record GroupSnapshot(
    OptionalInt frames,
    int rowsPerPage,
    @Nullable Grid input,
    List<Integer> routes,
    Grid groups,
    boolean tooMany,
    @Nullable Grid output,
    List<Chips> partitions,
    List<Integer> targets,
    Disk disk)
    implements Snapshot {}
