package planwalk.datasets.typing;

import java.util.List;
import java.util.Optional;
import planwalk.executor.page.Vector;
import planwalk.executor.page.VectorBuilder;
import planwalk.executor.type.Type;

/** What a column of a file will become, and why. */
public sealed interface ColumnType {
  /** A remark on the column, about one of its values. */
  record Remark(Cell cell, String words) {
    @Override
    public String toString() {
      return "line " + cell.line() + ": " + words;
    }
  }

  /**
   * The column stays as it is written.
   *
   * @param why the value that made it so, unless it has no values or the user asked for text
   * @param surprising whether its other values would make one expect another type
   */
  record Text(Optional<Remark> why, boolean surprising) implements ColumnType {}

  /** The column cannot be loaded until the user has chosen, or chosen again. */
  record Undecided(Remark problem, List<Reading> remedies) implements ColumnType {}

  /** Every value converts to one type. */
  final class Converted implements ColumnType {
    private final Type type;
    private final Notation notation;
    private final List<Remark> assumptions;

    Converted(Type type, Notation notation, List<Remark> assumptions) {
      this.type = type;
      this.notation = notation;
      this.assumptions = assumptions;
    }

    public Type type() {
      return type;
    }

    /** What had to be taken for granted. */
    public List<Remark> assumptions() {
      return assumptions;
    }

    public Vector convert(Block block, int column) {
      ValueParser parser = notation.parser();
      VectorBuilder values = new VectorBuilder(type, block.rows());
      for (int row = 0; row < block.rows(); row++) {
        if (parser.read(block, row, column) != ValueParser.MISSING) {
          parser.appendTo(values, type);
        } else if (type.isFloat() && block.cell(row, column).text().equals("NaN")) {
          values.appendDouble(Double.NaN);
        } else {
          values.appendNull();
        }
      }
      return values.build();
    }
  }
}
