-- Regular expressions.
SELECT s, s ~ '^t', s !~ 'e$', s ~* 'ON', s !~* 'O', 'x' || s ~ 'xo' = true, NOT s ~ 'w' FROM a;
--> s | ?column? | ?column? | ?column? | ?column? | ?column? | ?column?
--> NULL | NULL | NULL | NULL | NULL | NULL | NULL
--> one | false | false | true | false | true | true
--> two | true | true | false | false | false | false
--> two | true | true | false | false | false | false
SELECT p, t ~ p FROM (VALUES ('a]', '[]]$'), ('a&b', '^[a&&b]+$'), ('a{', 'a{'), ('aaa', '^a{2,}$'), (E'a\n', 'a$'), (E'a\nb', 'a.b'),
  ('a b', '\mb\M'), ('ab', '\yb'), ('a1', '^[[:alpha:]]\d$'), ('abab', '^(ab)\1$'), ('AB', '(?i)ab'), ('ab', 'a(?!b)'),
  ('[', '[a[]'), ('a.', 'a.*?\.'), ('a b', 'a\bb'), ('-', '[^a-z]')) AS v(t, p);
--> p | ?column?
--> (?i)ab | true
--> []]$ | true
--> [^a-z] | true
--> [a[] | true
--> \mb\M | true
--> \yb | false
--> ^(ab)\1$ | true
--> ^[[:alpha:]]\d$ | true
--> ^[a&&b]+$ | true
--> ^a{2,}$ | true
--> a$ | false
--> a(?!b) | false
--> a.*?\. | true
--> a.b | true
--> a\bb | false
--> a{ | true
SELECT regexp_replace('abc', 'a|ab', 'X'), regexp_replace('a b  c', '\s+', '_', 'g'), regexp_replace('abc', 'x*', '-', 'g'),
  regexp_replace('Ada Byron', '(\w+) (\w+)', '\2, \1 [\&] \\ $1 \3'), regexp_replace('aAa', '^a', '', 'gi'), regexp_replace('abc', 'b*', '-', 'g');
--> regexp_replace | regexp_replace | regexp_replace | regexp_replace | regexp_replace | regexp_replace
--> Xc | a_b_c | -a-b-c- | Byron, Ada [Ada Byron] \ $1  | Aa | -a--c-
SELECT substring('id 1234 x' FROM '[0-9]+'), substring('a@b.org', '@(.*)\.'), substring('abc', 'x'), substring('aab', 'a?(?:aab)?'), regexp_like('A', 'a', 'i');
--> substring | substring | substring | substring | regexp_like
--> 1234 | b | NULL | aab | true
SELECT 'a' ~ '(';
--> ERROR 2201B
SELECT 'a' ~ '[a';
--> ERROR 2201B
SELECT 'a' ~ 'a*+';
--> ERROR 2201B
SELECT k ~ '1' FROM a;
--> ERROR 42883

-- Numbers as text.
SELECT n, concat_ws('|', '', to_char(n, '999'), to_char(n, '9,999.99'), to_char(n, 'FM9G999D99'), to_char(n, '$0,000.0'),
  to_char(n, 'FM990.09%'), to_char(n, '9909'), to_char(n, 'fm$999'), '')
FROM (VALUES (0::numeric), (0.5), (-0.5), (-0.001), (12), (-999.995), (1234.5), (123456), (-123456), (100.10)) AS v(n) ORDER BY n;
--> n | concat_ws
--> -123456 | |-###|-#,###.##|-#,###.##|$-#,###.#|-###.##%|-####|$-###|
--> -999.995 | |-###|-1,000.00|-1,000.|$-1,000.0|-###.##%|-1000|$-###|
--> -0.5 | |  -1|     -.50|-.5|$-0,000.5|-0.5%|  -01|$-1|
--> -0.001 | |   0|      .00|0.|$ 0,000.0|0.0%|   00|$0|
--> 0 | |   0|      .00|0.|$ 0,000.0|0.0%|   00|$0|
--> 0.5 | |   1|      .50|.5|$ 0,000.5|0.5%|   01|$1|
--> 12 | |  12|    12.00|12.|$ 0,012.0|12.0%|   12|$12|
--> 100.10 | | 100|   100.10|100.1|$ 0,100.1|100.1%|  100|$100|
--> 1234.5 | | ###| 1,234.50|1,234.5|$ 1,234.5|###.##%| 1235|$###|
--> 123456 | | ###| #,###.##|#,###.##|$ #,###.#|###.##%| ####|$###|
SELECT '[' || to_char(x, '099') || to_char(count(*), 'FM9') || ']' FROM a GROUP BY x;
--> ?column?
--> NULL
--> [ 0101]
--> [ 0201]
--> [ 0401]

SELECT to_date('5/3/2024', 'DD/MM/YYYY'), to_date('20240305', 'YYYYMMDD'), to_date('05-mar-2024', 'DD-Mon-YYYY'), to_date('March 5, 2024', 'Month DD, YYYY'), to_date('2024', 'yyyy');
--> to_date | to_date | to_date | to_date | to_date
--> 2024-03-05 | 2024-03-05 | 2024-03-05 | 2024-03-05 | 2024-01-01
SELECT to_date('2024-02-30', 'YYYY-MM-DD');
--> ERROR 22008
SELECT to_date('2024-x', 'YYYY-MM');
--> ERROR 22007
SELECT translate('banana', 'anb', 'o-');
--> translate
--> o-o-o

-- Trigonometry.
SELECT sin(0), cos(pi()), round(tan(1)::numeric, 9), degrees(asin(1)), acos(1), atan(1), atan2(1, -1), radians(180), cbrt(-8);
--> sin | cos | round | degrees | acos | atan | atan2 | radians | cbrt
--> 0 | -1 | 1.557407725 | 90 | 0 | 0.7853981633974483 | 2.356194490192345 | 3.141592653589793 | -2
SELECT asin(2);
--> ERROR 22003
SELECT sin('Infinity');
--> ERROR 22003
