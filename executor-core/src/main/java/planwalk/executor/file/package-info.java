/** Writing the user's files, whole or not at all. */
@NullMarked
package planwalk.executor.file;

import org.jspecify.annotations.NullMarked;
