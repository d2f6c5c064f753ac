/** What all join algorithms share: keys, match bits, and the kind that decides what to emit. */
@NullMarked
package planwalk.executor.join;

import org.jspecify.annotations.NullMarked;
