package planwalk.visualizer.run.picture;

import planwalk.visualizer.scene.Face;
import planwalk.visualizer.scene.TextStyle;

/** The text styles of the Run stage, at their smallest. A {@link Sheet} enlarges them. */
final class Styles {
  static final TextStyle NOTE = TextStyle.SMALL.sized(11.5);
  static final TextStyle CAPTION = TextStyle.SMALL;
  static final TextStyle BODY = TextStyle.BODY.sized(14);
  static final TextStyle TAG = TextStyle.HEADING;
  static final TextStyle LABEL = TextStyle.LABEL.sized(12);
  static final TextStyle HEADING = TextStyle.LABEL.sized(14);
  static final TextStyle FIGURE = new TextStyle(Face.BOLD, 24);
  static final TextStyle CODE = TextStyle.CODE;
  static final TextStyle SMALL_CODE = TextStyle.CODE.sized(11);
  static final TextStyle STRONG_CODE = TextStyle.CODE_BOLD;

  private Styles() {}
}
