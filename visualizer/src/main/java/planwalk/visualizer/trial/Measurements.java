package planwalk.visualizer.trial;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The trials of one walk that have been run so far, and the one that is running. */
public record Measurements(Map<Trial.Key, Measurement> done, Optional<Trial.Key> running) {
  public static final Measurements NONE = new Measurements(Map.of(), Optional.empty());

  public Measurement of(Trial.Key trial) {
    return done.getOrDefault(
        trial, running.equals(Optional.of(trial)) ? Measurement.RUNNING : Measurement.NONE);
  }

  public Measurements whileRunning(Optional<Trial.Key> trial) {
    return new Measurements(done, trial);
  }

  public Measurements with(Trial.Key trial, Measurement measurement) {
    Map<Trial.Key, Measurement> more = new HashMap<>(done);
    more.put(trial, measurement);
    return new Measurements(Map.copyOf(more), Optional.empty());
  }
}
