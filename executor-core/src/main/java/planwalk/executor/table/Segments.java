package planwalk.executor.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.index.SortedKeys;
import planwalk.executor.page.ColumnSource;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.page.TextHeap;
import planwalk.executor.page.Vector;
import planwalk.executor.page.Vectors;
import planwalk.executor.type.Type;

/** A table's rows. Appending gives a new list that shares the old one's segments. */
final class Segments {
  private final List<Type> types;
  private final List<Segment> segments;

  /** The first row of each segment, and then the row count. */
  private final int[] starts;

  Segments(List<Type> types, List<Segment> segments) {
    this.types = types;
    this.segments = List.copyOf(segments);
    this.starts = new int[segments.size() + 1];
    for (int i = 0; i < segments.size(); i++) {
      if (starts[i] > Table.MAX_ROWS - segments.get(i).size()) {
        throw new SqlException(
            SqlState.PROGRAM_LIMIT_EXCEEDED, "a table holds at most " + Table.MAX_ROWS + " rows");
      }
      starts[i + 1] = starts[i] + segments.get(i).size();
    }
  }

  int rowCount() {
    return starts[segments.size()];
  }

  Segments append(Page rows) {
    List<Segment> grown = new ArrayList<>(segments);
    for (int from = 0; from < rows.size(); from += Table.SEGMENT_ROWS) {
      Page last = rows.slice(from, Math.min(Table.SEGMENT_ROWS, rows.size() - from));
      // Merging only neighbours of like size repacks a row O(log n) times over n small inserts.
      while (!grown.isEmpty()
          && grown.getLast().size() <= Math.min(last.size(), Table.SEGMENT_ROWS - last.size())) {
        Segment before = grown.removeLast();
        last = Page.concat(types, List.of(before.rows(allColumns(), 0, before.size()), last));
      }
      grown.add(Segment.of(last));
    }
    return new Segments(types, grown);
  }

  Segments append(Segments more) {
    List<Segment> both = new ArrayList<>(segments);
    both.addAll(more.segments);
    return new Segments(types, both);
  }

  /** A range of rows, as a page for each segment that it touches. */
  List<Page> pieces(int[] columns, int from, int count) {
    int segment = segmentOf(from);
    List<Page> parts = new ArrayList<>(1);
    for (int at = from; at < from + count; at = starts[++segment]) {
      int end = Math.min(from + count, starts[segment + 1]);
      parts.add(segments.get(segment).rows(columns, at - starts[segment], end - at));
    }
    return parts;
  }

  Page rows(int[] columns, int from, int count) {
    List<Page> parts = pieces(columns, from, count);
    if (parts.size() <= 1) {
      return concat(columns, parts);
    }
    return Page.of(
        count,
        IntStream.range(0, columns.length)
            .mapToObj(i -> new Straddling(types.get(columns[i]), parts, i))
            .toList());
  }

  /** A column of rows from several segments. Like any other, it is decoded only if it is read. */
  private record Straddling(Type type, List<Page> parts, int column) implements ColumnSource {
    @Override
    public Vector load() {
      return Vectors.concat(type, parts.stream().map(part -> part.column(column)).toList());
    }

    /** A shard's segments are short, so many of its pages straddle two. A filter keeps few rows. */
    @Override
    public Vector gather(int[] rows) {
      if (rows.length == 0 || !ascend(rows)) {
        return load().gather(rows);
      }
      List<Vector> picked = new ArrayList<>();
      int start = 0;
      int from = 0;
      for (Page part : parts) {
        int to = from;
        while (to < rows.length && rows[to] < start + part.size()) {
          to++;
        }
        int[] offsets = new int[to - from];
        for (int i = 0; i < offsets.length; i++) {
          offsets[i] = rows[from + i] - start;
        }
        picked.add(part.project(new int[] {column}).select(offsets).column(0));
        start += part.size();
        from = to;
      }
      return Vectors.concat(type, picked);
    }

    private static boolean ascend(int[] rows) {
      for (int i = 1; i < rows.length; i++) {
        if (rows[i] < rows[i - 1]) {
          return false;
        }
      }
      return true;
    }
  }

  /** Visits each segment once, and then puts the rows back in the order asked for. */
  Page gather(int[] columns, int[] rows) {
    long[] byRow = new long[rows.length];
    Arrays.setAll(byRow, i -> (long) rows[i] << Integer.SIZE | i);
    Arrays.sort(byRow);
    int[] places = new int[rows.length];
    int[] offsets = new int[rows.length];
    List<Page> parts = new ArrayList<>(1);
    for (int from = 0, to = 0; from < rows.length; from = to) {
      int index = segmentOf(rows[(int) byRow[from]]);
      for (; to < rows.length && rows[(int) byRow[to]] < starts[index + 1]; to++) {
        places[(int) byRow[to]] = to;
        offsets[to] = rows[(int) byRow[to]] - starts[index];
      }
      Segment segment = segments.get(index);
      parts.add(
          segment.rows(columns, 0, segment.size()).select(Arrays.copyOfRange(offsets, from, to)));
    }
    return concat(columns, parts).select(places);
  }

