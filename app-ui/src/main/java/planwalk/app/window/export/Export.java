package planwalk.app.window.export;

/** The items of the Export menu. */
public enum Export {
  COPY_PICTURE("Copy picture", 'C'),
  COPY_SVG("Copy picture as SVG", 'T'),
  SAVE_PICTURE("Save picture…", 'P'),
  MARK("Start a range here", 'B'),
  SAVE_FRAMES("Save frames…", 'F'),
  SAVE_PAGE("Save as a web page…", 'H'),
  COPY_MERMAID("Copy plan as Mermaid", 'D'),
  COPY_LATEX("Copy plan as LaTeX", 'L'),
  SAVE_RESULT("Save result as CSV…", 'R');

  private final String label;
  private final char letter;

  Export(String label, char letter) {
    this.label = label;
    this.letter = letter;
  }

  String label() {
    return label;
  }

  /** Every key has both modifiers, so that it also works while the user is typing. */
  String key() {
    return "Shortcut+Shift+" + letter;
  }
}
