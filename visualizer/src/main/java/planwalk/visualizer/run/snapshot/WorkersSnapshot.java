package planwalk.visualizer.run.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import planwalk.visualizer.scene.Tone;

/**
 * A lane for the coordinator and one for each worker. Things cross from a lane's left half to a
 * lane's right half.
 *
 * @param role the part that the crossing rows will play in a join, which gives them their colour
 * @param mostInALane how many rows half a lane must find room for, now or later
 */
public record WorkersSnapshot(
    String leftCaption,
    String rightCaption,
    List<Lane> lanes,
    List<Crossing> crossings,
    Role role,
    long mostInALane,
    @Nullable Matrix matrix)
    implements Snapshot {

  /** One worker's lane. An idle one has no part in this stretch of the plan. */
  public record Lane(int worker, Load left, Load right, State state) {}

  public enum State {
    IDLE,
    BUSY,
    /** What the sentence is about, such as the straggler. */
    LIT
  }

  /** What half a lane holds. */
  public sealed interface Load {
    Load NOTHING = new Tags(List.of());

    /** Some rows, of which only the shown were recorded. */
    record Rows(List<Traveller> shown, long count) implements Load {}

    record Tags(List<Tag> tags) implements Load {}

    /** An amount, on a scale that all the lanes share. */
    record Bar(long value, long most, String label) implements Load {}
  }

  /**
   * A row on its way.
   *
   * @param key the same in both lanes, so that it flies across
   */
  public record Traveller(String key, Chip row, int sender, boolean lit) {}

  public record Tag(String text, Tone tone) {}

  /** An arrow between two lanes. The sentence is about the lit ones. */
  public record Crossing(int from, int to, Tone tone, boolean lit) {}

  /** The rows that each sender has given each receiver, a sender to a line. */
  public record Matrix(
      List<Integer> senders, List<Integer> receivers, List<List<Long>> rows, List<String> totals) {}
}
