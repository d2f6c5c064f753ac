/** The engine's departures from the textbook, and the count of what each saved. */
@NullMarked
package planwalk.executor.shortcut;

import org.jspecify.annotations.NullMarked;
