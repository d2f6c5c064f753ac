package planwalk.packaging.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A set of queries to time. */
record Workload(String name, List<Query> queries) {
  private static final Pattern NAMED_QUERY = Pattern.compile("-- name: (\\S+)\\s+([^;]+);");

  record Query(String name, String sql) {
    @Override
    public String toString() {
      return name;
    }
  }

  static Workload of(String name) {
    return new Workload(name, name.equals("tpch") ? tpch() : named(name + ".sql"));
  }

  static List<Query> queries(List<Workload> workloads) {
    return workloads.stream().flatMap(it -> it.queries.stream()).toList();
  }

  Workload only(List<String> names) {
    return new Workload(name, queries.stream().filter(it -> names.contains(it.name)).toList());
  }

  static List<Query> tpch() {
    return IntStream.rangeClosed(1, 22)
        .mapToObj(n -> new Query("q" + n, read("tpch/q" + n + ".sql")))
        .toList();
  }

  /** The queries of a file in which each follows its name. */
  static List<Query> named(String file) {
    return NAMED_QUERY
        .matcher(read(file))
        .results()
        .map(it -> new Query(it.group(1), it.group(2)))
        .toList();
  }

  private static String read(String file) {
    try (InputStream text = Workload.class.getResourceAsStream(file)) {
      return new String(text.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
