package planwalk.app.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import planwalk.executor.Result;
import planwalk.executor.type.Field;
import planwalk.executor.type.Values;
import planwalk.planner.outline.Words;
import planwalk.planner.session.Reply;

/** Prints results for people, in aligned columns. */
final class TableOutput {
  private final Result result;
  private final int[] widths;

  private TableOutput(Result result) {
    this.result = result;
    this.widths = header().stream().mapToInt(TerminalText::width).toArray();
    // Spelling each value twice costs less than keeping all of a large result as text.
    for (int row = 0; row < result.rowCount(); row++) {
      List<String> cells = cells(row);
      Arrays.setAll(widths, i -> Math.max(widths[i], TerminalText.width(cells.get(i))));
    }
  }

  static void reply(Writer out, Reply reply) throws IOException {
    switch (reply) {
      case Reply.Done done -> out.write(done.message() + "\n");
      case Reply.Rows rows -> new TableOutput(rows.result()).print(out);
    }
  }

  private void print(Writer out) throws IOException {
    out.write(line(header()));
    out.write(String.join("+", Arrays.stream(widths).mapToObj(n -> "-".repeat(n + 2)).toList()));
    out.write('\n');
    for (int row = 0; row < result.rowCount(); row++) {
      out.write(line(cells(row)));
    }
    out.write("(" + Words.count(result.rowCount(), "row") + ")\n");
  }

  private List<String> header() {
    return result.fields().stream().map(Field::name).map(TerminalText::visible).toList();
  }

  private List<String> cells(int row) {
    var values = result.row(row);
    return IntStream.range(0, values.size())
        .mapToObj(i -> Values.format(values.get(i), result.fields().get(i).type()))
        .map(TerminalText::visible)
        .toList();
  }

  private String line(List<String> cells) {
    StringJoiner line = new StringJoiner(" | ", " ", "");
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i);
      String padding = " ".repeat(widths[i] - TerminalText.width(cell));
      line.add(result.fields().get(i).type().isNumber() ? padding + cell : cell + padding);
    }
    return line.toString().stripTrailing() + "\n";
  }
}
