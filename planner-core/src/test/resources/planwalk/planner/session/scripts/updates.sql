UPDATE a SET x = k, k = x WHERE s = 'one';
UPDATE a AS t SET (s, x) = (upper(t.s), '7') WHERE k IS NOT DISTINCT FROM 2 AND x IS NULL;
UPDATE a SET x = 2.5 WHERE k IS NULL;
UPDATE a SET k = 0 WHERE false;
SELECT * FROM a;
--> k | x | s
--> 10 | 1 | one
--> 2 | 20 | two
--> 2 | 7 | TWO
--> NULL | 3 | NULL

-- A subquery sees the table as it was, with no more columns than it has.
UPDATE a SET x = (SELECT count(*) FROM a other WHERE other.x <= a.x);
UPDATE a SET s = 'in b' WHERE k IN (SELECT k FROM b);
UPDATE c SET z = z * 2 WHERE (k, z) IN (SELECT * FROM c WHERE k = 4);
UPDATE b SET y = y + c.z FROM c JOIN a ON a.x = 1 WHERE c.k = b.k;
UPDATE b SET y = y + 1 FROM a WHERE a.k = b.k;
SELECT * FROM a;
--> k | x | s
--> 10 | 1 | one
--> 2 | 3 | in b
--> 2 | 4 | in b
--> NULL | 2 | NULL
SELECT * FROM b;
--> k | y
--> 2 | 201
--> 3 | 302
--> NULL | 400
SELECT * FROM c;
--> k | z
--> 3 | 1.50
--> 4 | 4.50

UPDATE a SET x = 1 / (x - 2);
--> ERROR 22012
UPDATE a SET x = (SELECT y FROM b);
--> ERROR 21000
UPDATE c SET z = z * 500;
--> ERROR 22003
UPDATE a SET x = 'x';
--> ERROR 22P02
UPDATE a SET x = s;
--> ERROR 42804
UPDATE a SET x = max(x);
--> ERROR 42803
UPDATE a SET x = 1, x = 2;
--> ERROR 42601
UPDATE a SET nothing = 1;
--> ERROR 42703
UPDATE a SET (k, x) = (1, 2, 3);
--> ERROR 42601
UPDATE a SET x = SELECT 1;
--> ERROR 42601
UPDATE a SET x = 1 WHERE x;
--> ERROR 42804
UPDATE a t SET x = 1 WHERE a.x = 1;
--> ERROR 42P01
UPDATE a SET x = 1 FROM a;
--> ERROR 42712
UPDATE a SET x = 1 FROM b WHERE k = 1;
--> ERROR 42702
UPDATE a SET x = 1 WHERE true LIMIT 1;
--> ERROR 42601
UPDATE nothing SET x = 1;
--> ERROR 42P01
DELETE a;
--> ERROR 42601
DELETE FROM a WHERE;
--> ERROR 42601
DELETE FROM a WHERE count(*) > 1;
--> ERROR 42803
SELECT sum(x) FROM a;
--> sum
--> 10

DELETE FROM a WHERE k NOT IN (SELECT k FROM b);
DELETE FROM b WHERE NOT EXISTS (SELECT * FROM a WHERE a.k = b.k);
DELETE FROM a t USING a other WHERE other.k = t.k AND other.x < t.x;
DELETE FROM public.c;
SELECT * FROM a;
--> k | x | s
--> 10 | 1 | one
--> 2 | 3 | in b
--> NULL | 2 | NULL
SELECT * FROM b;
--> k | y
--> 2 | 201
SELECT * FROM c;
--> k | z
INSERT INTO c VALUES (1, 1);
SELECT * FROM c;
--> k | z
--> 1 | 1.00
