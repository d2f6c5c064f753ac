package planwalk.app.window.saved;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import planwalk.app.saved.Landmarks;
import planwalk.app.saved.Position;
import planwalk.app.saved.Spot;
import planwalk.executor.error.SqlException;
import planwalk.executor.runtime.Cancellation;

/** A note on a moment. It may have been written in another walk than the one on show. */
final class Note {
  private final String text;

  /** Null for a note of an earlier window, which has only its position. */
  private final @Nullable Origin origin;

  private volatile @Nullable Position position;

  private record Origin(Landmarks walk, Spot spot) {}

  Note(Landmarks walk, Spot spot, String text) {
    this.origin = new Origin(walk, spot);
    this.text = text;
  }

  Note(Position position, String text) {
    this.origin = null;
    this.position = position;
    this.text = text;
  }

  String text() {
    return text;
  }

  /** Its place, if it was written in this very walk. */
  Optional<Spot> spotIfWrittenIn(Landmarks walk) {
    return Optional.ofNullable(origin).filter(it -> it.walk.equals(walk)).map(Origin::spot);
  }

  /** Its place in any walk of its query. This is slow work. */
  Spot spotIn(Landmarks walk, Cancellation cancellation) {
    return spotIfWrittenIn(walk).orElseGet(() -> walk.find(position(cancellation), cancellation));
  }

  /** This is slow work the first time. */
  Position position(Cancellation cancellation) {
    Position known = position;
    if (known == null) {
      known = locate(requireNonNull(origin), cancellation);
      position = known;
    }
    return known;
  }

  private static Position locate(Origin origin, Cancellation cancellation) {
    try {
      return origin.walk.positionOf(origin.spot, cancellation);
    } catch (SqlException replayFailed) {
      cancellation.check();
      // Better on the moment under its zoom than lost.
      return origin.walk.positionOf(
          new Spot(origin.spot.timeline(), origin.spot.moment()), cancellation);
    }
  }
}
