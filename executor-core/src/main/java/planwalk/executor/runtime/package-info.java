/** What operators share during a run: pipelines, threads, meters and cancellation. */
@NullMarked
package planwalk.executor.runtime;

import org.jspecify.annotations.NullMarked;
