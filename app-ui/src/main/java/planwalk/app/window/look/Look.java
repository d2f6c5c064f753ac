package planwalk.app.window.look;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.application.Application;
import javafx.scene.Scene;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planwalk.visualizer.scene.Ink;
import planwalk.visualizer.scene.Theme;
import planwalk.visualizer.screen.ScreenFonts;

/** Dresses the controls in the pictures' own colours. */
public final class Look {
  private Look() {}

  public static void apply(Theme theme, Scene scene) {
    dressControls(theme);
    List<String> sheets = new ArrayList<>(List.of(colours(theme)));
    for (String sheet : List.of("window.css", "debugger.css", "help.css")) {
      URL rules = Look.class.getResource("/planwalk/app/window/view/" + sheet);
      sheets.add(requireNonNull(rules).toExternalForm());
    }
    scene.getStylesheets().setAll(sheets);
  }

  /**
   * Loads every font that the window brings. It must end before any picture's text is measured: on
   * Linux, JavaFX adds each font to a list of fontconfig's, and AWT crashes if it is sorting that.
   */
  public static void loadFonts() {
    ScreenFonts.load();
    var _ = new FontIcon(Feather.X); // The first icon loads the icons' font.
  }

  /** Unless this comes before the first control is made, JavaFX loads its own look as well. */
  public static void dressControls(Theme theme) {
    Application.setUserAgentStylesheet(
        switch (theme) {
          case LIGHT -> new PrimerLight().getUserAgentStylesheet();
          case DARK -> new PrimerDark().getUserAgentStylesheet();
        });
  }

  /** What the stylesheet calls a colour, such as {@code -build-soft}. */
  public static String nameOf(Ink ink) {
    return "-" + ink.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** A stylesheet rather than an inline style, because pop-ups inherit only stylesheets. */
  private static String colours(Theme theme) {
    String css =
        Arrays.stream(Ink.values())
            .map(ink -> nameOf(ink) + ": " + theme.hex(ink) + ";")
            .collect(Collectors.joining(" ", ".root { ", " }"));
    return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(UTF_8));
  }
}
