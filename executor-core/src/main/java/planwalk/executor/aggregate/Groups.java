package planwalk.executor.aggregate;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.page.Page;
import planwalk.executor.type.Type;

/** The groups seen so far, each with a number and a key. NULL keys form a group like any other. */
final class Groups {
  private final List<Type> keyTypes;
  private final GroupNumbering numbering;
  private final List<Page> keys = new ArrayList<>();
  private long keyBytes;

  Groups(List<Type> keyTypes) {
    this.keyTypes = keyTypes;
    this.numbering = new GroupNumbering(keyTypes.size());
  }

  int size() {
    return numbering.size();
  }

  long bytes() {
    return numbering.bytes() + keyBytes;
  }

  /** The group of each row, making those that are new. */
  int[] assign(Page rowKeys) {
    GroupNumbering.Assignment assignment = numbering.assign(rowKeys);
    if (assignment.firstRows().length > 0) {
      Page fresh = rowKeys.withRowIds(null).select(assignment.firstRows()).load();
      keys.add(fresh);
      keyBytes += fresh.bytes();
    }
    return assignment.groups();
  }

  /** The key of each group, by number. */
  Page keys() {
    return Page.concat(keyTypes, keys);
  }
}
