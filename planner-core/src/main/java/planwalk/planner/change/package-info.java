/** Carries out the statements that change the catalog, and enforces the tables' constraints. */
@NullMarked
package planwalk.planner.change;

import org.jspecify.annotations.NullMarked;
