package planwalk.visualizer.run.fold;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.Chips;

/** The output frames of a split, one for each partition that has a line in the picture. */
public final class PartitionFrames {
  private final List<List<Chip>> frames;

  public PartitionFrames(int partitions) {
    this.frames =
        new ArrayList<>(
            Collections.nCopies(Math.min(partitions, SpillFiles.MOST_LISTED), List.of()));
  }

  public int size() {
    return frames.size();
  }

  public List<Chip> get(int partition) {
    return frames.get(partition);
  }

  public List<Chips> all() {
    return frames.stream().map(Chips::of).toList();
  }

  public void add(int partition, Chip row) {
    if (partition < frames.size()) {
      frames.set(partition, Stream.concat(get(partition).stream(), Stream.of(row)).toList());
    }
  }

  /** Takes out the rows that have gone to disk. */
  public void remove(Event.Written written) {
    if (written.partition() < frames.size()) {
      frames.set(
          written.partition(),
          get(written.partition()).stream().skip(written.page().count()).toList());
    }
  }

  public void empty() {
    Collections.fill(frames, List.of());
  }
}
