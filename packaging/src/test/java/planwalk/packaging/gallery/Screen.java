package planwalk.packaging.gallery;

import planwalk.visualizer.scene.Scene;

/** The room that a window gives its pictures. */
enum Screen {
  /** 1280×720, with a lesson open at the side. */
  SMALL(800, 447, 285, 190),
  /** 1920×1080. */
  LARGE(1203, 807, 490, 370);

  /** What a row of buttons takes from the foot of the main picture. */
  private static final int BAR = 36;

  private final int width;
  private final int height;
  private final int sideWidth;
  private final int sideHeight;

  Screen(int width, int height, int sideWidth, int sideHeight) {
    this.width = width;
    this.height = height;
    this.sideWidth = sideWidth;
    this.sideHeight = sideHeight;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  Scene scene(Shot shot) {
    return switch (shot.place()) {
      case MAIN -> shot.picture().at(width, height);
      case ABOVE_BUTTONS -> shot.picture().at(width, height - BAR);
      case SIDE -> shot.picture().at(sideWidth, sideHeight);
    };
  }
}
