/** A lesson's tables and walks, and the moments that its cues name. */
@NullMarked
package planwalk.lessons.stage;

import org.jspecify.annotations.NullMarked;
