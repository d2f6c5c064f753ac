package planwalk.packaging.manual;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import planwalk.app.cli.Cli;
import planwalk.app.cli.Terminal;
import planwalk.packaging.bench.Bench;
import planwalk.packaging.fuzz.Fuzz;
import planwalk.packaging.gallery.Gallery;
import planwalk.planner.settings.Setting;

/** Runs the manual's {@code sql} and {@code sh} blocks, and compares its {@code output} blocks. */
class ExamplesTest {
  /** The files that the examples take the reader to have. */
  private static final Path INPUTS = Path.of("src/test/resources/planwalk/packaging/manual");

  private static final Set<String> NEED_NO_DISPLAY = Set.of("run", "explain", "export", "lesson");

  /** A quoted word, a comment or redirection, a bare word, or the end of a command. */
  private static final Pattern SHELL_TOKEN = Pattern.compile("\"([^\"]*)\"|[#>].*|(\\S+)|\n");

  /** A block, as the arguments of each of its commands, and what the page says that they print. */
  record Example(String place, List<List<String>> commands, Optional<String> output) {
    boolean showsAnError() {
      return output
          .filter(text -> text.contains("ERROR") || text.contains("\"error\""))
          .isPresent();
    }

    @Override
    public String toString() {
      return place;
    }
  }

  @TempDir Path folder;
  private final StringWriter printed = new StringWriter();

  static Stream<Example> examples() throws IOException {
    return Page.all().stream()
        .flatMap(page -> page.nodes(FencedCodeBlock.class).map(block -> example(page, block)))
        .filter(example -> !example.commands().isEmpty());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void doesWhatThePageSays(Example example) throws IOException {
    for (List<String> arguments : example.commands()) {
      String command = arguments.isEmpty() ? "" : arguments.getFirst();
      switch (command) {
        case "test", "format", "package" ->
            assertThat(Files.readString(Page.ROOT.resolve("planwalk"))).contains(command + ")");
        case "bench" -> parse(new Bench(), arguments);
        case "fuzz" -> parse(new Fuzz(), arguments);
        case "gallery" -> parse(new Gallery(), arguments);
        default -> {
          int status = planwalk(arguments);
          if (NEED_NO_DISPLAY.contains(command)) {
            assertThat(status)
                .as("%s printed:%n%s", example, printed)
                .isEqualTo(example.showsAnError() ? 1 : 0);
          } else {
            assertThat(printed.toString()).contains("there is no display");
          }
        }
      }
    }
    example
        .output()
        .ifPresent(shown -> assertThat(printedText()).as(example.place()).matches(pattern(shown)));
  }

  @Test
  void everyOutputBlockIsCompared() throws IOException {
    long shown =
        Page.all().stream()
            .flatMap(page -> page.nodes(FencedCodeBlock.class))
            .filter(block -> block.getInfo().equals("output"))
            .count();

    assertThat(examples().filter(it -> it.output().isPresent()).count())
        .isPositive()
        .isEqualTo(shown);
  }

  @Test
  void everySettingIsDescribed() {
    assertThat(Page.ROOT.resolve("docs/command-line.md"))
        .content()
        .contains(Stream.of(Setting.values()).map(it -> "| `" + it.sqlName() + "` |").toList());
  }

  private static Example example(Page page, FencedCodeBlock block) {
    List<List<String>> commands =
        switch (block.getInfo()) {
          case "sql" -> List.of(List.of("run", "--dataset", "university", block.getLiteral()));
          case "sh" -> planwalkCommands(block.getLiteral());
          default -> List.of();
        };
    Optional<String> output =
        block.getNext() instanceof FencedCodeBlock next && next.getInfo().equals("output")
            ? Optional.of(next.getLiteral())
            : Optional.empty();
    int line = block.getSourceSpans().getFirst().getLineIndex() + 1;
    return new Example(page + ":" + line, commands, output);
  }

  /** The words after each {@code planwalk} that starts a line, or {@code ./planwalk} anywhere. */
  private static List<List<String>> planwalkCommands(String script) {
    List<List<String>> commands = new ArrayList<>();
    List<String> words = new ArrayList<>();
    for (MatchResult token : SHELL_TOKEN.matcher(script.replace("\\\n", "")).results().toList()) {
      if (token.group().equals("\n")) {
        int program = words.indexOf("planwalk") == 0 ? 0 : words.indexOf("./planwalk");
        if (program >= 0) {
          commands.add(List.copyOf(words.subList(program + 1, words.size())));
        }
        words.clear();
      } else if (token.group(1) != null || token.group(2) != null) {
        words.add(token.group(token.group(1) != null ? 1 : 2));
      }
    }
    return commands;
  }

  private static void parse(Object tool, List<String> arguments) {
    new CommandLine(tool)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .parseArgs(arguments.stream().skip(1).toArray(String[]::new));
  }

  private int planwalk(List<String> arguments) {
    String[] args = arguments.toArray(String[]::new);
    for (int i = 1; i < args.length; i++) {
      args[i] =
          switch (args[i - 1]) {
            case "--data", "-f" -> INPUTS.resolve(args[i]).toString();
            case "-o" -> folder.resolve(args[i]).toString();
            default -> args[i];
          };
    }
    return Cli.execute(
        new Terminal(InputStream.nullInputStream(), printed, new PrintWriter(printed), false),
        args);
  }

  private String printedText() {
    return printed.toString().replace(INPUTS + File.separator, "").replaceAll(" *\\R", "\n");
  }

  /** An ellipsis stands for anything. */
  private static Pattern pattern(String shown) {
    return Pattern.compile(
        Stream.of(shown.split("…", -1)).map(Pattern::quote).collect(joining(".*")), Pattern.DOTALL);
  }
}
