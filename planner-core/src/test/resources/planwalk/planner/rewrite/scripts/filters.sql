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

-- fires EqualConstants
SELECT s.name FROM student s JOIN enrolled e ON e.student_id = s.id WHERE s.id = 2

-- It goes on down a chain, and into a grouping.
-- fires EqualConstants
SELECT s.name, g.n FROM student s
JOIN (SELECT e.student_id, count(*) AS n FROM enrolled e JOIN student t ON t.id = e.student_id GROUP BY 1) g ON g.student_id = s.id
WHERE 2 = s.id

-- fires EqualConstants
SELECT s.name FROM student s WHERE s.id = 2 AND NOT EXISTS (SELECT 1 FROM enrolled e WHERE e.student_id = s.id)

-- It enters a union once.
-- fires EqualConstants
SELECT s.name FROM student s JOIN (SELECT student_id FROM enrolled UNION ALL SELECT id FROM student) u ON u.student_id = s.id
WHERE s.id = 2

-- A side whose unmatched rows are kept is not filtered.
-- never EqualConstants
SELECT s.name FROM student s LEFT JOIN enrolled e ON e.student_id = s.id AND e.student_id = 2

-- A NULL among the enrolled decides a mark, although it equals nothing.
-- never EqualConstants
SELECT s.id IN (SELECT student_id FROM enrolled) FROM student s WHERE s.id = 4

-- The padded rows have a NULL, which this join matches.
-- never EqualConstants
SELECT s.name FROM student s LEFT JOIN enrolled e ON e.grade = s.year AND e.student_id = 2
JOIN enrolled f ON f.student_id IS NOT DISTINCT FROM e.student_id
