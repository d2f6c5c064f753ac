CREATE TABLE edge (source integer, target integer);
INSERT INTO edge VALUES (1, 2), (2, 3), (3, 1), (3, 4);
WITH RECURSIVE t(n, f) AS (SELECT 1, 1::bigint UNION ALL SELECT n + 1, f * (n + 1) FROM t WHERE n < 5) SELECT * FROM t;
--> n | f
--> 1 | 1
--> 2 | 2
--> 3 | 6
--> 4 | 24
--> 5 | 120
WITH RECURSIVE reach(node) AS (VALUES (2), (2) UNION SELECT target FROM edge JOIN reach ON source = node) SELECT * FROM reach;
--> node
--> 1
--> 2
--> 3
--> 4
WITH RECURSIVE t(path, n) AS (SELECT 'a', 1.0 UNION ALL SELECT path || 'b', n * 1.5 FROM t WHERE length(path) < 3) SELECT * FROM t;
--> path | n
--> a | 1.0
--> ab | 1.50
--> abb | 2.250
WITH RECURSIVE t AS (SELECT 1 AS n, 1 AS m UNION ALL SELECT n + 1, NULL FROM t WHERE n < 2) SELECT * FROM t, t AS u WHERE t.n <= u.n;
--> n | m | n | m
--> 1 | 1 | 1 | 1
--> 1 | 1 | 2 | NULL
--> 2 | NULL | 2 | NULL
WITH RECURSIVE t(a, b) AS (SELECT k, k FROM b UNION SELECT b, a + 0 FROM t) SELECT a FROM t;
--> a
--> 2
--> 3
--> NULL
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 4) SELECT * FROM t WHERE n > 2;
--> n
--> 3
--> 4

-- An item need not recurse, and may read a later one.
WITH RECURSIVE t AS (SELECT 1 AS n UNION SELECT 2 ORDER BY 1 LIMIT 1) SELECT * FROM t;
--> n
--> 1
WITH RECURSIVE early AS (SELECT n * 2 AS n FROM late), late(n) AS (SELECT 1 UNION SELECT n + 1 FROM late WHERE n < 2) SELECT * FROM early;
--> n
--> 2
--> 4
WITH RECURSIVE t(n) AS (WITH most AS (SELECT 3 AS m) SELECT 1 UNION SELECT n + 1 FROM t, most WHERE n < m) SELECT * FROM t;
--> n
--> 1
--> 2
--> 3
WITH RECURSIVE t(n) AS (SELECT 1 UNION ALL (WITH last AS (SELECT * FROM t) SELECT x.n + y.n FROM last x, last y WHERE x.n < 4)) SELECT * FROM t;
--> n
--> 1
--> 2
--> 4
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT n + 1 FROM t LEFT JOIN edge ON n = source WHERE EXISTS (SELECT FROM b WHERE k > n)) SELECT * FROM t;
--> n
--> 1
--> 2
--> 3
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT m FROM t, LATERAL (SELECT max(target) AS m FROM edge WHERE source = n) AS e) SELECT * FROM t;
--> n
--> 1
--> 2
--> 3
--> 4
--> NULL
SELECT k, (WITH RECURSIVE t(n) AS (SELECT k UNION ALL SELECT n + 1 FROM t WHERE n < 2 * k) SELECT sum(n) FROM t) FROM b;
--> k | sum
--> 2 | 9
--> 3 | 18
--> NULL | NULL

WITH RECURSIVE t AS (SELECT * FROM t) SELECT * FROM t;
--> ERROR 42P19
WITH RECURSIVE t(n) AS (SELECT n FROM t UNION SELECT 1) SELECT * FROM t;
--> ERROR 42P19
WITH RECURSIVE t(n) AS (SELECT 1 EXCEPT SELECT n FROM t) SELECT * FROM t;
--> ERROR 42P19
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT t.n FROM t, t AS u) SELECT * FROM t;
--> ERROR 42P19
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT (SELECT n FROM t)) SELECT * FROM t;
--> ERROR 42P19
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT n FROM a LEFT JOIN t ON true) SELECT * FROM t;
--> ERROR 42P19
WITH RECURSIVE t(n) AS (SELECT 1 UNION (SELECT 2 EXCEPT SELECT n FROM t)) SELECT * FROM t;
--> ERROR 42P19
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT max(n) FROM t) SELECT * FROM t;
--> ERROR 42P19
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT n + 0.5 FROM t) SELECT * FROM t;
--> ERROR 42804
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT n, n FROM t) SELECT * FROM t;
--> ERROR 42601
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT n FROM t LIMIT 1) SELECT * FROM t;
--> ERROR 0A000
WITH RECURSIVE t(n) AS (SELECT 1 UNION SELECT n FROM u), u AS (SELECT n FROM t) SELECT * FROM t;
--> ERROR 0A000
