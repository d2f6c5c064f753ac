package planwalk.planner.whatif;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Catalog;
import planwalk.executor.table.Table;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Plan;
import planwalk.planner.logical.Plans;
import planwalk.planner.session.Session;
import planwalk.planner.session.Statement;
import planwalk.planner.sql.Keywords;

/** Indexes that are only supposed. They are really built, but on a private copy of the catalog. */
public record SupposedIndexes(WhatIf whatIf) {
  /** The columns that the query reads and that no index starts with, the joins' first. */
  public List<Tweak.NewIndex> possible() {
    return columns(false);
  }

  /** The same with those that have an index already. */
  public List<Tweak.NewIndex> columns() {
    return columns(true);
  }

  private List<Tweak.NewIndex> columns(boolean evenIfIndexed) {
    record Option(Tweak.NewIndex index, boolean isJoined) {}
    Plan plan = whatIf.original().planning().chosen().plan();
    Set<Column> joined =
        Plans.nodes(plan, Plan.Join.class)
            .flatMap(join -> Plans.columnsRead(join).stream())
            .collect(Collectors.toSet());
    List<Option> options = new ArrayList<>();
    for (Plan node : Plans.nodes(plan).toList()) {
      if (node instanceof Plan.Scan scan
          && whatIf.catalog().find(scan.table().name()).isPresent()) {
        Table table = scan.table();
        for (int i = 0; i < scan.columns().size(); i++) {
          int position = scan.positions().get(i);
          if (evenIfIndexed
              || table.indexes().stream().noneMatch(it -> it.columns().getFirst() == position)) {
            var index = new Tweak.NewIndex(table.name(), table.fields().get(position).name());
            options.add(new Option(index, joined.contains(scan.columns().get(i))));
          }
        }
      }
    }
    return options.stream()
        .sorted(Comparator.comparing(option -> !option.isJoined))
        .map(Option::index)
        .distinct()
        .filter(index -> !whatIf.tweaks().contains(index))
        .toList();
  }

  /** The statements that make them. Running one again does no harm. */
  List<String> statements() {
    Set<String> taken = new HashSet<>();
    whatIf.catalog().views().forEach(view -> taken.add(view.name()));
    for (Table table : whatIf.catalog().tables()) {
      taken.add(table.name());
      table.indexes().forEach(index -> taken.add(index.name()));
      table.keys().forEach(key -> taken.add(key.name()));
    }
    List<String> statements = new ArrayList<>();
    for (Tweak.NewIndex index : whatIf.all(Tweak.NewIndex.class).toList()) {
      String stem = index.table() + "_" + index.column() + "_idx";
      String name = stem;
      for (int suffix = 1; !taken.add(name); suffix++) {
        name = stem + suffix;
      }
      statements.add(
          "CREATE INDEX IF NOT EXISTS %s ON %s (%s)"
              .formatted(
                  Keywords.quoted(name),
                  Keywords.quoted(index.table()),
                  Keywords.quoted(index.column())));
    }
    return statements;
  }

  /** A plan as written, made to read the tables that have them. */
  Plan addTo(Plan written, Cancellation cancellation) {
    Catalog copy = new Catalog(whatIf.catalog().tables());
    Session session = new Session(copy, whatIf.settings());
    statements().forEach(sql -> session.execute(Statement.of(sql), cancellation));
    return Plans.transformWithSubqueries(
        written,
        node -> {
          if (!(node instanceof Plan.Scan it)) {
            return node;
          }
          Table table = copy.find(it.table().name()).orElse(it.table());
          return new Plan.Scan(it.id(), it.span(), table, it.alias(), it.columns(), it.positions());
        });
  }
}
