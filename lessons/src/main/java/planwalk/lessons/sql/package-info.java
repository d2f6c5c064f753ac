/** Tables, their layout and settings, written as the SQL that would bring them about. */
@NullMarked
package planwalk.lessons.sql;

import org.jspecify.annotations.NullMarked;
