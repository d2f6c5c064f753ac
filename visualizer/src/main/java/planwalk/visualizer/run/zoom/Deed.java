package planwalk.visualizer.run.zoom;

import java.util.List;
import planwalk.executor.trace.Row;
import planwalk.executor.type.Field;
import planwalk.visualizer.scene.Tone;
import planwalk.visualizer.story.Narration;

/**
 * One event, in the terms that the pictures of pages and of rows share.
 *
 * @param verb a word or two for its tile
 * @param fields the columns of its rows
 * @param rows those that the event shows, of {@code count}. An event about no page has none
 */
record Deed(
    String verb, Tone tone, Narration sentence, List<Field> fields, List<Row> rows, long count) {
  static Deed without(String verb, Narration sentence) {
    return new Deed(verb, Tone.PLAIN, sentence, List.of(), List.of(), 0);
  }
}
