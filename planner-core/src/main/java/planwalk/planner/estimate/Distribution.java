package planwalk.planner.estimate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import planwalk.executor.page.Vector;
import planwalk.executor.type.Values;

/**
 * How a column's values are spread, judged from a sample: its most common values, and a histogram
 * of the rest. Shares are of all rows, those with a NULL included.
 */
final class Distribution {
  private static final int BUCKETS = 50;

  /** A value is common if chance cannot explain its count: this many deviations above the mean. */
  private static final double DEVIATIONS = 3;

  /** Of a value that is rare, the sample may hold a few by chance however small the mean is. */
  private static final int FEWEST_TO_BE_COMMON = 4;

  /** A sample of nothing but common values does not show that there are no others. */
  private static final double UNSAMPLED = 0.0005;

  private final NavigableMap<Object, Double> common = new TreeMap<>(Values::compare);

  /** The middle value of each bucket. The buckets hold equal numbers of the other rows. */
  private final List<Object> histogram;

  private final double otherShare;
  private final double otherValues;

  Distribution(Vector sample, double distinct) {
    NavigableMap<Object, Integer> counts = new TreeMap<>(Values::compare);
    for (int row = 0; row < sample.size(); row++) {
      Object value = sample.get(row);
      if (value != null) {
        counts.merge(value, 1, Integer::sum);
      }
    }
    double size = Math.max(1, sample.size());
    double mean = size / Math.max(1, distinct);
    double threshold = Math.max(FEWEST_TO_BE_COMMON, mean + DEVIATIONS * Math.sqrt(mean));
    List<Object> others = new ArrayList<>();
    counts.forEach(
        (value, count) -> {
          if (count >= threshold) {
            common.put(value, count / size);
          } else {
            others.addAll(Collections.nCopies(count, value));
          }
        });
    int buckets = Math.min(BUCKETS, others.size());
    this.histogram =
        IntStream.range(0, buckets)
            .mapToObj(i -> others.get((2 * i + 1) * others.size() / (2 * buckets)))
            .toList();
    this.otherShare = others.size() / size;
    this.otherValues = Math.max(1, distinct - common.size());
  }

  boolean isSkewed() {
    return !common.isEmpty();
  }

  /** The share of rows whose value is neither NULL nor one of the common ones. */
  double shareOfRareValues() {
    return otherShare;
  }

  double shareEqualTo(Object value) {
    return common.getOrDefault(value, Math.max(otherShare, UNSAMPLED) / otherValues);
  }

  double shareBelow(Object value, boolean orEqual) {
    double ofCommon = common.headMap(value, orEqual).values().stream().reduce(0.0, Double::sum);
    long buckets =
        histogram.stream()
            .filter(it -> Integer.signum(Values.compare(it, value)) < (orEqual ? 1 : 0))
            .count();
    return ofCommon + bucketShare() * (double) buckets;
  }

  double shareNotNull() {
    return common.values().stream().reduce(otherShare, Double::sum);
  }

  /** The share of pairs of rows in which this column is less than the other. */
  double pairsBelow(Distribution other, boolean orEqual) {
    double share = 0;
    for (Object value : other.common.keySet()) {
      share += other.shareEqualTo(value) * shareBelow(value, orEqual);
    }
    for (Object value : other.histogram) {
      share += other.bucketShare() * shareBelow(value, orEqual);
    }
    return share;
  }

  /** The share of pairs that are equal: each common value's own, and an even share of the rest. */
  double pairsEqual(Distribution other) {
    Set<Object> eitherCommon = new TreeSet<>(Values::compare);
    eitherCommon.addAll(common.keySet());
    eitherCommon.addAll(other.common.keySet());
    double share = 0;
    for (Object value : eitherCommon) {
      share += shareEqualTo(value) * other.shareEqualTo(value);
    }
    double inBoth = Math.min(otherValues + common.size(), other.otherValues + other.common.size());
    double rest = Math.max(0, inBoth - eitherCommon.size());
    return share + rest * (otherShare / otherValues) * (other.otherShare / other.otherValues);
  }

  private double bucketShare() {
    return otherShare / Math.max(1, histogram.size());
  }
}
