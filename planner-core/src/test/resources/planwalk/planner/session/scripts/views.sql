CREATE VIEW totals (key, total) AS SELECT k, sum(x) FROM a GROUP BY k;
CREATE VIEW ranked AS SELECT *, rank() OVER (ORDER BY total), (SELECT max(y) FROM b WHERE k = key) FROM totals;
SELECT * FROM totals;
--> key | total
--> 1 | 10
--> 2 | 20
--> NULL | 40
SELECT r.key, r.max, t.n FROM ranked AS r JOIN totals AS t(n) ON r.rank = t.n;
--> key | max | n
--> 1 | NULL | 1
--> 2 | 200 | 2
SELECT k FROM b WHERE EXISTS (SELECT FROM totals WHERE key = k);
--> k
--> 2

-- A view sees the tables as they are now, and no WITH item around it.
INSERT INTO a VALUES (1, 5, 'five');
WITH a AS (SELECT 9 AS k, 9 AS x) SELECT totals.total FROM totals WHERE key = 1;
--> total
--> 15
WITH totals AS (SELECT 9 AS nine) SELECT * FROM totals;
--> nine
--> 9
SELECT k FROM totals;
--> ERROR 42703
