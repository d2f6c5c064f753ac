package planwalk.planner.print.sql;

import static java.util.Objects.requireNonNull;
import static planwalk.planner.print.Doc.Break.NEW_LINE;
import static planwalk.planner.print.Doc.keyword;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import planwalk.planner.logical.Column;
import planwalk.planner.logical.Expr;
import planwalk.planner.print.Doc;
import planwalk.planner.print.Listing.Style;

/** One level of nesting in the printed query: what it sees of outer queries, and its WITH list. */
final class Scope {
  /** A WITH query, and the names that it gives to a plan's columns. */
  record Shared(String name, Map<Column, String> columns, Scope home) {}

  /** The left side of a join, as the domains in its right side read it. */
  record DomainSource(Supplier<Block> rows, Scope scope, Map<List<Object>, Shared> domains) {}

  private final Printing printing;
  private final @Nullable Scope parent;
  private final Map<Column, Value> outerColumns;
  private final Map<Integer, Shared> shared;
  private final Map<Integer, DomainSource> domainSources;
  private final List<Doc> withList = new ArrayList<>();
  private boolean recursive;

  /** How often something was used that is out of sight above this level. */
  private int uses;

  Scope(Printing printing) {
    this(printing, null, Map.of());
  }

  /** The outermost level of a query that is given these values when it is run. */
  Scope(Printing printing, Map<Column, Value> variables) {
    this(printing, null, variables);
  }

  private Scope(Printing printing, @Nullable Scope parent, Map<Column, Value> outerColumns) {
    this.printing = printing;
    this.parent = parent;
    this.outerColumns = outerColumns;
    this.shared = parent == null ? new HashMap<>() : parent.shared;
    this.domainSources = parent == null ? new HashMap<>() : parent.domainSources;
  }

  Printing printing() {
    return printing;
  }

  Dialect dialect() {
    return printing.dialect();
  }

  /** The scope of a subquery that sees these columns of this level. */
  Scope inner(Map<Column, Value> visible) {
    return new Scope(printing, this, visible);
  }

  Term outerColumn(Expr.ColumnRef ref) {
    for (Scope level = this; level != null; level = level.parent) {
      Value value = level.outerColumns.get(ref.column());
      if (value != null) {
        if (level != this && dialect() == Dialect.SPARK) {
          throw dialect().lacks("a column from two queries out", ref.span());
        }
        level.uses++;
        return Term.atom(new Doc.Text(value.term().doc().flat(), Style.CORRELATED));
      }
    }
    throw new IllegalStateException("nothing gives " + ref.column());
  }

  /** Prints a query that stands by itself at this level, as a WITH query or a side of a UNION. */
  <T> T apart(Supplier<T> query) {
    return printing.apart(parent != null, query);
  }

  /** Starts a WITH query. What is printed from now until it is added decides where it can go. */
  Definition define() {
    return new Definition(this, uses, parent == null ? null : parent.define());
  }

  /** A WITH query that is being printed. */
  record Definition(Scope level, int usesBefore, @Nullable Definition above) {
    /** The outermost level that sees all that the query uses. */
    Scope home() {
      return above == null || level.uses > usesBefore ? level : above.home();
    }

    Shared add(String name, Map<Column, String> columns, Doc query, int node) {
      Scope home = home();
      Doc head = level.printing.name(name);
      home.withList.add(Doc.of(head, keyword(" AS "), query.asBlock()).from(node));
      return new Shared(name, columns, home);
    }
  }

  void allowRecursion() {
    recursive = true;
  }

  /** The query, after the WITH queries that belong to this level. */
  Doc withDefinitions(Doc query) {
    if (withList.isEmpty()) {
      return query;
    }
    Doc list = Doc.join(Doc.of(Doc.text(","), NEW_LINE), withList);
    return Doc.of(keyword(recursive ? "WITH RECURSIVE " : "WITH "), list, NEW_LINE, query);
  }

  boolean hasDefinitions() {
    return !withList.isEmpty();
  }

  void share(int owner, Shared query) {
    shared.put(owner, query);
  }

  Shared shared(int owner) {
    return requireNonNull(shared.get(owner));
  }

  void offerToDomains(int owner, Supplier<Block> rows) {
    domainSources.put(owner, new DomainSource(rows, this, new HashMap<>()));
  }

  DomainSource domainSource(int owner) {
    return requireNonNull(domainSources.get(owner));
  }

  /** Reads a WITH query: these columns take the values of those sources. */
  Block read(Shared query, List<Column> columns, List<Column> sources, int node) {
    query.home().uses++;
    List<String> names = sources.stream().map(query.columns()::get).toList();
    return Block.named(this, query.name(), Column.qualifierOf(columns, query.name()), node)
        .giving(columns, names);
  }
}
