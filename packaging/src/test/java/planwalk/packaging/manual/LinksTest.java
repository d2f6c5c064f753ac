package planwalk.packaging.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinksTest {
  private static final Path DOCS = Page.ROOT.resolve("docs");

  @Test
  void everyLinkAndAnchorResolves() throws IOException {
    Stream<String> broken =
        Page.all().stream()
            .flatMap(
                page ->
                    page.relativeLinks()
                        .filter(link -> !resolves(page, link))
                        .map(link -> page + ": " + link));

    assertThat(broken).isEmpty();
  }

  @Test
  void theIndexListsEveryPage() throws IOException {
    Page index = Page.read(DOCS.resolve("README.md"));
    List<Path> listed = index.relativeLinks().map(index::target).toList();

    assertThat(Page.all())
        .filteredOn(page -> page.file().startsWith(DOCS) && !listed.contains(page.file()))
        .extracting(Page::file)
        .containsExactly(index.file());
  }

  private static boolean resolves(Page page, String link) {
    Path target = page.target(link);
    int hash = link.indexOf('#');
    return Files.exists(target)
        && (hash < 0 || Page.read(target).anchors().contains(link.substring(hash + 1)));
  }
}
