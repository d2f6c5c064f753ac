package planwalk.planner.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import planwalk.executor.error.SqlException;
import planwalk.executor.error.SqlState;
import planwalk.executor.page.LongVector;
import planwalk.executor.page.Page;
import planwalk.executor.page.Positions;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;
import planwalk.planner.logical.BoundQuery;
import planwalk.planner.sql.TableNames;
import planwalk.planner.sql.Token;
import planwalk.planner.sql.statement.Command;
import planwalk.planner.sql.statement.Fragment;
import planwalk.planner.sql.typing.InsertTarget;

/**
 * Carries out UPDATE and DELETE. Each is first an ordinary query, for the numbers of the rows to
 * change and their new values, so every subquery in it sees the table as it was.
 */
final class Updates {
  /** The NUL keeps these apart from any name that a user would type. */
  private static final String NUMBERED_TABLE = "\0table";

  private static final String ROW_NUMBER = "\0row number";

  /** The rows to change, in ascending order, and the new values for each. */
  private record Found(int[] rows, Page values) {}

  private final Transaction work;

  Updates(Transaction work) {
    this.work = work;
  }

  String update(Command.Update update) {
    Table table = new Relations(work.catalog()).table(update.rows().table());
    List<Integer> columns = assigned(table, update.columns());
    Found found = find(table, update.rows(), columns, update.values());
    Edits edits = new Edits(work);
    edits.update(table.name(), found.rows, columns, found.values);
    edits.finish();
    return "UPDATE " + found.rows.length;
  }

  String delete(Command.Delete delete) {
    Table table = new Relations(work.catalog()).table(delete.rows().table());
    Found found = find(table, delete.rows(), List.of(), List.of());
    Edits edits = new Edits(work);
    edits.delete(table.name(), found.rows);
    edits.finish();
    return "DELETE " + found.rows.length;
  }

  private static List<Integer> assigned(Table table, List<Token> names) {
    List<Integer> columns = new ArrayList<>();
    for (Token name : names) {
      int column = TableNames.column(table, name);
      if (columns.contains(column)) {
        String message = "multiple assignments to same column \"" + name.value() + "\"";
        throw new SqlException(SqlState.SYNTAX_ERROR, message).at(name.span());
      }
      columns.add(column);
    }
    return columns;
  }

  private Found find(
      Table table, Command.Selection selection, List<Integer> columns, List<Fragment> values) {
    Table numbered = table.numbered(NUMBERED_TABLE, ROW_NUMBER);
    List<Field> outputs = new ArrayList<>(columns.stream().map(table.fields()::get).toList());
    outputs.add(numbered.fields().getLast());
    Splice query = work.splice().sql("SELECT");
    for (int i = 0; i < values.size(); i++) {
      Fragment value = values.get(i);
      if (value.tokens().size() == 1 && value.tokens().getFirst().is("default")) {
        query.bracketed(new StoredExpressions(work, table).defaultSql(columns.get(i)));
      } else {
        query.bracketed(value);
      }
      query.sql(",");
    }
    query.name(ROW_NUMBER).sql("FROM").name(NUMBERED_TABLE).sql("AS");
    query.name(selection.alias().value());
    selection.others().ifPresent(others -> query.sql(",").typed(others));
    selection.condition().ifPresent(condition -> query.sql("WHERE").bracketed(condition));
    Transaction withNumbers = work.seeing(numbered);
    return inRowOrder(withNumbers.rows(bind(withNumbers, new InsertTarget(outputs, true), query)));
  }

  private static BoundQuery bind(Transaction work, InsertTarget target, Splice query) {
    try {
      return work.bindRowsFor(target, query.query());
    } catch (SqlException error) {
      // The row number is the only thing in the query that the user cannot have got wrong.
      if (error.state() == SqlState.GROUPING_ERROR && error.getMessage().contains(ROW_NUMBER)) {
        throw new SqlException(error.state(), "aggregate functions are not allowed in UPDATE")
            .withHint("Put the aggregate in a subquery.");
      }
      throw error;
    }
  }

  /** A row that the other tables match several times is changed once, by its first match. */
  private static Found inRowOrder(Page result) {
    int last = result.width() - 1;
    long[] numbers = ((LongVector) result.column(last)).values();
    long[] sorted = new long[numbers.length];
    Arrays.setAll(sorted, i -> numbers[i] << Integer.SIZE | i);
    Arrays.sort(sorted);
    int[] sources = new int[sorted.length];
    int count = 0;
    for (long entry : sorted) {
      if (count == 0 || numbers[sources[count - 1]] != numbers[(int) entry]) {
        sources[count++] = (int) entry;
      }
    }
    int[] firsts = Positions.trim(sources, count);
    return new Found(
        Arrays.stream(firsts).map(source -> (int) numbers[source]).toArray(),
        result.select(firsts).project(Positions.range(0, last)));
  }
}
