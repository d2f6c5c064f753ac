-- fires PastWith
SELECT s.name, (WITH w AS (SELECT e.grade FROM enrolled e WHERE e.student_id = s.id)
  SELECT count(*) FROM w a JOIN w b ON a.grade < b.grade) FROM student s

-- An uncorrelated WITH query is stored without the domain.
-- fires PastWith
SELECT s.name, (WITH w AS (SELECT e.grade FROM enrolled e)
  SELECT count(*) FROM w a JOIN w b ON a.grade + s.year < b.grade) FROM student s

-- No row asks for either subquery, so nothing divides by the grade of 0.
-- fires CopyWith
WITH w AS (SELECT 12 / e.grade AS n FROM enrolled e)
SELECT CASE WHEN s.year > 5 THEN (SELECT min(n) FROM w) WHEN s.year > 6 THEN (SELECT max(n) FROM w) END FROM student s

-- The query itself reads w, so there is nothing to spare.
-- never CopyWith
WITH w AS (SELECT 12 / c.credits AS n FROM course c) SELECT n FROM w WHERE n = (SELECT max(v.n) FROM w v)

-- The seed is correlated.
-- fires PastRecursion
SELECT t.name, (WITH RECURSIVE up (id) AS (
    SELECT t.parent UNION ALL SELECT p.parent FROM up JOIN dept p ON p.id = up.id)
  SELECT count(id) FROM up) FROM dept t

-- The step is correlated, on the side that does not read the round before.
-- fires PastRecursion
SELECT s.name, (WITH RECURSIVE r (n) AS (
    SELECT 0 UNION SELECT q.id FROM (SELECT t.id FROM dept t WHERE t.id <= s.year) q JOIN r ON q.id = r.n + 1)
  SELECT max(n) FROM r) FROM student s

-- An uncorrelated recursion runs once, and not once for each value.
-- fires OnceIfAsked
SELECT s.name FROM student s WHERE EXISTS (
  WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 2) SELECT 1 FROM r WHERE n = s.id)

-- Only the limit ends this recursion, so it stays under a dependent join.
-- never PastLimit PastRecursion
-- stays dependent
SELECT s.name, q.n FROM student s, LATERAL (
  WITH RECURSIVE r (n) AS (SELECT s.year UNION ALL SELECT n + 1 FROM r WHERE n < 9) SELECT n FROM r LIMIT 2) q

-- fires PastSeries
SELECT s.name, g FROM student s, generate_series(s.id, 5) g

-- fires PastSeries
SELECT s.name, g FROM student s, generate_series(7, s.id, s.year * 2 - 3) g

-- fails 22023
SELECT s.name, g FROM student s, generate_series(1, 3, s.year) g

-- never PastSeries
SELECT s.name, g FROM student s, generate_series(1, 2) g
