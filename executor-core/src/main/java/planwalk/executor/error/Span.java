package planwalk.executor.error;

/** A stretch of the user's text, as offsets: {@code start} is inside it and {@code end} is not. */
public record Span(int start, int end) {
  /** The span of something that the user did not write. */
  public static final Span NONE = new Span(-1, -1);

  public boolean isKnown() {
    return start >= 0;
  }

  public int length() {
    return end - start;
  }

  public boolean contains(int offset) {
    return start <= offset && offset < end;
  }

  /** The shortest span that covers both. */
  public Span union(Span other) {
    if (!isKnown() || !other.isKnown()) {
      return isKnown() ? this : other;
    }
    return new Span(Math.min(start, other.start), Math.max(end, other.end));
  }
}
