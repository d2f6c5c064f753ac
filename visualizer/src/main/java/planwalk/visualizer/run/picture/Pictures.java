package planwalk.visualizer.run.picture;

import planwalk.visualizer.run.parts.ScopeBand;
import planwalk.visualizer.run.parts.Sheet;
import planwalk.visualizer.run.snapshot.Bill;
import planwalk.visualizer.run.snapshot.Chip;
import planwalk.visualizer.run.snapshot.DependentSnapshot;
import planwalk.visualizer.run.snapshot.Disk;
import planwalk.visualizer.run.snapshot.Drawn;
import planwalk.visualizer.run.snapshot.FlowSnapshot;
import planwalk.visualizer.run.snapshot.GroupSnapshot;
import planwalk.visualizer.run.snapshot.JoinSnapshot;
import planwalk.visualizer.run.snapshot.Notice;
import planwalk.visualizer.run.snapshot.RoundsSnapshot;
import planwalk.visualizer.run.snapshot.SavedWork;
import planwalk.visualizer.run.snapshot.SecondMatch;
import planwalk.visualizer.run.snapshot.SortSnapshot;
import planwalk.visualizer.run.snapshot.View;
import planwalk.visualizer.run.snapshot.WorkersSnapshot;
import planwalk.visualizer.run.snapshot.Workspace;
import planwalk.visualizer.scene.Scene;

/** The way into this package: a pure function from a view and a size to a scene. */
public final class Pictures {
  private Pictures() {}

  public static Scene draw(View view, double width, double height) {
    var sheet = new Sheet(width, height);
    if (!view.scopes().isEmpty()) {
      ScopeBand.draw(sheet, view.scopes());
      sheet = sheet.below(ScopeBand.HEIGHT);
    }
    switch (view.snapshot()) {
      case JoinSnapshot join -> join(sheet, join, view.code());
      case SortSnapshot sort -> new SortPicture(sheet, sort).draw(view.code());
      case GroupSnapshot groups -> new GroupPicture(sheet, groups).draw(view.code());
      case DependentSnapshot turn -> DependentPicture.draw(sheet, turn, view);
      case RoundsSnapshot rounds -> RoundsPicture.draw(sheet, rounds, view.code());
      case FlowSnapshot flow -> FlowPicture.draw(sheet, flow);
      case WorkersSnapshot lanes -> new WorkersPicture(sheet, lanes).draw();
      case SecondMatch clash -> SecondMatchPicture.draw(sheet, clash);
      case Drawn drawn -> {
        return drawn.picture().at(width, height);
      }
      case Bill bill -> BillPicture.draw(sheet, bill);
      case SavedWork work -> SavedWorkPicture.draw(sheet, work);
      case Notice notice -> NoticePicture.draw(sheet, notice);
    }
    return sheet.scene();
  }

  private static void join(Sheet sheet, JoinSnapshot join, View.Pseudocode code) {
    if (join.workspace() instanceof Workspace.Cursors cursors) {
      new MergePicture(sheet, join, cursors).draw(code);
    } else if (join.disk() instanceof Disk.Tree tree
        && join.workspace() instanceof Workspace.OneRow(Chip outer)) {
      IndexPicture.draw(sheet, join, outer, tree, code);
    } else {
      new JoinPicture(sheet, join).draw(code);
    }
  }
}
