SELECT (1, 2) = (1, 2), (1, NULL) = (2, 2), (1, NULL) = (1, 2), ROW(1, NULL) <> ROW(2, 2);
--> ?column? | ?column? | ?column? | ?column?
--> true | false | NULL | true
SELECT (1, 2) < (1, 3), (1, NULL) < (2, 0), (NULL, 1) < (2, 2), (1, 2, 3) >= (1, 2, 3), (1, 2) > (1, 2);
--> ?column? | ?column? | ?column? | ?column? | ?column?
--> true | true | NULL | true | false
SELECT (1, NULL) IS NULL, (1, NULL) IS NOT NULL, (NULL, NULL) IS NULL, (1, NULL) IS DISTINCT FROM (1, NULL);
--> ?column? | ?column? | ?column? | ?column?
--> false | false | true | false
SELECT (1, 2) IN ((0, 0), (1, 2)), (1, NULL) NOT IN ((1, 2)), (1, 5) BETWEEN (1, 1) AND (2, 0);
--> ?column? | ?column? | ?column?
--> true | NULL | true
SELECT (1, 2) = (1, 2, 3);
--> ERROR 42601

SELECT k, k IN (SELECT k FROM b), k NOT IN (SELECT k FROM c), k IN ((SELECT k FROM b)) FROM a;
--> k | ?column? | ?column? | ?column?
--> 1 | NULL | true | NULL
--> 2 | true | true | true
--> 2 | true | true | true
--> NULL | NULL | NULL | NULL
SELECT k, k < ALL (SELECT k FROM c), k >= ANY (SELECT k FROM b), k <> ALL (SELECT k FROM b WHERE false) FROM a;
--> k | ?column? | ?column? | ?column?
--> 1 | true | NULL | true
--> 2 | true | true | true
--> 2 | true | true | true
--> NULL | NULL | NULL | true
SELECT k, (k, x * 10) IN (SELECT k, y FROM b), (k, x) < ALL (SELECT k, y FROM b WHERE k > 0) FROM a;
--> k | ?column? | ?column?
--> 1 | false | true
--> 2 | NULL | NULL
--> 2 | true | true
--> NULL | NULL | NULL
SELECT k, (k, x * 10) = (SELECT k, y FROM b WHERE b.k = a.k) AS same FROM a;
--> k | same
--> 1 | NULL
--> 2 | NULL
--> 2 | true
--> NULL | NULL
SELECT (1, 2) = (SELECT k, y FROM b);
--> ERROR 21000
SELECT (SELECT min(k) FROM c) BETWEEN 1 AND 3, (SELECT 2) IN (SELECT k FROM a), '3' IN (SELECT k FROM c);
--> ?column? | ?column? | ?column?
--> true | true | true
SELECT 2 = SOME (VALUES (1), (2)), 2 IN (SELECT 1 UNION SELECT 2), EXISTS (SELECT FROM c);
--> ?column? | ?column? | exists
--> true | true | true
SELECT (SELECT k, y FROM b);
--> ERROR 42601
SELECT 1 IN (SELECT k, y FROM b);
--> ERROR 42601
SELECT (1, 2) IN (SELECT k FROM b);
--> ERROR 42601
SELECT 1 IN (SELECT s FROM a);
--> ERROR 42883
SELECT (SELECT k FROM b);
--> ERROR 21000
