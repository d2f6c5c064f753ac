/** What the readers of all formats share: progress, memory checks and places in a file. */
@NullMarked
package planwalk.datasets.input;

import org.jspecify.annotations.NullMarked;
