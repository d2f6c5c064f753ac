SELECT k + 1, count(*), count(x), sum(x) FILTER (WHERE x > 10) FROM a GROUP BY k + 1;
--> ?column? | count | count | sum
--> 2 | 1 | 1 | NULL
--> 3 | 2 | 1 | 20
--> NULL | 1 | 1 | 40
SELECT (k + 1) * 2 FROM a GROUP BY a.k + 1 HAVING k + 1 > 2;
--> ?column?
--> 6
SELECT k, s, count(DISTINCT k) FROM a GROUP BY (k, s), 1;
--> k | s | count
--> 1 | one | 1
--> 2 | two | 1
--> NULL | NULL | 0
SELECT x FROM a GROUP BY k;
--> ERROR 42803
SELECT k, count(*) FROM a;
--> ERROR 42803
SELECT k FROM a ORDER BY count(*);
--> ERROR 42803
SELECT 1 FROM a HAVING true;
--> ?column?
--> 1
SELECT count(*) FROM a WHERE false GROUP BY ();
--> count
--> 0
SELECT 'same', 7, count(*) FROM a GROUP BY 1, 2;
--> ?column? | ?column? | count
--> same | 7 | 4

-- GROUP BY prefers an input's name, and ORDER BY an output's.
SELECT k / 2 AS half FROM a GROUP BY half;
--> half
--> 0
--> 1
--> NULL
SELECT k / 9 AS k FROM a GROUP BY k;
--> k
--> 0
--> 0
--> NULL
SELECT -k AS k FROM c ORDER BY k;
--> k
--> -4
--> -3
SELECT -k AS k FROM c ORDER BY k + 0;
--> k
--> -3
--> -4
SELECT k AS n FROM a WHERE n = 1;
--> ERROR 42703
SELECT k AS n FROM a GROUP BY k HAVING n = 1;
--> ERROR 42703
SELECT count(*) FROM a GROUP BY 1;
--> ERROR 42803
SELECT k FROM a GROUP BY 2;
--> ERROR 42P10
SELECT k FROM a GROUP BY 'k';
--> ERROR 42601

-- Where aggregates may not stand.
SELECT 1 FROM a WHERE count(*) > 1;
--> ERROR 42803
SELECT 1 FROM a JOIN b ON count(*) > 1;
--> ERROR 42803
SELECT max(count(*)) FROM a;
--> ERROR 42803
SELECT count(*) FILTER (WHERE max(k) > 1) FROM a;
--> ERROR 42803
VALUES (count(*));
--> ERROR 42803
SELECT abs(DISTINCT k) FROM a;
--> ERROR 42809
SELECT sum(s) FROM a;
--> ERROR 42883
SELECT sum(k, x) FROM a;
--> ERROR 42883

-- An aggregate belongs to the innermost query whose columns it reads.
SELECT (SELECT max(a.x)) FROM a;
--> max
--> 40
SELECT (SELECT count(*) FROM b WHERE y > sum(a.x) * 4) FROM a;
--> count
--> 2
SELECT (SELECT sum(y + a.k) FROM b) FROM a;
--> sum
--> 903
--> 906
--> 906
--> NULL
SELECT (SELECT sum(y + max(a.k)) FROM b) FROM a;
--> sum
--> 906
SELECT (SELECT count(*) FILTER (WHERE a.k = 2)) FROM a;
--> count
--> 2
SELECT 1 FROM a WHERE (SELECT max(a.k)) = 1;
--> ERROR 42803
SELECT k FROM a GROUP BY k HAVING EXISTS (SELECT 1 FROM b WHERE y = sum(a.x) * 10);
--> k
--> 2
--> NULL

-- Subqueries over groups.
SELECT (SELECT (SELECT a.k + 1)) FROM a GROUP BY k;
--> ?column?
--> 2
--> 3
--> NULL
SELECT (SELECT a.x) FROM a GROUP BY k;
--> ERROR 42803
SELECT k + 1 IN (SELECT k FROM b) FROM a GROUP BY k + 1;
--> ?column?
--> NULL
--> true
--> true
SELECT (SELECT y FROM b WHERE b.k = a.k), count(*) FROM a GROUP BY (select y from b where b.k = a.k);
--> y | count
--> 200 | 2
--> NULL | 2
SELECT (SELECT count(*) FROM b GROUP BY c.k) FROM c;
--> count
--> 3
--> 3
