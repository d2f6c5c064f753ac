package planwalk.datasets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planwalk.executor.table.Table;
import planwalk.executor.type.Field;

/** A random table, saved in a random mix of the ways that people save them, loads as itself. */
class SavedAnyWayTest {
  private static final List<String> NAMES = List.of("id", "unit price", "café", "zip", "born", "n");
  private static final List<String> WORDS =
      List.of("NA", "DE", "Zoë", "a, b", "x;y", "say \"hi\"", "two\nlines", "🙂", "a|b", "5 a");
  private static final List<String> DATES =
      List.of(
          "uuuu-MM-dd",
          "uuuu/M/d",
          "dd/MM/uuuu",
          "M/d/uuuu",
          "dd.MM.uuuu",
          "d-MMM-uu",
          "MMMM d, uuuu",
          "EEE, d MMM uuuu");

  @TempDir Path folder;

  @Test
  void loadsTheSameTable() throws IOException {
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      List<List<Object>> rows = randomRows(random);
      String text = new Saver(random).save(rows);
      boolean zipped = random.nextInt(5) == 0;
      Path file = folder.resolve(zipped ? "t.csv.gz" : "t.csv");
      try (OutputStream stored = Files.newOutputStream(file);
          OutputStream out = zipped ? new GZIPOutputStream(stored) : stored) {
        out.write(text.getBytes(UTF_8));
      }

      String failure = "seed " + seed + ":\n" + text;
      Table table = assertDoesNotThrow(() -> Loader.load(file).getFirst(), failure);

      assertThat(table.fields()).as(failure).map(Field::name).isEqualTo(NAMES);
      assertThat(
              IntStream.range(0, table.rowCount()).mapToObj(table.rows(0, table.rowCount())::row))
          .as(failure)
          .isEqualTo(rows);
    }
  }

  /** One row shows each column's type, and which way round its dates are. */
  private static List<List<Object>> randomRows(Random random) {
    List<List<Object>> rows = new ArrayList<>();
    rows.add(List.of(0L, new BigDecimal("1234.50"), "NA", "007", LocalDate.of(2001, 3, 25), -7L));
    for (long id = random.nextInt(30); id > 0; id--) {
      List<Object> row =
          Arrays.asList(
              id,
              BigDecimal.valueOf(random.nextInt(-200_000_000, 200_000_000), 2),
              pick(random, WORDS),
              "%05d".formatted(random.nextInt(100_000)),
              LocalDate.ofEpochDay(random.nextInt(20_000)),
              (long) random.nextInt(5000));
      row.set(random.nextInt(1, row.size()), null);
      rows.add(row);
    }
    Collections.shuffle(rows, random);
    return rows;
  }

  private static <T> T pick(Random random, List<T> from) {
    return from.get(random.nextInt(from.size()));
  }

  private static final class Saver {
    private final Random random;
    private final String separator;
    private final String missing;
    private final Locale numbers;
    private final boolean groups;
    private final boolean quotesAll;
    private final DateTimeFormatter dates;

    Saver(Random random) {
      this.random = random;
      separator = pick(random, List.of(",", ";", "\t", "|"));
      missing = pick(random, List.of("", "NA", "\\N", "NULL"));
      numbers = pick(random, List.of(Locale.US, Locale.GERMANY, Locale.FRANCE));
      groups = random.nextBoolean();
      quotesAll = random.nextInt(4) == 0;
      dates = DateTimeFormatter.ofPattern(pick(random, DATES), Locale.US);
    }

    String save(List<List<Object>> rows) {
      String empty = random.nextBoolean() ? "" : separator.repeat(NAMES.size() - 1);
      List<String> lines = new ArrayList<>();
      if (random.nextBoolean()) {
        lines.add(
            cell(pick(random, List.of("Sales", "Sales, 2024", "Exported: 1/2/2024"))) + empty);
        lines.addAll(Collections.nCopies(random.nextInt(2), empty));
      }
      lines.add(line(NAMES.stream().map(this::heading)));
      for (List<Object> row : rows) {
        lines.add(line(IntStream.range(0, row.size()).mapToObj(i -> value(row.get(i), i))));
        lines.addAll(Collections.nCopies(random.nextInt(8) / 7, empty));
      }
      String end = pick(random, List.of("\n", "\r\n"));
      return pick(random, List.of("", "\uFEFF"))
          + String.join(end, lines)
          + end.repeat(random.nextInt(3));
    }

    private String heading(String name) {
      return pick(
          random,
          List.of(
              name,
              name.toUpperCase(Locale.ROOT),
              " " + name + "\u00A0",
              Normalizer.normalize(name, Normalizer.Form.NFD)));
    }

    private String value(Object value, int column) {
      String grouping = groups ? "%," : "%";
      return switch (value) {
        case null -> column == 2 || column == 3 ? "" : missing;
        case Long number -> String.format(numbers, grouping + "d", number);
        case BigDecimal number -> String.format(numbers, grouping + ".2f", number);
        case LocalDate date -> dates.format(date);
        default -> value.toString();
      };
    }

    private String line(Stream<String> cells) {
      return cells.map(this::cell).collect(Collectors.joining(separator));
    }

    private String cell(String text) {
      return quotesAll || Stream.of(separator, "\"", "\n").anyMatch(text::contains)
          ? '"' + text.replace("\"", "\"\"") + '"'
          : text;
    }
  }
}
