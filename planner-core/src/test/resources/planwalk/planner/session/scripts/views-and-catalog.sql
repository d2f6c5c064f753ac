CREATE VIEW pairs (key) AS SELECT a.k, y FROM a JOIN b USING (k);
CREATE VIEW totals AS WITH a AS (SELECT * FROM pairs) SELECT key, sum(y) AS total FROM a GROUP BY 1;
INSERT INTO b VALUES (1, 100);
SELECT * FROM totals;
--> key | total
--> 1 | 100
--> 2 | 400
CREATE VIEW pairs AS SELECT 1;
--> ERROR 42P07
CREATE TABLE pairs (n int);
--> ERROR 42P07
CREATE VIEW bad AS SELECT k, k FROM a;
--> ERROR 42701
CREATE VIEW bad AS SELECT * FROM bad;
--> ERROR 42P01
CREATE OR REPLACE VIEW a AS SELECT 1;
--> ERROR 42809
CREATE OR REPLACE VIEW pairs AS SELECT k AS key FROM a;
--> ERROR 42P16
CREATE OR REPLACE VIEW pairs AS SELECT k, x AS y FROM a;
--> ERROR 42P16
DROP TABLE b;
--> ERROR 2BP01
DROP TABLE pairs;
--> ERROR 42809
DROP VIEW a;
--> ERROR 42809
DROP VIEW pairs;
--> ERROR 2BP01
DROP VIEW nothing;
--> ERROR 42P01
CREATE INDEX ON pairs (y);
--> ERROR 42809

-- A view that is replaced takes its readers' needs with it.
CREATE OR REPLACE VIEW pairs AS SELECT k AS key, k AS y FROM c;
DROP TABLE b;
DROP TABLE c;
--> ERROR 2BP01
DELETE FROM a WHERE k + 1 IN (SELECT key FROM totals);
SELECT * FROM a;
--> k | x | s
--> 1 | 10 | one
--> NULL | 40 | NULL

CREATE TABLE t (
  id bigint PRIMARY KEY, name varchar(9) NOT NULL, n smallint DEFAULT 7 CHECK (n > 0),
  price numeric(6, 2), ratio numeric, r real, d float8, ok boolean, at timestamp, day date);
CREATE INDEX by_name ON t (name, id);
SELECT table_name, table_type FROM information_schema.tables WHERE table_schema = 'public';
--> table_name | table_type
--> a | BASE TABLE
--> c | BASE TABLE
--> pairs | VIEW
--> t | BASE TABLE
--> totals | VIEW
SELECT column_name, ordinal_position, column_default, is_nullable, data_type,
  character_maximum_length, numeric_precision, numeric_scale
FROM information_schema.columns WHERE columns.table_name = 't' ORDER BY 2;
--> column_name | ordinal_position | column_default | is_nullable | data_type | character_maximum_length | numeric_precision | numeric_scale
--> id | 1 | NULL | NO | bigint | NULL | 64 | 0
--> name | 2 | NULL | NO | character varying | 9 | NULL | NULL
--> n | 3 | 7 | YES | smallint | NULL | 16 | 0
--> price | 4 | NULL | YES | numeric | NULL | 6 | 2
--> ratio | 5 | NULL | YES | numeric | NULL | NULL | NULL
--> r | 6 | NULL | YES | real | NULL | 24 | NULL
--> d | 7 | NULL | YES | double precision | NULL | 53 | NULL
--> ok | 8 | NULL | YES | boolean | NULL | NULL | NULL
--> at | 9 | NULL | YES | timestamp without time zone | NULL | NULL | NULL
--> day | 10 | NULL | YES | date | NULL | NULL | NULL
SELECT relname, relkind, relnatts, relhasindex, relchecks FROM pg_catalog.pg_class
WHERE relname IN ('a', 't', 'totals', 'by_name');
--> relname | relkind | relnatts | relhasindex | relchecks
--> a | r | 3 | false | 0
--> by_name | i | 2 | false | 0
--> t | r | 10 | true | 1
--> totals | v | 2 | false | 0
SELECT attname, atttypid, attnotnull, atthasdef
FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
WHERE relname = 't' AND attnum > 0 AND NOT attisdropped ORDER BY attnum;
--> attname | atttypid | attnotnull | atthasdef
--> id | 20 | true | false
--> name | 1043 | true | false
--> n | 21 | false | true
--> price | 1700 | false | false
--> ratio | 1700 | false | false
--> r | 700 | false | false
--> d | 701 | false | false
--> ok | 16 | false | false
--> at | 1114 | false | false
--> day | 1082 | false | false
SELECT * FROM information_schema.nothing;
--> ERROR 42P01
SELECT * FROM tables;
--> ERROR 42P01

DROP TABLE c CASCADE;
SELECT table_name FROM information_schema.tables WHERE table_schema = 'public';
--> table_name
--> a
--> t
