/** The view models for the user's own data: loading it, previewing its types, and editing rows. */
@NullMarked
package planwalk.app.window.data;

import org.jspecify.annotations.NullMarked;
