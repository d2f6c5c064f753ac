SELECT k, s, grouping(k, s), count(*), sum(x) FROM a GROUP BY ROLLUP (k, s);
--> k | s | grouping | count | sum
--> 1 | NULL | 1 | 1 | 10
--> 1 | one | 0 | 1 | 10
--> 2 | NULL | 1 | 2 | 20
--> 2 | two | 0 | 2 | 20
--> NULL | NULL | 0 | 1 | 40
--> NULL | NULL | 1 | 1 | 40
--> NULL | NULL | 3 | 4 | 70
SELECT k, x, count(DISTINCT s) FROM a GROUP BY CUBE (k, x) HAVING grouping(x) = 1 OR k = 1;
--> k | x | count
--> 1 | 10 | 1
--> 1 | NULL | 1
--> 2 | NULL | 1
--> NULL | NULL | 0
--> NULL | NULL | 2
SELECT k, s, max(k) FROM a GROUP BY GROUPING SETS (k, (s), (k, s));
--> k | s | max
--> 1 | NULL | 1
--> 1 | one | 1
--> 2 | NULL | 2
--> 2 | two | 2
--> NULL | NULL | NULL
--> NULL | NULL | NULL
--> NULL | NULL | NULL
--> NULL | one | 1
--> NULL | two | 2
SELECT k, x, s FROM a WHERE k = 1 GROUP BY s, ROLLUP ((k, x)), GROUPING SETS ((), ROLLUP (k));
--> k | x | s
--> 1 | 10 | one
--> 1 | 10 | one
--> 1 | 10 | one
--> 1 | NULL | one
--> NULL | NULL | one
--> NULL | NULL | one
SELECT k, count(*), count(1), sum(1) FILTER (WHERE k IS NULL) FROM (SELECT k FROM a WHERE k > 9) AS t GROUP BY GROUPING SETS ((), k, ());
--> k | count | count | sum
--> NULL | 0 | 0 | NULL
--> NULL | 0 | 0 | NULL
SELECT k FROM a GROUP BY ROLLUP (k, k);
--> k
--> 1
--> 1
--> 2
--> 2
--> NULL
--> NULL
--> NULL
SELECT (k + 1) * 2 AS twice, count(*) FROM a GROUP BY ROLLUP (k + 1);
--> twice | count
--> 4 | 1
--> 6 | 2
--> NULL | 1
--> NULL | 4
SELECT 'all' AS label, 'all', count(*) FROM a GROUP BY ROLLUP (label);
--> label | ?column? | count
--> NULL | all | 4
--> all | all | 4
SELECT k, grouping(k) FROM a GROUP BY k;
--> k | grouping
--> 1 | 0
--> 2 | 0
--> NULL | 0
SELECT k, (SELECT count(*) FROM b WHERE b.k = a.k), (SELECT grouping(a.k)) FROM a GROUP BY ROLLUP (k);
--> k | count | grouping
--> 1 | 0 | 0
--> 2 | 1 | 0
--> NULL | 0 | 0
--> NULL | 0 | 1
SELECT k, sum(x), rank() OVER (PARTITION BY grouping(k) ORDER BY sum(x)) FROM a GROUP BY ROLLUP (k) ORDER BY grouping(k), k;
--> k | sum | rank
--> 1 | 10 | 1
--> 2 | 20 | 2
--> NULL | 40 | 3
--> NULL | 70 | 1
SELECT b.k, t.* FROM b, LATERAL (SELECT s, count(*) FROM a WHERE a.k = b.k GROUP BY ROLLUP (s)) AS t;
--> k | s | count
--> 2 | NULL | 2
--> 2 | two | 2
--> 3 | NULL | 0
--> NULL | NULL | 0
SELECT b.k, t.* FROM b, LATERAL (SELECT b.k AS own, s FROM a WHERE a.k = b.k GROUP BY CUBE (s)) AS t;
--> k | own | s
--> 2 | 2 | NULL
--> 2 | 2 | two
--> 3 | 3 | NULL
--> NULL | NULL | NULL
SELECT x FROM a GROUP BY ROLLUP (k);
--> ERROR 42803
SELECT grouping(x) FROM a GROUP BY ROLLUP (k);
--> ERROR 42803
SELECT grouping(k) FROM a;
--> ERROR 42803
SELECT k FROM a WHERE grouping(k) = 0 GROUP BY k;
--> ERROR 42803
SELECT k FROM a GROUP BY CUBE (k, k, k, k, k, k, k), CUBE (k, k, k, k, k, k);
--> ERROR 54001

-- ORDER BY inside an aggregate.
SELECT string_agg(s, ', ' ORDER BY x DESC), string_agg(s, ', ' ORDER BY x), sum(x ORDER BY s), count(*) FROM a;
--> string_agg | string_agg | sum | count
--> two, two, one | one, two, two | 70 | 4
SELECT k % 2, string_agg(DISTINCT s, '+' ORDER BY s DESC), string_agg((9 / (x - 10))::text, '' ORDER BY x) FILTER (WHERE x <> 10) FROM a GROUP BY 1 ORDER BY 1;
--> ?column? | string_agg | string_agg
--> 0 | two | 0
--> 1 | one | NULL
--> NULL | NULL | 0
SELECT k, string_agg(x::text, '<' ORDER BY x) FROM a GROUP BY ROLLUP (k) ORDER BY 1, 2;
--> k | string_agg
--> 1 | 10
--> 2 | 20
--> NULL | 10<20<40
--> NULL | 40
SELECT k, (SELECT string_agg(s, '' ORDER BY x) FROM a WHERE a.k < b.k) FROM b ORDER BY k;
--> k | string_agg
--> 2 | one
--> 3 | onetwotwo
--> NULL | NULL
SELECT string_agg(DISTINCT s, '' ORDER BY x) FROM a;
--> ERROR 42P10
SELECT abs(x ORDER BY x) FROM a;
--> ERROR 42809

-- A primary key fixes its table's other columns, if every set has it.
CREATE TABLE p (id integer PRIMARY KEY, name text, code integer UNIQUE);
INSERT INTO p VALUES (1, 'same', 7), (2, 'same', 8);
SELECT name, count(*), rank() OVER (ORDER BY code) FROM p JOIN a ON id = k GROUP BY id ORDER BY id;
--> name | count | rank
--> same | 1 | 1
--> same | 2 | 2
SELECT (SELECT name), x FROM p LEFT JOIN a ON id = k GROUP BY id, ROLLUP (x) HAVING code = 7;
--> name | x
--> same | 10
--> same | NULL
SELECT name FROM p GROUP BY ROLLUP (id);
--> ERROR 42803
SELECT name FROM p GROUP BY code;
--> ERROR 42803
SELECT x FROM p, a GROUP BY id;
--> ERROR 42803
SELECT name FROM (SELECT * FROM p) AS t GROUP BY id;
--> ERROR 42803
