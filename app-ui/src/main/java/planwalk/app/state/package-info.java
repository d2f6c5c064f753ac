/** What the window remembers from one start to the next, and the files that hold it. */
@NullMarked
package planwalk.app.state;

import org.jspecify.annotations.NullMarked;
