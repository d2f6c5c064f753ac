CREATE TABLE dept (id int PRIMARY KEY, name text NOT NULL UNIQUE, code varchar(3) UNIQUE);
INSERT INTO dept VALUES (1, 'maths', NULL), (2, 'music', NULL), (3, 'law', 'L');
INSERT INTO dept VALUES (4, 'art'), (1, 'again');
--> ERROR 23505
INSERT INTO dept VALUES (4, 'art'), (4, 'drama');
--> ERROR 23505
INSERT INTO dept VALUES (4, 'law');
--> ERROR 23505
INSERT INTO dept VALUES (NULL, 'art');
--> ERROR 23502
INSERT INTO dept (id) VALUES (4);
--> ERROR 23502
UPDATE dept SET code = 'L';
--> ERROR 23505
UPDATE dept SET name = code;
--> ERROR 23502
UPDATE dept SET id = id;
SELECT * FROM dept;
--> id | name | code
--> 1 | maths | NULL
--> 2 | music | NULL
--> 3 | law | L

-- Equal values are one key, however they are spelt.
CREATE TABLE same (n numeric UNIQUE, f float8 UNIQUE, i interval UNIQUE);
INSERT INTO same VALUES (1.50, 0, '1 day'), (NULL, 'NaN', NULL);
INSERT INTO same (n) VALUES (1.5);
--> ERROR 23505
INSERT INTO same (f) VALUES ('-0');
--> ERROR 23505
INSERT INTO same (f) VALUES ('NaN');
--> ERROR 23505
INSERT INTO same (i) VALUES ('24 hours');
--> ERROR 23505

CREATE TABLE emp (
  boss bigint REFERENCES emp, id int, dept smallint CONSTRAINT works_in REFERENCES dept (id),
  PRIMARY KEY (id));
INSERT INTO emp VALUES (2, 1, 1), (2, 2, NULL), (1, 3, 2);
INSERT INTO emp VALUES (9, 4, 1);
--> ERROR 23503
INSERT INTO emp VALUES (1, 4, 9);
--> ERROR 23503
UPDATE emp SET dept = 7 WHERE id = 1;
--> ERROR 23503
DELETE FROM dept WHERE id = 1;
--> ERROR 23503
UPDATE dept SET id = 10 WHERE id = 2;
--> ERROR 23503
UPDATE dept SET name = upper(name);
DELETE FROM dept WHERE id = 3;
DELETE FROM emp WHERE id = 1;
--> ERROR 23503
UPDATE emp SET id = id + 10, boss = boss + 10;
SELECT * FROM emp;
--> boss | id | dept
--> 11 | 13 | 2
--> 12 | 11 | 1
--> 12 | 12 | NULL
DROP TABLE dept;
--> ERROR 2BP01
ALTER TABLE dept DROP CONSTRAINT dept_pkey;
--> ERROR 2BP01
ALTER TABLE emp DROP CONSTRAINT works_in;
ALTER TABLE emp DROP CONSTRAINT works_in;
--> ERROR 42704
ALTER TABLE emp DROP CONSTRAINT IF EXISTS works_in;
INSERT INTO emp VALUES (NULL, 4, 9);
ALTER TABLE emp ADD FOREIGN KEY (dept) REFERENCES dept;
--> ERROR 23503
ALTER TABLE emp ADD UNIQUE (boss);
--> ERROR 23505
ALTER TABLE emp ADD CHECK (id > 10);
--> ERROR 23514
ALTER TABLE c ADD PRIMARY KEY (k);
ALTER TABLE b ADD PRIMARY KEY (k);
--> ERROR 23502
DELETE FROM emp;
ALTER TABLE emp ADD FOREIGN KEY (dept) REFERENCES dept;
DROP TABLE dept CASCADE;
INSERT INTO emp VALUES (NULL, 4, 9);

-- A key of several columns, referred to in another order. A NULL in part of it is not checked.
CREATE TABLE room (site text, n int, CONSTRAINT one_room UNIQUE (site, n));
CREATE TABLE booking (n int, site text, FOREIGN KEY (n, site) REFERENCES room (n, site));
INSERT INTO room VALUES ('a', 1), ('a', 2), ('b', 1), ('a', NULL), ('a', NULL);
INSERT INTO room VALUES ('b', 1);
--> ERROR 23505
INSERT INTO booking VALUES (2, 'a'), (NULL, 'z'), (NULL, 'a');
INSERT INTO booking VALUES (2, 'b');
--> ERROR 23503
DELETE FROM room WHERE n = 2;
--> ERROR 23503
DELETE FROM room WHERE n IS NULL;
DROP TABLE room, booking;

-- Actions reach as far as they need to.
CREATE TABLE part (
  id int PRIMARY KEY, whole int REFERENCES part ON DELETE CASCADE ON UPDATE CASCADE);
