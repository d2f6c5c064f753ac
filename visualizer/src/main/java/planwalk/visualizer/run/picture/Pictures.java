package planwalk.visualizer.run.picture;

import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.snapshot.DependentSnapshot;
import planwalk.visualizer.run.snapshot.FlowSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.Notice;
import planwalk.visualizer.run.snapshot.Snapshot;
import planwalk.visualizer.scene.Scene;

/** The way into this package: a pure function from a snapshot and a size to a scene. */
public final class Pictures {
  private Pictures() {}

  public static Scene draw(Snapshot snapshot, double width, double height) {
    var sheet = new Sheet(width, height);
    switch (snapshot) {
      case JoinSnapshot join -> new JoinPicture(sheet, join).draw();
      case DependentSnapshot turn -> DependentPicture.draw(sheet, turn);
      case FlowSnapshot flow -> FlowPicture.draw(sheet, flow);
      case Notice notice -> NoticePicture.draw(sheet, notice);
    }
    return sheet.scene();
  }
}
