/** What a rewrite rule is, what it may ask, and what it gives back. */
@NullMarked
package planwalk.planner.rewrite.rule;

import org.jspecify.annotations.NullMarked;
