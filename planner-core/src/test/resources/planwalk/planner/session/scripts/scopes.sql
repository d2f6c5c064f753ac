-- The innermost match wins, and a qualified name stops at the innermost table of that name.
SELECT (SELECT max(k) FROM b), (SELECT x FROM c WHERE k = 3) FROM a WHERE k = 1;
--> max | x
--> 3 | 10
SELECT (SELECT a.x FROM c a WHERE k = 3) FROM a;
--> ERROR 42703
SELECT k FROM a, b;
--> ERROR 42702
SELECT a.k FROM a AS other;
--> ERROR 42P01
SELECT 1 FROM a, a;
--> ERROR 42712
SELECT public.a.x FROM public.a WHERE a.k = 1;
--> x
--> 10
SELECT * FROM elsewhere.a;
--> ERROR 42P01

-- A repeated name is legal until it is used.
SELECT * FROM (SELECT k, k, x AS k FROM c, (SELECT 7 AS x) seven) d;
--> k | k | k
--> 3 | 3 | 7
--> 4 | 4 | 7
SELECT k FROM (SELECT k, k FROM c) d;
--> ERROR 42702
SELECT d.* FROM (SELECT k, z FROM c) d(first);
--> first | z
--> 3 | 1.50
--> 4 | 2.25
SELECT * FROM c d(p, q, r);
--> ERROR 42P10
SELECT (SELECT c.* FROM (VALUES (1)) v) FROM (VALUES (5)) c;
--> column1
--> 5

-- Headings.
SELECT k + 1, abs(k), k::text, 1::int, (SELECT max(y) FROM b), CASE WHEN true THEN 1 END FROM c;
--> ?column? | abs | k | int4 | max | case
--> 4 | 3 | 3 | 1 | 400 | 1
--> 5 | 4 | 4 | 1 | 400 | 1
SELECT EXISTS (SELECT 1), DATE '2020-01-31', coalesce(NULL, 1), (VALUES (1)), (SELECT 1), 2 AS from;
--> exists | date | coalesce | column1 | ?column? | from
--> true | 2020-01-31 | 1 | 1 | 1 | 2
SELECT "Mixed Case", "select" FROM (VALUES (1, 2)) v("Mixed Case", "select");
--> Mixed Case | select
--> 1 | 2
SELECT year, month, day, hour, type, value, v.date, count, position, next, rank, start
FROM (VALUES (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12))
  v(year, month, day, hour, type, value, date, count, position, next, rank, start);
--> year | month | day | hour | type | value | date | count | position | next | rank | start
--> 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12

-- No FROM, and no columns.
SELECT 1 WHERE false;
--> ?column?
SELECT count(*) WHERE 1 IS DISTINCT FROM 2;
--> count
--> 1
SELECT 1 IS DISTINCT FROM 2 WHERE true;
--> ?column?
--> true
SELECT *;
--> ERROR 42601
SELECT count(*) FROM (SELECT FROM a) nothing;
--> count
--> 4
TABLE c;
--> k | z
--> 3 | 1.50
--> 4 | 2.25

-- WITH.
WITH c AS (SELECT k + 1 AS k FROM c), d(n) AS (SELECT k FROM c) SELECT * FROM c, d WHERE k = n;
--> k | n
--> 4 | 4
--> 5 | 5
WITH c AS (SELECT 1) SELECT count(*) FROM public.c;
--> count
--> 2
WITH w AS MATERIALIZED (SELECT 1 AS n), v AS NOT MATERIALIZED (SELECT 2) SELECT * FROM w, v, w w2;
--> n | ?column? | n
--> 1 | 2 | 1
WITH w AS (SELECT 1), w AS (SELECT 2) SELECT 1;
--> ERROR 42712
WITH w AS (SELECT * FROM later), later AS (SELECT 1) SELECT 1;
--> ERROR 42P01
WITH RECURSIVE w AS (SELECT 1 AS n) SELECT * FROM w;
--> n
--> 1
WITH unused AS (SELECT 1 / (k - k) FROM c) SELECT 1;
--> ?column?
--> 1
SELECT (WITH w AS (SELECT c.k AS n) SELECT (SELECT n + 1 FROM w)) AS m FROM c;
--> m
--> 4
--> 5
WITH w AS (SELECT k FROM c) SELECT * FROM w ORDER BY -k LIMIT 1;
--> k
--> 4
SELECT CASE WHEN k = 1 THEN 'first' ELSE s END FROM a;
--> s
--> NULL
--> first
--> two
--> two
