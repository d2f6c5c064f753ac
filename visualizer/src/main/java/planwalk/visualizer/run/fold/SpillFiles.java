package planwalk.visualizer.run.fold;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planwalk.executor.plan.Side;
import planwalk.executor.trace.Event;
import planwalk.visualizer.run.snapshot.Chips;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Disk.File;
import planwalk.visualizer.run.snapshot.Disk.Pair;
import planwalk.visualizer.run.snapshot.Disk.Status;

/** One operator's spill files. A pair is known by its path: a partition number for each split. */
public final class SpillFiles {
  /** More partitions of one split than any picture has room for. */
  public static final int MOST_LISTED = 16;

  public static final File UNRECORDED = new File(List.of(), 0, false, 0);

  private final Map<List<Integer>, Pair> pairs =
      new TreeMap<>((a, b) -> Arrays.compare(digits(a), digits(b)));
  private int unlisted;

  private static int[] digits(List<Integer> path) {
    return path.stream().mapToInt(Integer::intValue).toArray();
  }

  public static List<Integer> child(List<Integer> path, int partition) {
    return Stream.concat(path.stream(), Stream.of(partition)).toList();
  }

  public static String number(List<Integer> path) {
    return path.stream().map(String::valueOf).collect(Collectors.joining("."));
  }

  public boolean isEmpty() {
    return pairs.isEmpty();
  }

  /** Opens empty files for the parts of a pair, or of the whole input. */
  public void split(List<Integer> path, int partitions) {
    mark(path, Status.SPLITTING);
    for (int i = 0; i < Math.min(partitions, MOST_LISTED); i++) {
      put(child(path, i), File.EMPTY, Status.FILLING);
    }
    unlisted += Math.max(0, partitions - MOST_LISTED);
  }

  /** Replaces a pair by the engine's own description of its parts. */
  public void describe(Event.Partitioned done, Side build, Function<Side, ChipMaker> chips) {
    pairs.remove(done.path());
    for (int i = 0; i < Math.min(done.partitions(), MOST_LISTED); i++) {
      List<Integer> path = child(done.path(), i);
      if (status(path) != Status.KEPT) {
        put(path, UNRECORDED, Status.WAITING);
      }
      if (i < done.shown().size()) {
        File builds = chips.apply(build).of(done.shown().get(i).build());
        File probes = chips.apply(build.other()).of(done.shown().get(i).probe());
        update(path, pair -> pair.with(build, builds).with(build.other(), probes));
      }
    }
  }

  public void replace(List<Integer> path, Side side, File file) {
    update(path, pair -> pair.with(side, file));
  }

  private void put(List<Integer> path, File files, Status status) {
    pairs.put(path, new Pair(number(path), files, files, status));
  }

  private @Nullable Status status(List<Integer> path) {
    Pair pair = pairs.get(path);
    return pair == null ? null : pair.status();
  }

  public void mark(List<Integer> path, Status status) {
    update(path, pair -> pair.with(status));
  }

  /** Opens the one file in which a block loop keeps its inner rows. */
  public void store() {
    pairs.putIfAbsent(List.of(), new Pair("Stored rows", File.EMPTY, File.EMPTY, Status.REREAD));
  }

  /** Turns to a pair. They are taken in order, so all before it are done. */
  public void begin(List<Integer> path) {
    if (!pairs.containsKey(path)) {
      put(path, UNRECORDED, Status.WAITING);
      unlisted = Math.max(0, unlisted - 1);
    }
    pairs.replaceAll(
        (other, pair) ->
            pair.status() != Status.KEPT && Arrays.compare(digits(other), digits(path)) < 0
                ? pair.with(Status.DONE)
                : pair);
    mark(path, Status.IN_MEMORY);
  }

  public void write(List<Integer> path, Side side, Chips page) {
    update(
        path,
        pair ->
            pair.with(side, pair.file(side).plus(page))
                .with(pair.status() == Status.FILLING ? Status.WRITTEN : pair.status()));
  }

  /** Reads the next page. A file that was read to its end is being read again. */
  public void read(List<Integer> path, Side side) {
    update(
        path,
        pair -> {
          File file = pair.file(side);
          long read = file.exact() && file.read() == file.pages() ? 1 : file.read() + 1;
          return pair.with(side, file.withRead(read));
        });
  }

  public void rewind(List<Integer> path, Side side) {
    update(path, pair -> pair.with(side, pair.file(side).withRead(0)));
  }

  /** Notes that writes went unrecorded, so that the files being filled may be longer than known. */
  public void loseCount() {
    pairs.replaceAll(
        (_, pair) ->
            pair.status() == Status.FILLING || pair.status() == Status.REREAD
                ? new Pair(pair.name(), inexact(pair.left()), inexact(pair.right()), pair.status())
                : pair);
  }

  private static File inexact(File file) {
    return file.pages() == 0 ? file : new File(file.shown(), file.pages(), false, file.read());
  }

  public File file(List<Integer> path, Side side) {
    Pair pair = pairs.get(path);
    return pair == null ? UNRECORDED : pair.file(side);
  }

  private void update(List<Integer> path, UnaryOperator<Pair> change) {
    pairs.computeIfPresent(path, (_, pair) -> change.apply(pair));
  }

  /** The files as they are now. A write is pointed out in one snapshot only. */
  public Disk snapshot(List<Disk.Column> columns) {
    Disk disk = new Disk.Spill(columns, List.copyOf(pairs.values()), unlisted);
    pairs.replaceAll(
        (_, pair) -> pair.status() == Status.WRITTEN ? pair.with(Status.FILLING) : pair);
    return disk;
  }
}
