/** The settings that SET, SHOW and the window's controls change, with their defaults and checks. */
@NullMarked
package planwalk.planner.settings;

import org.jspecify.annotations.NullMarked;
