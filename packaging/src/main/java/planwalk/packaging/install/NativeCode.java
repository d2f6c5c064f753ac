package planwalk.packaging.install;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Parquet's codecs carry native code for some twenty platforms. An installer needs one. */
record NativeCode(List<String> systems, String processor) {
  private static final Pattern LIBRARY =
      Pattern.compile(".*/([^/]+)/([^/]+)/[^/]+\\.(?:so|dll|dylib)");

  void removeForeign(Path jar) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(path -> isForeign(path.toString())).toList()) {
        Files.delete(entry);
      }
    }
  }

  boolean isForeign(String entry) {
    Matcher library = LIBRARY.matcher(entry.toLowerCase(Locale.ROOT));
    return library.matches()
        && !(systems.contains(library.group(1))
            && canonical(library.group(2)).equals(canonical(processor)));
  }

  private static String canonical(String processor) {
    return processor.equals("x86_64") ? "amd64" : processor;
  }
}
