package planwalk.datasets.typing;

/** A value as it is written, and the line that its row starts on. */
public record Cell(String text, long line) {
  private static final int MOST_SHOWN = 40;

  /** The value in quotes, cut short if it is long. */
  public String quoted() {
    boolean isLong = text.codePointCount(0, text.length()) > MOST_SHOWN;
    String shown = isLong ? text.substring(0, text.offsetByCodePoints(0, MOST_SHOWN)) + "…" : text;
    return '"' + shown.replaceAll("\\p{Cntrl}", " ") + '"';
  }
}
