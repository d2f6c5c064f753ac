/** The views of a lesson: its menu, its text and its questions. */
@NullMarked
package planwalk.app.window.lessonview;

import org.jspecify.annotations.NullMarked;
