/** A lesson taken, checked, printed, handed in and graded. */
@NullMarked
package planwalk.lessons.classroom;

import org.jspecify.annotations.NullMarked;
