package planwalk.visualizer.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import planwalk.executor.runtime.Cancellation;
import planwalk.visualizer.scene.Theme;

/**
 * A deck as one HTML file that plays offline.
 *
 * <p>The user's words are only ever in the page's data, which is compressed and in Base64, so no
 * name or value can be taken for markup. The page's policy allows its own script and style, by
 * their hashes, and no request.
 */
public final class WebPage {
  /** The page scales its picture to the browser, so it is laid out for the smallest. */
  public static final SlideSize USUAL_SIZE = new SlideSize(1280, 720);

  private WebPage() {}

  /** With no theme, the page opens in that of the reader's system. */
  public static String of(
      Deck deck, Optional<Theme> theme, SlideSize size, Cancellation cancellation) {
    try {
      ByteArrayOutputStream data = new ByteArrayOutputStream();
      try (GZIPOutputStream zipped = new GZIPOutputStream(data)) {
        DeckJson.write(deck, size, zipped, cancellation);
      }
      String style = resource("page.css");
      String script = resource("painter.js") + "\n" + resource("player.js");
      return resource("page.html")
          .replace("{{theme}}", theme.map(it -> it.name().toLowerCase(Locale.ROOT)).orElse(""))
          .replace("{{style-hash}}", hash(style))
          .replace("{{script-hash}}", hash(script))
          .replace("{{style}}", style)
          .replace("{{script}}", script)
          .replace("{{data}}", Base64.getMimeEncoder().encodeToString(data.toByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** With the line ends that a browser sees, as it checks the hashes against those. */
  private static String resource(String name) throws IOException {
    try (InputStream file = requireNonNull(WebPage.class.getResourceAsStream(name), name)) {
      return new String(file.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "sha256-" + Base64.getEncoder().encodeToString(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }
}
