package planwalk.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;

/**
 * What a command has to talk through.
 *
 * @param out results and nothing else. Unlike System.out it reports a failed write
 * @param hasDisplay whether a window could be opened
 */
public record Terminal(InputStream in, Writer out, PrintWriter err, boolean hasDisplay) {
  /** The process's own streams, in UTF-8 whatever the locale. */
  public static Terminal system() {
    return new Terminal(
        System.in,
        new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8)),
        new PrintWriter(System.err, true, UTF_8),
        !System.getProperty("os.name").equals("Linux")
            || isSet("DISPLAY")
            || isSet("WAYLAND_DISPLAY"));
  }

  private static boolean isSet(String variable) {
    return !System.getenv().getOrDefault(variable, "").isEmpty();
  }
}
