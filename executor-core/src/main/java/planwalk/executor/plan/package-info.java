/** The physical plan: what the engine is asked to run, with columns by position. */
@NullMarked
package planwalk.executor.plan;

import org.jspecify.annotations.NullMarked;
