package planwalk.planner.session;

/**
 * What one query cost.
 *
 * @param planMs from text to physical plan
 * @param runMs from there to the last result row
 * @param rowsRead rows read from tables
 * @param pageReads table and spill pages read
 * @param pageWrites spill pages written
 * @param peakPages the most frames that one operator held
 * @param peakBytes the most working memory that the query held
 * @param rewriteSteps how many rewrite steps the plan took
 * @param subqueryRuns how often a dependent join reran its right side
 * @param rowsExchanged rows that left the worker that they were on
 */
public record Stats(
    double planMs,
    double runMs,
    long rowsRead,
    long pageReads,
    long pageWrites,
    long peakPages,
    long peakBytes,
    int rewriteSteps,
    long subqueryRuns,
    long rowsExchanged) {}
