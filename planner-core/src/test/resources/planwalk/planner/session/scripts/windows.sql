CREATE TABLE w (id integer, g text, v integer, price decimal(6, 2), f double precision, d date);
INSERT INTO w VALUES (1, 'p', 10, 1.50, 0.5, '2024-01-31'), (2, 'p', 10, 2.00, 1.5, '2024-02-29'),
  (3, 'p', 12, NULL, 'NaN', '2024-03-01'), (4, 'p', NULL, 2.75, NULL, NULL),
  (5, 'q', 7, 9.00, '-Infinity', '2024-03-02'), (6, NULL, 7, 0.25, 2, '2024-03-02');

-- Ranks, and rows other than the current one.
SELECT id, row_number() OVER (ORDER BY v, id), rank() OVER o, dense_rank() OVER o, percent_rank() OVER o, cume_dist() OVER o
FROM w WINDOW o AS (PARTITION BY g ORDER BY v DESC) ORDER BY id;
--> id | row_number | rank | dense_rank | percent_rank | cume_dist
--> 1 | 3 | 3 | 3 | 0.6666666666666666 | 1
--> 2 | 4 | 3 | 3 | 0.6666666666666666 | 1
--> 3 | 5 | 2 | 2 | 0.3333333333333333 | 0.5
--> 4 | 6 | 1 | 1 | 0 | 0.25
--> 5 | 1 | 1 | 1 | 0 | 1
--> 6 | 2 | 1 | 1 | 0 | 1
SELECT id, ntile(4) OVER o, ntile(9) OVER o, ntile(NULL) OVER o, ntile(nullif(id, 1)) OVER o FROM w WINDOW o AS (ORDER BY id) ORDER BY id;
--> id | ntile | ntile | ntile | ntile
--> 1 | 1 | 1 | NULL | NULL
--> 2 | 1 | 2 | NULL | 1
--> 3 | 2 | 3 | NULL | 1
--> 4 | 2 | 4 | NULL | 1
--> 5 | 3 | 5 | NULL | 2
--> 6 | 4 | 6 | NULL | 2
SELECT id, lag(g) OVER o, lead(v, 2) OVER o, lag(v, -1, 0) OVER o, lead(price, id, 0.25) OVER o, lag(v, NULL, 1) OVER o
FROM w WINDOW o AS (ORDER BY id) ORDER BY id;
--> id | lag | lead | lag | lead | lag
--> 1 | NULL | 12 | 10 | 2.00 | NULL
--> 2 | p | NULL | 12 | 2.75 | NULL
--> 3 | p | 7 | NULL | 0.25 | NULL
--> 4 | p | 7 | 7 | 0.25 | NULL
--> 5 | p | NULL | 7 | 0.25 | NULL
--> 6 | q | NULL | 0 | 0.25 | NULL
SELECT id, first_value(id) OVER o, last_value(v) OVER (ORDER BY v), nth_value(price, 2) OVER o FROM w
WINDOW o AS (ORDER BY id ROWS BETWEEN 1 FOLLOWING AND 3 FOLLOWING) ORDER BY id;
--> id | first_value | last_value | nth_value
--> 1 | 2 | 10 | NULL
--> 2 | 3 | 10 | 2.75
--> 3 | 4 | 12 | 9.00
--> 4 | 5 | NULL | 0.25
--> 5 | 6 | 7 | NULL
--> 6 | NULL | 7 | NULL
SELECT lag(10 / (6 - id)) OVER (ORDER BY id) FROM w ORDER BY id;
--> lag
--> NULL
--> 2
--> 2
--> 3
--> 5
--> 10

-- Aggregates and frames.
SELECT id, count(*) OVER (), sum(v) OVER (PARTITION BY g), sum(v) OVER (ORDER BY v), avg(price) OVER (ORDER BY id ROWS 1 PRECEDING) FROM w ORDER BY id;
--> id | count | sum | sum | avg
--> 1 | 6 | 32 | 34 | 1.50000000000000000000
--> 2 | 6 | 32 | 34 | 1.7500000000000000
--> 3 | 6 | 32 | 46 | 2.0000000000000000
--> 4 | 6 | 32 | 46 | 2.7500000000000000
--> 5 | 6 | 7 | 14 | 5.8750000000000000
--> 6 | 6 | 7 | 14 | 4.6250000000000000
SELECT id, min(g) OVER o, max(d) OVER o, bool_and(v > 7) OVER o, var_samp(v) OVER o, string_agg(g, ',') OVER o, sum(f) OVER o
FROM w WINDOW o AS (ORDER BY id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING) ORDER BY id;
--> id | min | max | bool_and | var_samp | string_agg | sum
--> 1 | p | 2024-02-29 | true | 0 | p,p | 2
--> 2 | p | 2024-03-01 | true | 1.3333333333333333 | p,p,p | NaN
--> 3 | p | 2024-03-01 | true | 2.0000000000000000 | p,p,p | NaN
--> 4 | p | 2024-03-02 | false | 12.5000000000000000 | p,p,q | NaN
--> 5 | p | 2024-03-02 | false | 0 | p,q | -Infinity
--> 6 | q | 2024-03-02 | false | 0 | q | -Infinity
SELECT id, sum(30 / (v - 7)) FILTER (WHERE v <> 7) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) FROM w ORDER BY id;
--> id | sum
--> 1 | 26
--> 2 | 16
--> 3 | 6
--> 4 | NULL
--> 5 | NULL
--> 6 | NULL
SELECT id, count(*) OVER (ORDER BY v RANGE BETWEEN 3 PRECEDING AND 1 + 1 FOLLOWING),
  count(*) OVER (ORDER BY price DESC RANGE 0.5 PRECEDING),
  count(*) OVER (ORDER BY f RANGE BETWEEN 1 PRECEDING AND 0.5 FOLLOWING),
  count(*) OVER (ORDER BY d NULLS FIRST RANGE BETWEEN INTERVAL '1 month' PRECEDING AND '1 day' PRECEDING),
  count(*) OVER (ORDER BY id ROWS BETWEEN 9223372036854775807 PRECEDING AND 0 FOLLOWING)
