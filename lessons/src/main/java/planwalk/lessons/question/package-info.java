/** Questions put to a walk, which the engine answers and marks. */
@NullMarked
package planwalk.lessons.question;

import org.jspecify.annotations.NullMarked;
