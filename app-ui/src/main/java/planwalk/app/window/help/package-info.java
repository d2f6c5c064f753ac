/** The tour, and the searchable lists of commands, terms and earlier queries. */
@NullMarked
package planwalk.app.window.help;

import org.jspecify.annotations.NullMarked;
