/** The view models of a lesson: taking one, being quizzed, and writing one. */
@NullMarked
package planwalk.app.window.lesson;

import org.jspecify.annotations.NullMarked;
