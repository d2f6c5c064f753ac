package planwalk.app.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;
import planwalk.app.saved.Links;
import planwalk.app.saved.OpenedWalk;
import planwalk.app.saved.SavedWalk;
import planwalk.app.saved.WalkFile;
import planwalk.executor.runtime.Cancellation;

/** How a command opens a saved walk. */
final class WalkOptions {
  @Option(
      names = "--read-outside",
      description = "Let a saved walk read the data files that it links to outside its folder.")
  private boolean readsOutside;

  OpenedWalk open(Path file) {
    return WrongCall.ifRefused(
        () -> {
          SavedWalk saved = WalkFile.read(file);
          List<Path> outside = new Links(file).outside(saved);
          if (!outside.isEmpty() && !readsOutside) {
            throw new WrongCall(
                TerminalText.visible(
                    "%s reads data outside its folder: %s. To allow that, add --read-outside"
                        .formatted(
                            file,
                            String.join(", ", outside.stream().map(Path::toString).toList()))));
          }
          return OpenedWalk.of(saved, file, outside, new Cancellation());
        });
  }
}
