/** What a lesson file says, and how it is read. */
@NullMarked
package planwalk.lessons.format;

import org.jspecify.annotations.NullMarked;
