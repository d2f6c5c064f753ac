package planwalk.packaging.install;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** One call of a program, which is silent unless it fails. */
final class Tool {
  private final ProcessBuilder builder;

  Tool(String program) {
    builder = new ProcessBuilder(program).redirectErrorStream(true);
  }

  /** A tool of the JDK that runs this. */
  static Tool ofJdk(String name) {
    return new Tool(Path.of(System.getProperty("java.home"), "bin", name).toString());
  }

  Tool with(Object... arguments) {
    Arrays.stream(arguments).map(Object::toString).forEach(builder.command()::add);
    return this;
  }

  Tool withEnvironment(Map<String, String> variables) {
    builder.environment().putAll(variables);
    return this;
  }

  void run() throws IOException, InterruptedException {
    finish(start());
  }

  /** Runs this and another at the same time. */
  void runBeside(Tool other) throws IOException, InterruptedException {
    Process process = start();
    try {
      other.run();
      finish(process);
    } finally {
      process.destroy();
    }
  }

  private Process start() throws IOException {
    Process process = builder.start();
    process.getOutputStream().close();
    return process;
  }

  private void finish(Process process) throws IOException, InterruptedException {
    String said = new String(process.getInputStream().readAllBytes(), Charset.defaultCharset());
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", builder.command()) + " failed:\n" + said);
    }
  }
}
