/** The command line: its commands, and how they print results, plans and errors. */
@NullMarked
package planwalk.app.cli;

import org.jspecify.annotations.NullMarked;
