package planwalk.visualizer.run.parts;

import planwalk.visualizer.scene.Face;
import planwalk.visualizer.scene.TextStyle;

/** The text styles of the Run stage, at their smallest. A {@link Sheet} enlarges them. */
public final class Styles {
  public static final TextStyle NOTE = TextStyle.SMALL.sized(11.5);
  public static final TextStyle CAPTION = TextStyle.SMALL;
  public static final TextStyle BODY = TextStyle.BODY.sized(14);
  public static final TextStyle TAG = TextStyle.HEADING;
  public static final TextStyle LABEL = TextStyle.LABEL.sized(12);
  public static final TextStyle HEADING = TextStyle.LABEL.sized(14);
  public static final TextStyle FIGURE = new TextStyle(Face.BOLD, 24);
  public static final TextStyle CODE = TextStyle.CODE;
  public static final TextStyle SMALL_CODE = TextStyle.CODE.sized(11);
  public static final TextStyle STRONG_CODE = TextStyle.CODE_BOLD;

  public static final TextStyle LIT_CODE = TextStyle.CODE_BOLD.sized(11);
  public static final TextStyle FORMULA = TextStyle.CODE.sized(15);

  private Styles() {}
}
