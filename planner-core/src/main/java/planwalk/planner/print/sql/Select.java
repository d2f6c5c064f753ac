package planwalk.planner.print.sql;

import static java.util.stream.Collectors.toSet;
import static planwalk.planner.print.Doc.Break.SPACE_OR_BREAK;
import static planwalk.planner.print.Doc.keyword;
import static planwalk.planner.print.Doc.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import planwalk.planner.logical.Binding;
import planwalk.planner.logical.Column;
import planwalk.planner.print.Doc;
import planwalk.planner.print.Listing;
import planwalk.planner.print.Listing.Style;

/** Writes out a finished {@link Block}. */
final class Select {
  private static final String UNNAMED = "?column?";

  private final Block block;
  private final List<Column> columns;
  private final List<String> names;
  private final List<Doc> clauses = new ArrayList<>();

  private Select(Block block, List<Column> columns, List<String> names) {
    this.block = block;
    this.columns = columns;
    this.names = names;
  }

  /** Distinct, plain names for a subquery's columns. */
  static List<String> namesOf(List<Column> columns) {
    Names names = new Names();
    return columns.stream().map(names::take).toList();
  }

  /**
   * The query that gives these columns.
   *
   * @param names one for each column, or none if nothing reads the columns by name
   * @param ordered whether its reader sees the order of its rows
   */
  static Doc of(Block block, List<Column> columns, List<String> names, boolean ordered) {
    return new Select(block, columns, names).write(ordered || !block.limit.isEmpty());
  }

  /** The set operation that a block merely reads, column for column. */
  static Optional<Block.Compound> compound(Block block, List<Column> columns) {
    return Optional.ofNullable(block.compound)
        .filter(it -> it.columns().equals(columns) && block.where.isEmpty() && !block.isGrouped())
        .filter(_ -> block.order.stream().allMatch(key -> columns.contains(key.column())));
  }

  private Doc write(boolean ordered) {
    Optional<Block.Compound> compound =
        compound(block, columns).filter(it -> names.isEmpty() || names.equals(it.names()));
    compound.ifPresentOrElse(it -> clauses.add(it.query()), this::addSelection);
    if (ordered && !block.order.isEmpty()) {
      List<Doc> keys = block.order.stream().map(key -> key(key, compound.isPresent())).toList();
      add("ORDER BY", Doc.commas(keys));
    }
    clauses.addAll(block.limit);
    return Doc.join(SPACE_OR_BREAK, clauses).from(block.node);
  }

  private void addSelection() {
    boolean distinct = canSayDistinct();
    List<Doc> items = IntStream.range(0, columns.size()).mapToObj(this::item).toList();
    Doc list = items.isEmpty() ? new Doc.Text("1", Style.LITERAL) : Doc.commas(items);
    add("SELECT", distinct ? Doc.of(keyword("DISTINCT ").from(author("GROUP BY")), list) : list);
    if (block.from != null) {
      clauses.add(Doc.of(keyword("FROM ").from(Listing.NO_NODE), block.from));
    }
    if (!block.where.isEmpty()) {
      add("WHERE", Term.all(block.where));
    }
    if (!block.groupBy.isEmpty() && !distinct) {
      add("GROUP BY", Term.list(block.groupBy));
    }
    List<Term> having = new ArrayList<>(block.having);
    if (block.isGrouped() && block.groupBy.isEmpty() && !showsAnAggregate()) {
      // With no aggregate in sight, SQL would give every row rather than one.
      having.add(new Term(text("count(*) >= 0"), Binding.COMPARISON));
    }
    if (!having.isEmpty()) {
      add("HAVING", Term.all(having));
    }
  }

  private boolean showsAnAggregate() {
    return columns.stream().anyMatch(column -> block.value(column).local());
  }

  private boolean canSayDistinct() {
    if (!block.isDistinct || !block.having.isEmpty()) {
      return false;
    }
    Set<String> keys = block.groupBy.stream().map(key -> key.doc().flat()).collect(toSet());
    return keys.equals(columns.stream().map(it -> block.value(it).text()).collect(toSet()))
        && block.order.stream().allMatch(key -> keys.contains(block.value(key.column()).text()));
  }

  private Doc item(int index) {
    Value value = block.value(columns.get(index));
    if (names.isEmpty() || names.get(index).equals(UNNAMED)) {
      return value.term().doc();
    }
    Doc name = block.scope.printing().name(names.get(index));
    boolean alreadyNamed = value.stored() && value.text().endsWith("." + name.flat());
    return alreadyNamed ? value.term().doc() : Doc.of(value.term().doc(), keyword(" AS "), name);
  }

  /** A key that is computed in the select list is called by its name there, or by its place. */
  private Doc key(Block.Key key, boolean ofCompound) {
    Value value = block.value(key.column());
    int place = columns.stream().map(it -> block.value(it).text()).toList().indexOf(value.text());
    Doc said;
    if (place < 0 || (value.stored() && !ofCompound)) {
      said = value.term().doc();
    } else if (hasOwnName(place)) {
      said = block.scope.printing().name(names.get(place));
    } else {
      said = text(Integer.toString(place + 1));
    }
    return Doc.of(said, key.direction()).from(key.node());
  }

  private boolean hasOwnName(int place) {
    return !names.isEmpty()
        && !names.get(place).equals(UNNAMED)
        && names.stream().filter(names.get(place)::equalsIgnoreCase).count() == 1;
  }

  private void add(String clause, Doc content) {
    clauses.add(Doc.of(keyword(clause + " "), content).group().from(author(clause)));
  }

  private int author(String clause) {
    boolean isCredited = !clause.equals("SELECT") || block.scope.printing().creditsSelectLists;
    return block.authors.getOrDefault(clause, isCredited ? block.node : Listing.NO_NODE);
  }
}
