-- fires PushFilters
SELECT s.name FROM student s, enrolled e WHERE s.id = e.student_id AND s.year > 0 AND e.grade > 2

-- fires OuterToInner
SELECT s.name FROM student s LEFT JOIN enrolled e ON e.student_id = s.id WHERE e.grade > 2

-- IS NULL keeps the padded rows, and ON cannot filter the side that is kept.
-- never OuterToInner PushFilters
SELECT s.name FROM student s LEFT JOIN enrolled e ON e.student_id = s.id AND s.year > 1 WHERE e.grade IS NULL

-- fires CommonConjuncts ImpliedFilters
SELECT s.name FROM student s, enrolled e
WHERE (s.id = e.student_id AND s.year = 1 AND e.grade = 4) OR (s.id = e.student_id AND s.year = 2)

-- A test of the keys passes an aggregate, but not a limit.
-- fires InlineWith PushFilters
WITH sizes AS (SELECT q.course, count(*) AS n FROM (SELECT * FROM enrolled ORDER BY grade LIMIT 3) q GROUP BY q.course)
SELECT * FROM sizes WHERE course = 'db' AND n > 0

-- never InlineWith
WITH sizes AS (SELECT course, count(*) AS n FROM enrolled GROUP BY course)
SELECT a.course FROM sizes a JOIN sizes b ON a.n > b.n

-- A date is compared as a date, but not with a time of day.
-- fires FoldConstants
SELECT v.d FROM (VALUES (DATE '2020-01-02'), (DATE '2020-01-03')) v (d)
WHERE v.d >= DATE '2020-01-01' + INTERVAL '1' DAY AND v.d < DATE '2020-01-02' + INTERVAL '1' HOUR
