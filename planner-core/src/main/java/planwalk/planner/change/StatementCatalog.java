package planwalk.planner.change;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.executor.table.View;
import planwalk.planner.settings.Settings;

/**
 * A catalog as one statement sees it: a private copy, in which the system tables can be found too.
 * It notes the names that are looked up in it, which tells what a view depends on.
 */
public final class StatementCatalog extends Catalog {
  private final int rowsPerPage;
  private final Set<String> lookedUp = new HashSet<>();

  public StatementCatalog(Catalog original, Settings settings) {
    super(original);
    this.rowsPerPage = settings.rowsPerPage();
  }

  @Override
  public synchronized Optional<Table> find(String name) {
    lookedUp.add(name);
    return super.find(name).or(() -> SystemTables.find(name, this, rowsPerPage));
  }

  @Override
  public synchronized Optional<View> findView(String name) {
    lookedUp.add(name);
    return super.findView(name);
  }

  public synchronized Set<String> lookedUp() {
    return Set.copyOf(lookedUp);
  }
}
