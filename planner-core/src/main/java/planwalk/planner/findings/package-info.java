/** What is worth a second look in a finished run, each confirmed by the engine. */
@NullMarked
package planwalk.planner.findings;

import org.jspecify.annotations.NullMarked;
