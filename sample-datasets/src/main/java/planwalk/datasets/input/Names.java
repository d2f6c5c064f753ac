package planwalk.datasets.input;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes the names of tables and columns from what files call them. */
public final class Names {
  private static final Pattern SPACES = Pattern.compile("[\\h\\v]+");

  private Names() {}

  /** Trimmed, in lower case, and with spaces and accents as a keyboard types them. */
  public static String of(String written) {
    String composed = Normalizer.normalize(written, Normalizer.Form.NFC);
    return SPACES.matcher(composed).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
  }
}
