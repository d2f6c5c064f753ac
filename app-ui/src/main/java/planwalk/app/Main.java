package planwalk.app;

import planwalk.app.cli.Cli;
import planwalk.app.cli.Terminal;
import planwalk.app.start.ClassCache;

/** Starts Planwalk. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    ClassCache.repairIfInstalled();
    System.exit(Cli.execute(Terminal.system(), args));
  }
}
