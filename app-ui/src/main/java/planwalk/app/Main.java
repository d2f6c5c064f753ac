package planwalk.app;

import planwalk.app.cli.Cli;
import planwalk.app.cli.Terminal;

/** Starts Planwalk. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(Cli.execute(Terminal.system(), args));
  }
}
