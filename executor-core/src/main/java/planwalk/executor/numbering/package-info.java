/** Gives each distinct key a number, by which its group's state is found. */
@NullMarked
package planwalk.executor.numbering;

import org.jspecify.annotations.NullMarked;
