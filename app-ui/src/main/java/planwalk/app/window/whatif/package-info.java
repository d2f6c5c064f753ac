/** The form in which the user supposes changes to a plan. */
@NullMarked
package planwalk.app.window.whatif;

import org.jspecify.annotations.NullMarked;
