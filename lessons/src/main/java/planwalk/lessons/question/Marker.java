package planwalk.lessons.question;

import planwalk.executor.runtime.Cancellation;

/** The part of a problem that knows its answer, or can find it. */
interface Marker {
  Verdict judge(String answer, Cancellation cancellation);

  String solution(Cancellation cancellation);
}
