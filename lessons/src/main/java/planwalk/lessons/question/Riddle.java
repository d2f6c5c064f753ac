package planwalk.lessons.question;

import java.util.List;
import planwalk.lessons.question.Form.Option;

/** A question, its options, the right one's id, and the sentence that says so. */
record Riddle(String given, String text, List<Option> options, String answer, String sentence) {}
