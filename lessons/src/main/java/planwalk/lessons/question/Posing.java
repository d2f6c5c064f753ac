package planwalk.lessons.question;

import planwalk.lessons.stage.Spot;

/** What one kind of question makes of a walk: the parts of a {@link Problem}. */
record Posing(String given, String text, Form form, Spot start, Marker marker) {}
