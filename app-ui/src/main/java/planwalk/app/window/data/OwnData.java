package planwalk.app.window.data;

import planwalk.app.window.model.Workbench;

/** The view models for the user's own data. */
public record OwnData(Importer importer, RowEditor editor) {
  public OwnData(Workbench workbench) {
    this(new Importer(workbench), new RowEditor(workbench));
  }
}
