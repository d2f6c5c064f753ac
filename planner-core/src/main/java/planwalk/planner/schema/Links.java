package planwalk.planner.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.runtime.Cancellation;
import planwalk.executor.table.Constraint;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;

/** Finds the foreign keys among some tables, and the links that their names and values suggest. */
public final class Links {
  private static final int SAMPLE = 200;

  /** Real data has a few dangling references. */
  private static final double LEAST_SHARE_FOUND = 0.7;

  private Links() {}

  public static List<Link> among(List<Table> tables, Cancellation cancellation) {
    List<Link> links = new ArrayList<>();
    for (Table child : tables) {
      for (Constraint.ForeignKey key : child.foreignKeys()) {
        tables.stream()
            .filter(parent -> parent.name().equals(key.parent()))
            .forEach(
                it -> links.add(new Link(child, key.columns(), it, key.parentColumns(), true)));
      }
    }
    // A table that declares its references is taken to declare them all.
    for (Table child : tables.stream().filter(it -> it.foreignKeys().isEmpty()).toList()) {
      for (Table parent : tables.stream().filter(it -> !it.equals(child)).toList()) {
        cancellation.check();
        candidates(child, parent)
            .filter(link -> links.stream().noneMatch(known -> isReverse(link, known)))
            .filter(Links::holds)
            .forEach(links::add);
      }
    }
    return links.stream().distinct().toList();
  }

  /** Small numbers are found in any key, so they need a name that fits. Text does not. */
  private static Stream<Link> candidates(Table child, Table parent) {
    if (parent.fields().isEmpty()) {
      return Stream.empty();
    }
    List<Integer> key = parent.keys().isEmpty() ? List.of(0) : parent.keys().getFirst().columns();
    List<Integer> all = IntStream.range(0, child.fields().size()).boxed().toList();
    if (key.size() == 1) {
      Field target = parent.fields().get(key.getFirst());
      return all.stream()
          .filter(column -> mayRefer(child.fields().get(column), parent, target, true))
          .map(column -> new Link(child, List.of(column), parent, key, false));
    }
    List<Integer> columns =
        key.stream()
            .map(parent.fields()::get)
            .flatMap(
                target ->
                    all.stream()
                        .filter(it -> mayRefer(child.fields().get(it), parent, target, false))
                        .limit(1))
            .toList();
    return columns.size() == key.size()
        ? Stream.of(new Link(child, columns, parent, key, false))
        : Stream.empty();
  }

  private static boolean mayRefer(Field column, Table parent, Field key, boolean byValues) {
    Type type = column.type();
    boolean isText = type.kind() == Type.Kind.TEXT && key.type().kind() == Type.Kind.TEXT;
    if (!isText && !type.equals(key.type()) && !(type.isInteger() && key.type().isInteger())) {
      return false;
    }
    String name = bare(column.name());
    String qualified = bare(parent.name()).replaceFirst("s$", "") + bare(key.name());
    return (isText && byValues)
        || name.equals(qualified)
        || (name.equals(bare(key.name())) && !name.equals("id"));
  }

  /** A name without a short prefix, as in TPC-H's {@code l_partkey}, and without gaps. */
  private static String bare(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replaceFirst("^[a-z]{1,2}_(?!id$)", "")
        .replaceAll("[_ ]", "");
  }

  private static boolean isReverse(Link link, Link other) {
    return link.child().equals(other.parent())
        && link.parent().equals(other.child())
        && link.columns().equals(other.key());
  }

  /** Whether most of a sample of the values have a row in the parent, and none has two. */
  private static boolean holds(Link link) {
    int rows = link.child().rowCount();
    int size = Math.min(SAMPLE, rows);
    int[] spread = IntStream.range(0, size).map(i -> (int) ((long) i * rows / size)).toArray();
    if (size == 0 || link.parent().rowCount() == 0) {
      return false;
    }
    Page values = link.child().gather(Positions.of(link.columns()), spread);
    int[] known = IntStream.range(0, size).filter(i -> !values.row(i).contains(null)).toArray();
    int[] matches = link.parent().count(link.key(), values.select(known));
    return matches.length > 0
        && IntStream.of(matches).allMatch(count -> count <= 1)
        && IntStream.of(matches).sum() >= LEAST_SHARE_FOUND * matches.length;
  }
}
