package planwalk.visualizer.run.snapshot;

import planwalk.visualizer.scene.Picture;

/** A moment that is about no one operator, and brings its own picture. */
public record Drawn(Picture picture) implements Snapshot {}
