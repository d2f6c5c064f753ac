package planwalk.planner.sql.bind;

import planwalk.executor.error.Span;
import planwalk.planner.logical.Plan;

/** A bound part of a FROM clause: its plan, and the names that it brings into view. */
record Source(Plan plan, Namespace names, Span span) {}
