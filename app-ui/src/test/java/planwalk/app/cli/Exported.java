package planwalk.app.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;

/** What a command on the university printed. */
record Exported(String out, String err) {
  static Exported to(Path file, String... arguments) {
    return by(
        "export",
        Stream.concat(Stream.of("-o", file.toString()), Stream.of(arguments))
            .toArray(String[]::new));
  }

  static Exported by(String command, String... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Cli.execute(
        new Terminal(InputStream.nullInputStream(), out, new PrintWriter(err), false),
        Stream.concat(Stream.of(command, "--dataset=university"), Stream.of(arguments))
            .toArray(String[]::new));
    return new Exported(out.toString(), err.toString());
  }
}
