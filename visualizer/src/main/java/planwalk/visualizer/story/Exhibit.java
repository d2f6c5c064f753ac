package planwalk.visualizer.story;

import planwalk.visualizer.scene.Picture;

/** What takes the stage: a picture, with its title and its sentence. */
public record Exhibit(Caption caption, Picture picture) {}
