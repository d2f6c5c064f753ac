/** The engine's front door: run a physical plan, watched or not. */
@NullMarked
package planwalk.executor;

import org.jspecify.annotations.NullMarked;
