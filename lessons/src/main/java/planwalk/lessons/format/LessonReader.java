package planwalk.lessons.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import planwalk.planner.sql.Spelling;

/** Cuts a lesson's Markdown into sections and blocks. */
final class LessonReader {
  private static final int FORMAT = 1;
  private static final int MOST_BLOCKS = 500;
  private static final List<String> FENCES =
      List.of("lesson", "vary", "setup", "walk", "show", "screen", "question");

  private final LessonFile file;
  private final long seed;
  private final List<Lesson.Section> sections = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();
  private final Set<String> ids = new HashSet<>();
  private int blockCount;
  private boolean hasWalk;

  LessonReader(LessonFile file, long seed) {
    this.file = file;
    this.seed = seed;
  }

  Lesson read() {
    if (file.text().length() > LessonFile.MOST_BYTES) {
      throw LessonFile.tooLong();
    }
    try {
      List<Node> unfilled = Markdown.children(Markdown.parse(file.text()));
      checkFormat(header(unfilled));
      Numbers numbers = new Numbers(seed);
      fences(unfilled, "vary").forEach(fence -> numbers.pick(new Fields(body(fence))));
      return read(numbers.fillIn(file.text()), numbers);
    } catch (StackOverflowError overflow) {
      throw new LessonFault(1, "the Markdown is nested too deeply");
    }
  }

  private Lesson read(String text, Numbers numbers) {
    List<Node> nodes = Markdown.children(Markdown.parse(text));
    Fields header = header(nodes);
    checkFormat(header);
    if (!(nodes.getFirst() instanceof Heading title) || title.getLevel() != 1) {
      throw new LessonFault(1, "a lesson begins with its title, as in \"# Hash joins\"");
    }
    readSections(nodes, text.lines().toList());
    var lesson =
        new Lesson(
            file,
            seed,
            Markdown.plain(title),
            header.optional("goal").map(it -> it.text().replace('\n', ' ')).orElse(""),
            header.number("minutes", 1, 600),
            header.optional("dataset"),
            header.all("data"),
            numbers.picked(),
            List.copyOf(sections));
    header.finish();
    return lesson;
  }

  private static Fields header(List<Node> nodes) {
    List<FencedCodeBlock> headers = fences(nodes, "lesson");
    if (headers.size() != 1) {
      throw new LessonFault(
          headers.isEmpty() ? 1 : line(headers.get(1)),
          "a lesson has one ```lesson block, which says \"format: " + FORMAT + "\"");
    }
    return new Fields(body(headers.getFirst()));
  }

  private static void checkFormat(Fields header) {
    Passage format = header.required("format");
    if (header.number("format", 1, 999).orElseThrow() > FORMAT) {
      throw format.fault("a lesson of format " + format.text() + " needs a newer Planwalk");
    }
  }

  private void readSections(List<Node> nodes, List<String> lines) {
    String title = Markdown.plain(nodes.getFirst());
    int proseFrom = lastLine(nodes.getFirst()) + 1;
    for (Node node : nodes.subList(1, nodes.size())) {
      boolean isHeading = node instanceof Heading heading && heading.getLevel() <= 2;
      if (!isHeading && !isOurs(node)) {
        refuseStrayFences(node);
        continue;
      }
      addProse(lines, proseFrom, line(node));
      proseFrom = lastLine(node) + 1;
      if (node instanceof FencedCodeBlock fence) {
        block(fence).ifPresent(this::add);
      } else {
        endSection(title);
        title = Markdown.plain(node);
      }
    }
    addProse(lines, proseFrom, lines.size() + 1);
    endSection(title);
    if (sections.isEmpty()) {
      throw new LessonFault(1, "the lesson has nothing but a title");
    }
  }

  /** A block that would silently be shown as code could give a solution away. */
  private static void refuseStrayFences(Node node) {
    node.accept(
        new AbstractVisitor() {
          @Override
          public void visit(FencedCodeBlock fence) {
            var kind = new Passage(kind(fence), line(fence));
            if (isOurs(fence)) {
              throw kind.fault(
                  "a " + kind.text() + " block cannot be inside a list or a quotation");
            }
            if (Spelling.nearest(kind.text(), FENCES, 1).isPresent()) {
              throw Term.unknown("block", kind, FENCES);
            }
          }
        });
  }

  private Optional<Block> block(FencedCodeBlock fence) {
    int line = line(fence);
    String kind = kind(fence);
    Passage body = body(fence);
    if (fence.getClosingFenceLength() == null) {
      throw new LessonFault(line, "this block is never closed");
    }
    if (!hasWalk && (kind.equals("show") || kind.equals("question"))) {
      throw new LessonFault(line, "a " + kind + " block needs a walk block above it");
    }
    hasWalk |= kind.equals("walk");
    return switch (kind) {
      case "setup" -> Optional.of(new Block.Setup(body, line));
      case "walk" -> Optional.of(new Block.Walk(body, line));
      case "show" -> Optional.of(new Block.Show(Cue.read(body), line));
      case "screen" -> Optional.of(new Block.Prose(body.text(), false, line));
      case "question" -> {
        var id = new Passage(fence.getInfo().substring(kind.length()).strip(), line);
        if (!ids.add(id.text())) {
          throw id.fault("another question is named \"" + id.text() + "\"");
        }
        yield Optional.of(QuestionReader.read(id, new Fields(body)));
      }
      default -> Optional.empty();
    };
  }

  private void addProse(List<String> lines, int from, int to) {
    List<String> prose = lines.subList(Math.min(from, to) - 1, to - 1);
    int blank = (int) prose.stream().takeWhile(String::isBlank).count();
    if (blank < prose.size()) {
      String text = String.join("\n", prose.subList(blank, prose.size())).stripTrailing();
      add(new Block.Prose(text, true, from + blank));
    }
  }

  private void add(Block block) {
    if (++blockCount > MOST_BLOCKS) {
      throw new LessonFault(block.line(), "a lesson has at most " + MOST_BLOCKS + " blocks");
    }
    blocks.add(block);
  }

  private void endSection(String title) {
    if (!blocks.isEmpty()) {
      sections.add(new Lesson.Section(title, List.copyOf(blocks)));
    }
    blocks.clear();
  }

  private static List<FencedCodeBlock> fences(List<Node> nodes, String kind) {
    return nodes.stream()
        .filter(node -> node instanceof FencedCodeBlock fence && kind(fence).equals(kind))
        .map(FencedCodeBlock.class::cast)
        .toList();
  }

  private static boolean isOurs(Node node) {
    return node instanceof FencedCodeBlock fence && FENCES.contains(kind(fence));
  }

  private static String kind(FencedCodeBlock fence) {
    return fence.getInfo().split("\\s", 2)[0];
  }

  private static Passage body(FencedCodeBlock fence) {
    return new Passage(fence.getLiteral().stripTrailing(), line(fence) + 1);
  }

  private static int line(Node node) {
    return node.getSourceSpans().getFirst().getLineIndex() + 1;
  }

  private static int lastLine(Node node) {
    return node.getSourceSpans().getLast().getLineIndex() + 1;
  }
}
