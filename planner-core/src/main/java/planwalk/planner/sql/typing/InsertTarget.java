package planwalk.planner.sql.typing;

import java.util.ArrayList;
import java.util.List;
import planwalk.executor.error.Span;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.function.Casts;
import planwalk.executor.function.Coercions;
import planwalk.executor.function.Function;
import planwalk.executor.page.Page;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.executor.type.Type;
import planwalk.planner.logical.Expr;
import planwalk.planner.sql.Spelling;
import planwalk.planner.sql.Token;

/** The columns that an INSERT fills. Without a column list a row may stop short. */
public final class InsertTarget {
  private final Table table;
  private final List<Field> filled = new ArrayList<>();
  private final boolean listed;

  public InsertTarget(Table table, List<Token> columns) {
    this.table = table;
    this.listed = !columns.isEmpty();
    for (Token name : columns) {
      Field field = field(name);
      if (filled.contains(field)) {
        String message = "column \"" + name.value() + "\" specified more than once";
        throw new SqlException(SqlState.DUPLICATE_COLUMN, message).at(name.span());
      }
      filled.add(field);
    }
    if (!listed) {
      filled.addAll(table.fields());
    }
  }

  private Field field(Token name) {
    List<String> names = table.fields().stream().map(Field::name).toList();
    if (!names.contains(name.value())) {
      String message =
          "column \"%s\" of relation \"%s\" does not exist".formatted(name.value(), table.name());
      SqlException error = new SqlException(SqlState.UNDEFINED_COLUMN, message).at(name.span());
      throw Spelling.suggest(error, "column", name.value(), names);
    }
    return table.fields().get(names.indexOf(name.value()));
  }

  /** Puts the source's columns in the table's order, with NULL in those that it does not fill. */
  public Page arrange(Page rows) {
    int[] sources = new int[table.fields().size()];
    for (int i = 0; i < sources.length; i++) {
      int source = filled.indexOf(table.fields().get(i));
      sources[i] = source >= 0 && source < rows.width() ? source : rows.width() + i;
    }
    return rows.beside(Page.ofNulls(Field.types(table.fields()), rows.size())).project(sources);
  }

  /** Converts one row's values to the types of their columns. */
  public List<Expr> assign(List<Expr> row, Span span) {
    if (row.size() > filled.size()) {
      throw new SqlException(
              SqlState.SYNTAX_ERROR, "INSERT has more expressions than target columns")
          .at(row.get(filled.size()).span());
    }
    if (listed && row.size() < filled.size()) {
      throw new SqlException(
              SqlState.SYNTAX_ERROR, "INSERT has more target columns than expressions")
          .at(span);
    }
    List<Expr> assigned = new ArrayList<>(row.size());
    for (int i = 0; i < row.size(); i++) {
      assigned.add(assign(row.get(i), filled.get(i)));
    }
    return assigned;
  }

  private static Expr assign(Expr value, Field column) {
    Type type = column.type();
    if (value.type().equals(type)) {
      return value;
    }
    if (!Coercions.canAssign(value.type(), type)) {
      String message =
          "column \"%s\" is of type %s but expression is of type %s"
              .formatted(column.name(), type, value.type());
      throw new SqlException(SqlState.DATATYPE_MISMATCH, message)
          .withHint("Convert it with CAST.")
          .at(value.span());
    }
    if (value instanceof Expr.Literal(Object written, Type from, Span span)) {
      Object stored = written == null ? null : Typing.at(span, () -> stored(written, from, type));
      return new Expr.Literal(stored, type, span);
    }
    return new Expr.Call(Function.ASSIGN, List.of(value), type, value.span());
  }

  /** Unlike a cast, storing refuses text that is too long. */
  private static Object stored(Object value, Type from, Type to) {
    return to.kind() == Type.Kind.TEXT
        ? Casts.parse((String) Casts.cast(value, from, Type.TEXT), to)
        : Casts.cast(value, from, to);
  }
}
