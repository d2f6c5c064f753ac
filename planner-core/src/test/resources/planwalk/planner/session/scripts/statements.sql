CREATE TABLE t (
  a bool, b int2, c int4 NULL, d int8, e numeric(4, 1), f decimal, g real, h double precision,
  i character varying(3), j date, k timestamp without time zone, l float(10), m interval);
INSERT INTO t VALUES
  ('yes', 1, 2.5, -3, 1.25, 1.250, 0.5, 1e20, 'ab', '2020-01-31', DATE '2020-01-31', 1, '1 day');
SELECT * FROM t;
--> a | b | c | d | e | f | g | h | i | j | k | l | m
--> true | 1 | 3 | -3 | 1.3 | 1.250 | 0.5 | 1e+20 | ab | 2020-01-31 | 2020-01-31 00:00:00 | 1 | 1 day
CREATE TABLE t (a int);
--> ERROR 42P07
CREATE TABLE IF NOT EXISTS t (a int);
CREATE TABLE u (a int, a text);
--> ERROR 42701
CREATE TABLE u (a integr);
--> ERROR 42704

-- Each value is converted by itself to its column's type.
CREATE TABLE u (n integer, s varchar(3), day date);
INSERT INTO u VALUES (1);
INSERT INTO u (s, n) VALUES ('b', 2), (3, '3');
INSERT INTO u (s, n) VALUES (upper('d'), 2 + 2), (5, '5'), ((SELECT 'e'), (SELECT count(*) FROM u));
INSERT INTO public.u SELECT k + 3, z::int, '2020-01-31' FROM c;
INSERT INTO u (SELECT 8);
INSERT INTO u (day) SELECT NULL FROM c WHERE false;
SELECT * FROM u;
--> n | s | day
--> 1 | NULL | NULL
--> 2 | b | NULL
--> 3 | 3 | NULL
--> 3 | e | NULL
--> 4 | D | NULL
--> 5 | 5 | NULL
--> 6 | 2 | 2020-01-31
--> 7 | 2 | 2020-01-31
--> 8 | NULL | NULL

-- A statement that fails changes nothing.
INSERT INTO u VALUES (9, 'ok'), (10, 'too long');
--> ERROR 22001
INSERT INTO u (s) SELECT s || 'x' FROM a;
--> ERROR 22001
INSERT INTO u VALUES (9), (1 / 0);
--> ERROR 22012
INSERT INTO u VALUES (3000000000);
--> ERROR 22003
INSERT INTO u VALUES (true);
--> ERROR 42804
INSERT INTO u SELECT s FROM a;
--> ERROR 42804
INSERT INTO u VALUES (1, 'a', NULL, 4);
--> ERROR 42601
INSERT INTO u (n, s) VALUES (1);
--> ERROR 42601
INSERT INTO u VALUES (1), (1, 'a');
--> ERROR 42601
INSERT INTO u (n, n) VALUES (1, 1);
--> ERROR 42701
INSERT INTO u (m) VALUES (1);
--> ERROR 42703
INSERT INTO nothing VALUES (1);
--> ERROR 42P01
DROP TABLE u, nothing;
--> ERROR 42P01
SELECT count(*) FROM u;
--> count
--> 9

INSERT INTO u SELECT * FROM u;
CREATE TABLE v (total) AS SELECT count(*), NULL AS blank FROM u;
SELECT * FROM v;
--> total | blank
--> 18 | NULL
CREATE TABLE w AS SELECT k, k FROM c;
--> ERROR 42701
CREATE TABLE w AS SELECT 1 / (k - 4) AS n FROM c;
--> ERROR 22012
SELECT * FROM w;
--> ERROR 42P01
DROP TABLE IF EXISTS u, nothing, v CASCADE;
SELECT * FROM v;
--> ERROR 42P01
