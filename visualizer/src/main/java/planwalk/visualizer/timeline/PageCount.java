package planwalk.visualizer.timeline;

/** One of the page counters beside a run, such as "22" and "read so far". */
public record PageCount(String number, String label) {}