CREATE TABLE note (part smallint REFERENCES part ON UPDATE CASCADE ON DELETE SET NULL, s text);
CREATE TABLE hold (part int REFERENCES part ON DELETE RESTRICT ON UPDATE SET NULL);
INSERT INTO part VALUES (1, NULL), (2, 1), (3, 2), (4, 3), (5, NULL), (6, 5);
INSERT INTO note VALUES (4, 'four'), (5, 'five');
INSERT INTO hold VALUES (6), (1);
UPDATE part SET id = id + 100 WHERE id < 6;
UPDATE part SET id = 100000 WHERE id = 104;
--> ERROR 22003
DELETE FROM part WHERE id = 105;
--> ERROR 23503
DELETE FROM part WHERE id = 102;
SELECT * FROM part;
--> id | whole
--> 101 | NULL
--> 105 | NULL
--> 6 | 105
SELECT * FROM note;
--> part | s
--> 105 | five
--> NULL | four
SELECT * FROM hold;
--> part
--> 6
--> NULL

CREATE TABLE stock (
  n int DEFAULT 1 + 1 NOT NULL CHECK (n >= 0),
  label varchar(3) DEFAULT CASE WHEN NULL IS NOT NULL THEN 'x' ELSE 'y' END,
  most numeric(4, 1) DEFAULT NULL,
  CHECK (n <= most), CHECK (label NOT IN ('no', NULL)));
INSERT INTO stock DEFAULT VALUES;
INSERT INTO stock VALUES (5), (DEFAULT);
INSERT INTO stock (most, label) VALUES (greatest(3, 4), DEFAULT), (DEFAULT, 'z');
INSERT INTO stock (label) SELECT s FROM a WHERE k = 1;
INSERT INTO stock VALUES (-1);
--> ERROR 23514
INSERT INTO stock (most) VALUES (1);
--> ERROR 23514
INSERT INTO stock (label) VALUES ('no');
--> ERROR 23514
UPDATE stock SET n = n - 3;
--> ERROR 23514
UPDATE stock SET label = DEFAULT, n = DEFAULT WHERE n = 5 OR label = 'z';
SELECT * FROM stock;
--> n | label | most
--> 2 | one | NULL
--> 2 | y | 4.0
--> 2 | y | NULL
--> 2 | y | NULL
--> 2 | y | NULL
--> 2 | y | NULL

CREATE UNIQUE INDEX a_k ON a (k);
--> ERROR 23505
CREATE UNIQUE INDEX a_x ON a (x);
CREATE INDEX a_x ON a (k);
--> ERROR 42P07
CREATE INDEX IF NOT EXISTS a_x ON a (k);
CREATE INDEX ON a USING btree (s, k ASC);
CREATE INDEX ON a (nothing);
--> ERROR 42703
CREATE TABLE a_x (n int);
--> ERROR 42P07
INSERT INTO a VALUES (5, 10);
--> ERROR 23505
CREATE TABLE uses (x int REFERENCES a (x));
DROP INDEX a_x;
--> ERROR 2BP01
DROP TABLE a_x;
--> ERROR 42809
DROP INDEX a;
--> ERROR 42809
DROP INDEX a_x, a_s_k_idx CASCADE;
DROP INDEX a_x;
--> ERROR 42704
DROP INDEX IF EXISTS a_x;
INSERT INTO a VALUES (5, 10);

CREATE TABLE bad (m int PRIMARY KEY, n int PRIMARY KEY);
--> ERROR 42P16
CREATE TABLE bad (n int, UNIQUE (m));
--> ERROR 42703
CREATE TABLE bad (n int, PRIMARY KEY (n, n));
--> ERROR 42701
CREATE TABLE bad (n int NULL NOT NULL);
--> ERROR 42601
CREATE TABLE bad (n int DEFAULT 1 DEFAULT 2);
--> ERROR 42601
CREATE TABLE bad (n int REFERENCES nothing);
--> ERROR 42P01
CREATE TABLE bad (n int REFERENCES a);
--> ERROR 42704
CREATE TABLE bad (n int REFERENCES a (k));
--> ERROR 42830
CREATE TABLE bad (n text REFERENCES part);
--> ERROR 42804
CREATE TABLE bad (m int, n int, FOREIGN KEY (m, n) REFERENCES part);
--> ERROR 42830
CREATE TABLE bad (n int CONSTRAINT x CHECK (n > 0) CONSTRAINT x CHECK (n < 9));
--> ERROR 42710
CREATE TABLE bad (n int CHECK (n));
--> ERROR 42804
CREATE TABLE bad (n int CHECK (m > 0));
--> ERROR 42703
CREATE TABLE bad (n int CHECK (sum(n) > 0));
--> ERROR 42803
CREATE TABLE bad (n int CHECK (n IN (SELECT 1)));
--> ERROR 0A000
CREATE TABLE bad (n int DEFAULT 'x');
--> ERROR 22P02
CREATE TABLE bad (n int DEFAULT true);
--> ERROR 42804
CREATE TABLE bad (n int PRIMARY);
--> ERROR 42601
SELECT * FROM bad;
--> ERROR 42P01
