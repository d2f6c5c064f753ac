package planwalk.datasets.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one script leaves for the next, beyond the catalog: a schema's, for that of its rows. */
public final class ScriptMemory {
  final Set<String> schemas = new HashSet<>();
  final ForeignTypes types = new ForeignTypes();
  final Map<String, String> serialColumnByTable = new HashMap<>();
  final List<Runnable> postponed = new ArrayList<>();

  /** Adds the constraints that were waiting for all the rows. */
  public void finish() {
    postponed.forEach(Runnable::run);
    postponed.clear();
  }
}
