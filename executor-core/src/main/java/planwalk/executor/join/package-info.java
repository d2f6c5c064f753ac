/** Joins: algorithms find candidate pairs, and the kind decides what to emit. */
@NullMarked
package planwalk.executor.join;

import org.jspecify.annotations.NullMarked;
