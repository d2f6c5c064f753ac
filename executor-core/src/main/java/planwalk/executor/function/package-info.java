/** SQL's operators and functions: their types, and what each gives for one row. */
@NullMarked
package planwalk.executor.function;

import org.jspecify.annotations.NullMarked;
