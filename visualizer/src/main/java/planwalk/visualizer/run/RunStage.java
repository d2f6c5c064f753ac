package planwalk.visualizer.run;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planwalk.planner.walk.Walk;
import planwalk.visualizer.run.picture.Pictures;
import planwalk.visualizer.scene.Scene;
import planwalk.visualizer.story.Caption;
import planwalk.visualizer.story.Chapter;
import planwalk.visualizer.story.Grain;
import planwalk.visualizer.story.Progress;
import planwalk.visualizer.story.Story;
import planwalk.visualizer.story.Tally;

/**
 * What happened to the rows. The recording is folded once into a snapshot for each moment, so any
 * moment is drawn as quickly as the next one.
 */
public final class RunStage implements Story {
  private final Telling telling;

  public RunStage(Walk walk) {
    this.telling = Telling.of(walk);
  }

  @Override
  public int length() {
    return telling.steps().size();
  }

  @Override
  public List<Chapter> chapters() {
    return telling.chapters();
  }

  @Override
  public Caption caption(int step) {
    return telling.steps().get(step).caption();
  }

  @Override
  public Scene scene(int step, double width, double height) {
    return Pictures.draw(telling.steps().get(step).view(), width, height);
  }

  @Override
  public Progress progress(int step) {
    return telling.steps().get(step).progress();
  }

  @Override
  public Grain grain(int step) {
    return telling.steps().get(step).grain();
  }

  @Override
  public Set<Integer> pipeline(int step) {
    return telling.steps().get(step).pipeline();
  }

  @Override
  public Optional<Tally> tally(int step) {
    return telling.steps().get(step).tally();
  }
}
