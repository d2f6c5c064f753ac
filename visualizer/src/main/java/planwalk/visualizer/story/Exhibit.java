package planwalk.visualizer.story;

import planwalk.executor.error.Span;
import planwalk.visualizer.scene.Picture;

/** What takes the stage: a picture, with its title, its sentence and the SQL that it is about. */
public record Exhibit(Caption caption, Picture picture, Span span) {}
