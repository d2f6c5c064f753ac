-- A comma binds more loosely than JOIN.
SELECT count(*) FROM a, b RIGHT JOIN c ON b.k = c.k;
--> count
--> 8
SELECT count(*) FROM a, b FULL JOIN c USING (k), c c2;
--> count
--> 32
SELECT * FROM a, b JOIN c ON a.k = c.k;
--> ERROR 42P01
SELECT * FROM a JOIN b;
--> ERROR 42601

-- Nested and aliased joins.
SELECT x, y, z FROM a LEFT JOIN b JOIN c ON b.k = c.k ON a.k + 1 = b.k;
--> x | y | z
--> 10 | NULL | NULL
--> 20 | 300 | 1.50
--> 40 | NULL | NULL
--> NULL | 300 | 1.50
SELECT x, y, z FROM a LEFT JOIN b CROSS JOIN c ON a.k = b.k;
--> x | y | z
--> 10 | NULL | NULL
--> 20 | 200 | 1.50
--> 20 | 200 | 2.25
--> 40 | NULL | NULL
--> NULL | 200 | 1.50
--> NULL | 200 | 2.25
SELECT j.* FROM (b JOIN c USING (k)) j;
--> k | y | z
--> 3 | 300 | 1.50
SELECT * FROM ((b JOIN c ON b.k = c.k)) AS j(p, q);
--> p | q | k | z
--> 3 | 300 | 3 | 1.50
SELECT b.k FROM (b JOIN c USING (k)) j;
--> ERROR 42P01

-- USING and NATURAL merge columns, and put them first.
SELECT a.x, * FROM a JOIN b USING (k);
--> x | k | x | s | y
--> 20 | 2 | 20 | two | 200
--> NULL | 2 | NULL | two | 200
SELECT * FROM b RIGHT JOIN c USING (k);
--> k | y | z
--> 3 | 300 | 1.50
--> 4 | NULL | 2.25
SELECT k, a.k, b.k, c.k FROM a FULL JOIN b USING (k) FULL JOIN c USING (k);
--> k | k | k | k
--> 1 | 1 | NULL | NULL
--> 2 | 2 | 2 | NULL
--> 2 | 2 | 2 | NULL
--> 3 | NULL | 3 | 3
--> 4 | NULL | NULL | 4
--> NULL | NULL | NULL | NULL
--> NULL | NULL | NULL | NULL
SELECT c.*, b.* FROM b NATURAL LEFT JOIN c;
--> k | z | k | y
--> 3 | 1.50 | 3 | 300
--> NULL | NULL | 2 | 200
--> NULL | NULL | NULL | 400
SELECT count(*) FROM c NATURAL JOIN (VALUES (1), (2)) v;
--> count
--> 4
SELECT k, count(*) FROM b FULL JOIN c USING (k) WHERE (SELECT k > 2) GROUP BY k;
--> k | count
--> 3 | 1
--> 4 | 1
SELECT * FROM a JOIN b USING (x);
--> ERROR 42703
SELECT * FROM a JOIN b USING (k, k);
--> ERROR 42701
SELECT * FROM (a CROSS JOIN b) JOIN c USING (k);
--> ERROR 42702
SELECT * FROM a JOIN (SELECT s AS k FROM a) t USING (k);
--> ERROR 42804

-- Only LATERAL and functions see to their left.
SELECT * FROM c, LATERAL (SELECT y FROM b WHERE b.k = c.k) l;
--> k | z | y
--> 3 | 1.50 | 300
SELECT * FROM c LEFT JOIN LATERAL (SELECT y FROM b WHERE b.k = c.k) l ON true;
--> k | z | y
--> 3 | 1.50 | 300
--> 4 | 2.25 | NULL
SELECT * FROM c, (SELECT y FROM b WHERE b.k = c.k) l;
--> ERROR 42P01
SELECT z, y, n FROM c, (b JOIN LATERAL (SELECT c.k + b.k AS n) l ON n > 5);
--> z | y | n
--> 1.50 | 300 | 6
--> 2.25 | 200 | 6
--> 2.25 | 300 | 7
SELECT * FROM c RIGHT JOIN LATERAL (SELECT c.k) l ON true;
--> ERROR 42P10
SELECT * FROM c, LATERAL (SELECT max(c.k)) l;
--> ERROR 42803
SELECT k, g FROM c, generate_series(3, k) g;
--> k | g
--> 3 | 3
--> 4 | 3
--> 4 | 4
SELECT * FROM c, LATERAL generate_series(k, 1, -2) g(n);
--> k | z | n
--> 3 | 1.50 | 1
--> 3 | 1.50 | 3
--> 4 | 2.25 | 2
--> 4 | 2.25 | 4
SELECT * FROM generate_series(1, 2);
--> generate_series
--> 1
--> 2
SELECT * FROM generate_series(1, NULL);
--> generate_series
SELECT generate_series(1, 2);
--> generate_series
--> 1
--> 2
SELECT k, generate_series(3, k) AS n FROM c WHERE z > 0 ORDER BY n DESC, k LIMIT 2;
--> k | n
--> 4 | 4
--> 3 | 3
