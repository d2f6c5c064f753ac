package planwalk.executor.numbering;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.page.Page;
import planwalk.executor.type.Type;

/**
 * Numbers the distinct rows of some key columns from 0, as they are first seen. NULL equals NULL.
 *
 * <p>Each value gets a {@link Coder code}, a row's codes are {@link Packing packed} into one long,
 * and the longs are {@link Numbering numbered}. When a page does not fit the packing, a wider one
 * is made and the groups are numbered again.
 */
public final class GroupNumbering {
  /** The group of each row of a page, and the rows that were the first of their group. */
  public record Assignment(int[] groups, int[] firstRows) {}

  private static final int[] NO_ROWS = {};

  private final List<KeyColumn> columns;
  private final long sparePlaces;
  private Packing packing = new Packing.Single();
  private Numbering numbering;
  private int attempts;
  private long rows;
  private int size;
  private int expectedSize;
  private int[] zeros = {};

  /** Keys that lie close together are indexed directly, in an array that may waste some bytes. */
  public GroupNumbering(List<Type> types, long spareBytes) {
    this.sparePlaces = spareBytes / Integer.BYTES;
    this.columns = types.stream().map(it -> new KeyColumn(Coder.of(it, sparePlaces))).toList();
    this.numbering = new Numbering(sparePlaces, 0, 0);
  }

  /** Says before the first row about how many groups will come, which spares the table growing. */
  public void expect(int groups) {
    expectedSize = groups;
    if (columns.size() == 1) {
      numbering = new Numbering(sparePlaces, 0, groups);
    }
    columns.forEach(column -> column.makeRoom(groups));
  }

  public int size() {
    return size;
  }

  public long bytes() {
    long bytes = columns.isEmpty() ? 0 : numbering.bytes();
    for (KeyColumn column : columns) {
      bytes += column.bytes();
    }
    return bytes;
  }

  /** Whether the latest rows found their groups without hashing. */
  public boolean indexesDirectly() {
    boolean direct = numbering.isArray();
    for (KeyColumn column : columns) {
      direct &= column.isCheap();
    }
    return direct;
  }

  /** The keys of some groups. Several threads may ask at once. */
  public Page keys(int from, int count) {
    return Page.of(count, columns.stream().map(column -> column.values(from, count)).toList());
  }

  public Assignment assign(Page keys) {
    if (columns.isEmpty() || keys.size() == 0) {
      return assignToOne(keys.size());
    }
    List<Codes> codes = new ArrayList<>(columns.size());
    for (KeyColumn column : columns) {
      codes.add(column.encode(keys.column(codes.size())));
    }
    Assignment assignment = assign(codes);
    rows += keys.size();
    size += assignment.firstRows.length;
    for (int i = 0; i < columns.size() && assignment.firstRows.length > 0; i++) {
      columns.get(i).began(keys.column(i), assignment.firstRows);
    }
    return assignment;
  }

  private Assignment assignToOne(int count) {
    zeros = zeros.length == count ? zeros : new int[count];
    boolean isFirst = size == 0 && count > 0;
    size += isFirst ? 1 : 0;
    return new Assignment(zeros, isFirst ? new int[1] : NO_ROWS);
  }

  private Assignment assign(List<Codes> codes) {
    while (true) {
      long[] packed = packing.pack(codes);
      if (packed != null) {
        Assignment assignment = numbering.assign(packed);
        int[] firstRows = assignment.firstRows;
        for (int i = 0; i < columns.size() && firstRows.length > 0; i++) {
          columns.get(i).append(codes.get(i), firstRows);
        }
        if (!(packing instanceof Packing.Hashed) || agree(codes, assignment.groups)) {
          return assignment;
        }
        columns.forEach(column -> column.truncate(size));
      }
      repack(codes);
    }
  }

  private boolean agree(List<Codes> codes, int[] groups) {
    for (int i = 0; i < columns.size(); i++) {
      if (!columns.get(i).agrees(codes.get(i), groups)) {
        return false;
      }
    }
    return true;
  }

  private void repack(List<Codes> page) {
    List<Codes> groups = columns.stream().map(KeyColumn::ofGroups).toList();
    do {
      packing = Packing.covering(groups, page, attempts++);
      numbering = new Numbering(sparePlaces, rows, Math.max(size, expectedSize));
      numbering.assign(requireNonNull(packing.pack(groups)));
    } while (numbering.size() != size); // two groups shared a hash
  }
}
