package planwalk.packaging.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import planwalk.datasets.Datasets;

/** The credits and licences of all that an installer holds and Planwalk's authors did not write. */
final class Licences {
  /** A line of Maven's list: {@code (licence) name (group:artifact:version - site)}. */
  private static final Pattern LIBRARY =
      Pattern.compile("\\s*(\\(.*) \\([^: ]+:([^: ]+):([^: ]+) - .*\\)");

  private static final Pattern LICENCE_FILE =
      Pattern.compile("(?i)(?!.*\\.class$).*(licen[cs]e|notice|copying|\\bOFL\\b)[^/]*");

  private Licences() {}

  /**
   * @param list Maven's list of the libraries
   * @param notices the terms of those whose jars do not hold them
   */
  static String text(Path list, Path notices, Path jars) throws IOException {
    List<String> libraries = Files.readAllLines(list).stream().filter(Licences::isLibrary).toList();
    String noticed = Files.readString(notices);
    Map<String, List<String>> filesByText = licenceFiles(jars);
    List<String> files = filesByText.values().stream().flatMap(List::stream).toList();
    for (String library : libraries) {
      if (!hasTerms(library, noticed, files)) {
        throw new IOException("add the terms of " + library.strip() + " to " + notices);
      }
    }

    StringBuilder text = new StringBuilder(noticed);
    Stream<String> credits =
        Datasets.names().stream().map(name -> name + ": " + Datasets.load(name).credit());
    section(text, "Datasets", String.join("\n", credits.toList()));
    section(text, "Libraries", String.join("\n", libraries).stripIndent());
    filesByText.forEach((terms, names) -> section(text, String.join("\n", names), terms));
    return text.toString();
  }

  private static boolean isLibrary(String line) {
    return LIBRARY.matcher(line).matches();
  }

  /** The Apache License needs no copy for each library: it is Planwalk's own too. */
  private static boolean hasTerms(String line, String notices, List<String> files) {
    Matcher library = LIBRARY.matcher(line);
    if (!library.matches()) {
      return false;
    }
    String jar = library.group(2) + "-" + library.group(3) + ".jar: META-INF/";
    return library.group(1).matches("\\([^)]*Apache.*")
        || notices.contains("[" + library.group(2) + "]")
        || files.stream().anyMatch(file -> file.startsWith(jar));
  }

  /** Each text once, with the files that hold it. */
  private static Map<String, List<String>> licenceFiles(Path jars) throws IOException {
    Map<String, List<String>> filesByText = new LinkedHashMap<>();
    try (Stream<Path> all = Files.list(jars)) {
      for (Path jar : all.sorted().toList()) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
          for (ZipEntry entry : Collections.list(zip.entries())) {
            if (LICENCE_FILE.matcher(entry.getName()).matches()) {
              String terms = new String(zip.getInputStream(entry).readAllBytes(), UTF_8).strip();
              filesByText
                  .computeIfAbsent(terms, _ -> new ArrayList<>())
                  .add(jar.getFileName() + ": " + entry.getName());
            }
          }
        }
      }
    }
    return filesByText;
  }

  private static void section(StringBuilder text, String title, String body) {
    text.append("\n%s\n%s\n\n%s\n".formatted("=".repeat(80), title, body));
  }
}