FROM w ORDER BY id;
--> id | count | count | count | count | count
--> 1 | 5 | 2 | 1 | 0 | 1
--> 2 | 5 | 1 | 3 | 1 | 2
--> 3 | 3 | 1 | 1 | 1 | 3
--> 4 | 1 | 1 | 1 | 1 | 4
--> 5 | 2 | 1 | 1 | 2 | 5
--> 6 | 2 | 1 | 2 | 2 | 6
SELECT id, sum(v) OVER (p ORDER BY id), sum(v) OVER (o ROWS CURRENT ROW) FROM w WINDOW p AS (PARTITION BY g), o AS (p ORDER BY v) ORDER BY id;
--> id | sum | sum
--> 1 | 10 | 10
--> 2 | 20 | 10
--> 3 | 32 | 12
--> 4 | 32 | NULL
--> 5 | 7 | 7
--> 6 | 7 | 7
SELECT count(*) OVER (), rank() OVER (ORDER BY 1);
--> count | rank
--> 1 | 1
SELECT count(*) OVER () FROM w WHERE false;
--> count
SELECT rows, rank() OVER (PARTITION BY partition ORDER BY range, rows ROWS 1 PRECEDING) AS over
FROM (VALUES (1, 2, 3), (2, 2, 1)) AS t(rows, partition, range) ORDER BY 1;
--> rows | over
--> 1 | 2
--> 2 | 1

-- Windows come after HAVING, and before DISTINCT, ORDER BY and LIMIT.
SELECT g, sum(v), sum(sum(v)) OVER (ORDER BY g), rank() OVER (ORDER BY count(*) DESC) FROM w GROUP BY g HAVING count(*) > 0 ORDER BY g;
--> g | sum | sum | rank
--> p | 32 | 32 | 1
--> q | 7 | 39 | 2
--> NULL | 7 | 46 | 2
SELECT rank() OVER (ORDER BY max(v)) FROM w;
--> rank
--> 1
SELECT DISTINCT count(*) OVER (PARTITION BY g) FROM w ORDER BY count(*) OVER (PARTITION BY g);
--> count
--> 1
--> 4
SELECT id FROM w ORDER BY row_number() OVER (ORDER BY v, id DESC) LIMIT 2;
--> id
--> 6
--> 5
SELECT * FROM (SELECT id, row_number() OVER (ORDER BY id) AS n FROM w) AS t WHERE id > 4 ORDER BY id;
--> id | n
--> 5 | 5
--> 6 | 6
SELECT id FROM (SELECT id, rank() OVER (ORDER BY v) FROM w) AS t ORDER BY id LIMIT 1;
--> id
--> 1

-- Subqueries inside windows, and windows inside subqueries.
SELECT id, sum((SELECT max(x) FROM a WHERE k = id)) OVER (PARTITION BY (SELECT count(*) FROM b WHERE k < id) ORDER BY (SELECT -id)) FROM w ORDER BY id;
--> id | sum
--> 1 | 30
--> 2 | 20
--> 3 | NULL
--> 4 | NULL
--> 5 | NULL
--> 6 | NULL
SELECT id, (SELECT sum(x + id) OVER (PARTITION BY id ORDER BY x) FROM a ORDER BY 1 DESC LIMIT 1) FROM w ORDER BY id;
--> id | sum
--> 1 | 73
--> 2 | 76
--> 3 | 79
--> 4 | 82
--> 5 | 85
--> 6 | 88
SELECT id, rank() OVER (ORDER BY id) IN (SELECT k FROM b WHERE k IS NOT NULL) FROM w ORDER BY id;
--> id | ?column?
--> 1 | false
--> 2 | true
--> 3 | true
--> 4 | false
--> 5 | false
--> 6 | false
SELECT sum(first) = count(DISTINCT size) OR max(size) = 3 AS consistent FROM (
  SELECT (row_number() OVER h = 1)::integer AS first, count(*) OVER h AS size FROM w WINDOW h AS (PARTITION BY random() < 0.5)) AS t;
