-- Precedence.
SELECT true IS DISTINCT FROM false = false, (true IS DISTINCT FROM false) = false;
--> ?column? | ?column?
--> false | false
SELECT false IS DISTINCT FROM NULL = true, (false IS DISTINCT FROM NULL) = true;
--> ?column? | ?column?
--> true | true
SELECT 'a' || 1 + 2 * 3, 1 + 2 || 'a', 2 * 3 ^ 2, -2 ^ 2, 2 ^ 3 ^ 2, 7 - 2 - 1, 7 - (2 - 1);
--> ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
--> a7 | 3a | 18 | 4 | 64 | 4 | 6
SELECT NOT 1 = 2, 1 = NULL IS NULL, 1 + 1 BETWEEN 1 AND 2 = true, 1<-1, 2*-3, - - 1, 1 != 2;
--> ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
--> true | true | true | false | -6 | 1 | true
SELECT 1 < 2 < 3;
--> ERROR 42601
SELECT -1::text;
--> ERROR 42883
SELECT (1 + 1)::text || 'x', 1 + '2'::int, (SELECT 1)::text, CASE WHEN true THEN 1 END::boolean;
--> ?column? | ?column? | ?column? | bool
--> 2x | 3 | 1 | true

-- Literals.
SELECT 7 / 2, 7. / 2 = 3.5, .5, 1e2, 1.50, 99999999999999999999, 2147483648 + 1;
--> ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
--> 3 | true | 0.5 | 100 | 1.50 | 99999999999999999999 | 2147483649
SELECT 2147483647 + 1;
--> ERROR 22003
SELECT -2147483648 - 1;
--> ERROR 22003
SELECT 'it''s', E'a\x41\'', $$a'b;$$, $q$$$$q$, 'é€😀' /* a /* nested */ comment */;
--> ?column? | ?column? | ?column? | ?column? | ?column?
--> it's | aA' | a'b; | $$ | é€😀
SELECT 1 + '2', '3' = 3, NULL + 1, 'b' > 'a', NOT 'no', NULL IS NULL, 1 ISNULL, 1 NOTNULL;
--> ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
--> 3 | true | NULL | true | true | true | false | true
SELECT 1 + 'x';
--> ERROR 22P02
SELECT DATE '2020-01-31' + INTERVAL '1' MONTH, DATE '2020-03-01' - 1, '2020-01-01'::date < '2021-01-01';
--> ?column? | ?column? | ?column?
--> 2020-02-29 00:00:00 | 2020-02-29 | true
SELECT INTERVAL '1 year 2 days', INTERVAL '-90' DAY, INTERVAL '1-2' YEAR TO MONTH, INTERVAL '1 2:03' DAY TO MINUTE;
--> interval | interval | interval | interval
--> 1 year 2 days | -90 days | 1 year 2 mons | 1 day 02:03:00
SELECT TIMESTAMP '2020-01-31 10:00' + INTERVAL '1.5' SECOND, text 'a', double precision '1.5';
--> ?column? | text | float8
--> 2020-01-31 10:00:01.5 | a | 1.5
SELECT DATE '2020-02-30';
--> ERROR 22008
SELECT current_date = now()::date, now() = current_timestamp;
--> ?column? | ?column?
--> true | true

-- Casts.
SELECT CAST(1.5 AS decimal), CAST(1.55 AS numeric(3, 1)), 2.5::int, 'abc'::varchar(2), 1::bool, CAST(NULL AS date);
--> numeric | numeric | int4 | varchar | bool | date
--> 1.5 | 1.6 | 3 | ab | true | NULL
SELECT CAST(true AS date);
--> ERROR 42846
SELECT CAST(1 AS nothing);
--> ERROR 42704

-- Type errors.
SELECT k = s FROM a;
--> ERROR 42883
SELECT k = true FROM a;
--> ERROR 42883
SELECT 1 FROM a WHERE k;
--> ERROR 42804
SELECT k AND true FROM a;
--> ERROR 42804
SELECT CASE WHEN true THEN k ELSE s END FROM a;
--> ERROR 42804
SELECT coalesce(k, s) FROM a;
--> ERROR 42804
SELECT abs(1, 2);
--> ERROR 42883
SELECT nothing(1);
--> ERROR 42883
VALUES (1), (true);
--> ERROR 42804
VALUES (1), (1, 2);
--> ERROR 42601

-- Calls with keywords.
SELECT substring('abcdef' FROM 2 FOR 3), substring('abcdef' FROM 5), substring('abcdef' FOR 2), substring('abc', 2);
--> substring | substring | substring | substring
--> bcd | ef | ab | bc
SELECT position('c' || 'd' IN 'abcd'), trim(LEADING 'x' FROM 'xax'), trim(TRAILING 'x' FROM 'xax') AS r;
--> position | ltrim | r
--> 3 | ax | xa
SELECT trim('  a ') AS a, trim(BOTH FROM ' b ') AS b, trim('x' FROM 'xcx') AS c, left('abc', 1), right('abc', 1);
--> a | b | c | left | right
--> a | b | c | a | c
SELECT extract(year FROM DATE '2020-01-31'), extract('month' FROM TIMESTAMP '2020-05-01 10:00');
--> extract | extract
--> 2020 | 5
SELECT 'a%' LIKE 'a!%' ESCAPE '!', 'ab' NOT LIKE 'a!%' ESCAPE '!', 'AB' ILIKE 'a_', 'AB' NOT ILIKE 'a_';
--> ?column? | ?column? | ?column? | ?column?
--> true | true | true | false
SELECT CASE k WHEN 1 THEN 'one' WHEN 2 THEN 'two' END, CASE (k) WHEN NULL THEN 1 ELSE 0 END FROM a;
--> case | case
--> NULL | 0
--> one | 0
--> two | 0
--> two | 0
SELECT 2 BETWEEN 3 AND 1, 2 BETWEEN SYMMETRIC 3 AND 1, 2 NOT BETWEEN NULL AND 1, NULL IS UNKNOWN, true IS NOT FALSE;
--> ?column? | ?column? | ?column? | ?column? | ?column?
--> false | true | true | true | true
SELECT 1 IN (1, NULL), 2 IN (1, NULL), 2 NOT IN (1, 3.5), 'a' IN ('a'), 1 IN (0, (SELECT 1));
--> ?column? | ?column? | ?column? | ?column? | ?column?
--> true | NULL | true | true | true