  /** The rows in ascending order of some columns. Equal rows keep their order. */
  Segments sortedBy(List<Integer> columns) {
    int[] rows = sortedKeys(columns).rows(0, rowCount());
    Segments picked = new Segments(types, List.of());
    for (int from = 0; from < rows.length; from += Table.SEGMENT_ROWS) {
      int to = Math.min(rows.length, from + Table.SEGMENT_ROWS);
      picked = picked.append(gather(allColumns(), Arrays.copyOfRange(rows, from, to)));
    }
    return picked;
  }

  /** Without the rows of these numbers, which ascend. */
  Segments without(int[] rows) {
    return edit(
        rows,
        (old, offsets, _) -> {
          boolean[] gone = new boolean[old.size()];
          Arrays.stream(offsets).forEach(offset -> gone[offset] = true);
          return old.select(Positions.where(gone, false));
        });
  }

  /** With other rows in the places of those of these numbers, which ascend. */
  Segments replace(int[] rows, Page others) {
    return edit(
        rows,
        (old, offsets, done) -> {
          int[] sources = Positions.range(0, old.size());
          for (int i = 0; i < offsets.length; i++) {
            sources[offsets[i]] = old.size() + i;
          }
          return Page.concat(types, List.of(old, others.slice(done, offsets.length)))
              .select(sources);
        });
  }

  private interface Edit {
    /** A segment's new rows, given the places in it to edit and how many came before them. */
    Page apply(Page old, int[] offsets, int done);
  }

  /** Repacks only the segments that hold one of these rows. */
  private Segments edit(int[] rows, Edit edit) {
    List<Segment> edited = new ArrayList<>();
    for (int i = 0, from = 0, to = 0; i < segments.size(); i++, from = to) {
      while (to < rows.length && rows[to] < starts[i + 1]) {
        to++;
      }
      Segment segment = segments.get(i);
      if (from == to) {
        edited.add(segment);
        continue;
      }
      int start = starts[i];
      int[] offsets = Arrays.stream(rows, from, to).map(row -> row - start).toArray();
      Page changed = edit.apply(segment.rows(allColumns(), 0, segment.size()), offsets, from);
      if (changed.size() > 0) {
        edited.add(Segment.of(changed));
      }
    }
    return new Segments(types, edited);
  }

  /** With a last column that holds each row's number. */
  Segments numbered() {
    return new Segments(
        Stream.concat(types.stream(), Stream.of(Type.INTEGER)).toList(),
        IntStream.range(0, segments.size())
            .mapToObj(i -> segments.get(i).numberedFrom(starts[i]))
            .toList());
  }

  /** Says which part each of a range of rows belongs to. */
  interface Owners {
    int[] of(int from, int count);
  }

  /** Shares the rows out among some parts, without copying them. */
  List<Segments> split(int count, Owners owners) {
    List<List<Segment>> parts =
        Stream.<List<Segment>>generate(ArrayList::new).limit(count).toList();
    for (int i = 0; i < segments.size(); i++) {
      int[][] members = Positions.byTarget(owners.of(starts[i], segments.get(i).size()), count);
      for (int part = 0; part < count; part++) {
        if (members[part].length > 0) {
          parts.get(part).add(segments.get(i).pick(members[part]));
        }
      }
    }
    return parts.stream().map(part -> new Segments(types, part)).toList();
  }

  SortedKeys sortedKeys(List<Integer> columns) {
    return new SortedKeys(rows(Positions.of(columns), 0, rowCount()));
  }

  /**
   * A few keys are looked up in each segment, which a run of small inserts sorts only O(log n)
   * times. Many keys pay for one sort of the whole column, which is not kept.
   */
  int[] count(List<Integer> columns, TextHeap keys) {
    List<SortedKeys> parts =
        (long) keys.size() * segments.size() >= rowCount()
            ? List.of(sortedKeys(columns))
            : segments.stream().map(segment -> segment.sortedKeys(columns)).toList();
    int[] counts = new int[keys.size()];
    for (SortedKeys part : parts) {
      for (int id = 0; id < counts.length; id++) {
        counts[id] += part.count(keys, id);
      }
    }
    return counts;
  }

  int[] allColumns() {
    return Positions.range(0, types.size());
  }

  private int segmentOf(int row) {
    int found = Arrays.binarySearch(starts, row);
    return found >= 0 ? found : -found - 2;
  }

  private Page concat(int[] columns, List<Page> parts) {
    return parts.size() == 1
        ? parts.getFirst()
        : Page.concat(Arrays.stream(columns).mapToObj(types::get).toList(), parts);
  }
}