--> consistent
--> true

SELECT rank() FROM w;
--> ERROR 42809
SELECT abs(v) OVER () FROM w;
--> ERROR 42809
SELECT nothing(v) OVER () FROM w;
--> ERROR 42883
SELECT lag(v, 1.5) OVER () FROM w;
--> ERROR 42883
SELECT lag(v, 1, g) OVER () FROM w;
--> ERROR 42883
SELECT id FROM w WHERE rank() OVER () = 1;
--> ERROR 42P20
SELECT g FROM w GROUP BY g HAVING rank() OVER () = 1;
--> ERROR 42P20
SELECT rank() OVER () FROM w GROUP BY 1;
--> ERROR 42P20
SELECT sum(rank() OVER ()) OVER () FROM w;
--> ERROR 42P20
SELECT rank() OVER (ORDER BY rank() OVER ()) FROM w;
--> ERROR 42P20
SELECT sum(rank() OVER ()) FROM w;
--> ERROR 42803
SELECT sum(v) OVER () FROM w GROUP BY g;
--> ERROR 42803
SELECT count(DISTINCT v) OVER () FROM w;
--> ERROR 0A000
SELECT rank() FILTER (WHERE true) OVER () FROM w;
--> ERROR 0A000
SELECT rank() OVER o FROM w;
--> ERROR 42704
SELECT 1 FROM w WINDOW o AS (), o AS ();
--> ERROR 42P20
SELECT rank() OVER (o ORDER BY v) FROM w WINDOW o AS (ORDER BY id);
--> ERROR 42P20
SELECT rank() OVER (o PARTITION BY v) FROM w WINDOW o AS ();
--> ERROR 42P20
SELECT sum(v) OVER (o) FROM w WINDOW o AS (ROWS 1 PRECEDING);
--> ERROR 42P20
SELECT sum(v) OVER (ROWS 1 FOLLOWING) FROM w;
--> ERROR 42P20
SELECT sum(v) OVER (ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED PRECEDING) FROM w;
--> ERROR 42P20
SELECT sum(v) OVER (ROWS -1 PRECEDING) FROM w;
--> ERROR 22013
SELECT sum(v) OVER (ROWS NULL PRECEDING) FROM w;
--> ERROR 22004
SELECT sum(v) OVER (ROWS id PRECEDING) FROM w;
--> ERROR 42P10
SELECT sum(v) OVER (ROWS 1) FROM w;
--> ERROR 42601
SELECT sum(v) OVER (PARTITION BY) FROM w;
--> ERROR 42601
SELECT sum(v) OVER (PARTITION BY ORDER BY v) FROM w;
--> ERROR 42601
SELECT sum(v) OVER (RANGE 1 PRECEDING) FROM w;
--> ERROR 42P20
SELECT sum(v) OVER (ORDER BY g RANGE 1 PRECEDING) FROM w;
--> ERROR 0A000
SELECT sum(v) OVER (ORDER BY d RANGE 1 PRECEDING) FROM w;
--> ERROR 0A000
SELECT ntile(0) OVER () FROM w;
--> ERROR 22014
SELECT nth_value(v, 0) OVER () FROM w;
--> ERROR 22016

-- DISTINCT ON
SELECT DISTINCT ON (g) * FROM w ORDER BY g, v DESC, id;
--> id | g | v | price | f | d
--> 4 | p | NULL | 2.75 | NULL | NULL
--> 5 | q | 7 | 9.00 | -Infinity | 2024-03-02
--> 6 | NULL | 7 | 0.25 | 2 | 2024-03-02
SELECT DISTINCT ON (v % 2, 1) g, id FROM w ORDER BY g DESC, v % 2, id DESC LIMIT 3;
--> g | id
--> NULL | 6
--> q | 5
--> p | 3
SELECT DISTINCT ON (g, v) g FROM w ORDER BY g;
--> g
--> p
--> p
--> p
--> q
--> NULL
SELECT DISTINCT ON (k) k FROM a;
--> k
--> 1
--> 2
--> NULL
SELECT DISTINCT ON (count(*)) g FROM w GROUP BY g ORDER BY count(*), g;
--> g
--> q
--> p
SELECT b.k, t.* FROM b, LATERAL (SELECT DISTINCT ON (g) g, id FROM w WHERE id >= b.k ORDER BY g, id) AS t ORDER BY 1, 2;
--> k | g | id
--> 2 | p | 2
--> 2 | q | 5
--> 2 | NULL | 6
--> 3 | p | 3
--> 3 | q | 5
--> 3 | NULL | 6
SELECT DISTINCT ON (g) id FROM w ORDER BY v, g;
--> ERROR 42P10
SELECT DISTINCT ON () id FROM w;
--> ERROR 42601
