/** What each stage of a walk has to tell: its moments, chapters, words and terms. */
@NullMarked
package planwalk.visualizer.story;

import org.jspecify.annotations.NullMarked;
