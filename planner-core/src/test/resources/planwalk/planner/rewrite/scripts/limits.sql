-- Row number 1 of each value is a key, so there is no second match to check for.
-- fires PastLimit SingleToLeft DropDomain
SELECT (SELECT e.course FROM enrolled e WHERE e.student_id = s.id ORDER BY e.grade LIMIT 1) FROM student s

-- fires PastLimit
-- never SingleToLeft
SELECT s.name, q.course FROM student s,
LATERAL (SELECT e.course FROM enrolled e WHERE e.student_id <= s.id ORDER BY e.course LIMIT 9223372036854775807 OFFSET 1) q

-- A count may be correlated, and NULL is no bound.
-- fires PastLimit
SELECT s.name, q.code FROM student s, LATERAL (SELECT c.code FROM course c ORDER BY c.code LIMIT s.id OFFSET s.year) q

-- fails 2201W
SELECT s.name, q.code FROM student s, LATERAL (SELECT c.code FROM course c ORDER BY c.code LIMIT s.year - 1) q

-- The outer limit counts in the order of the inner one, by a column that it does not show.
-- fires PastLimit
SELECT (SELECT q.course FROM (SELECT e.course FROM enrolled e WHERE e.student_id = s.id ORDER BY e.grade LIMIT 2) q LIMIT 1)
FROM student s

-- An uncorrelated limit needs no numbering.
-- never PastLimit ComputeDomain
SELECT s.name FROM student s WHERE s.id IN (SELECT e.student_id FROM enrolled e ORDER BY e.student_id LIMIT 3)

-- A sort restores the order that the join back loses.
-- fires SubqueryWithoutInput PastLimit
SELECT s.name FROM student s ORDER BY s.name LIMIT (SELECT count(*) FROM course c)

-- Mei has two grades, but the limit cuts her off.
-- fires LimitBeforeSubquery
-- spares 21000
SELECT s.name, (SELECT e.grade FROM enrolled e WHERE e.student_id = s.id) FROM student s ORDER BY s.name LIMIT 3

-- The sort needs every row's grade.
-- never LimitBeforeSubquery
-- fails 21000
SELECT s.name, (SELECT e.grade FROM enrolled e WHERE e.student_id = s.id) FROM student s ORDER BY 2 LIMIT 3

-- fires PastWindow
SELECT s.name, q.course, q.place FROM student s,
LATERAL (SELECT e.course, rank() OVER (ORDER BY e.grade) AS place FROM enrolled e WHERE e.student_id = s.id) q

-- A filter above a window does not change what the window sees.
-- fires FilterIntoJoin
-- never PastWindow
SELECT s.name, q.place FROM student s,
LATERAL (SELECT w.place FROM (SELECT e.student_id, rank() OVER (ORDER BY e.grade) AS place FROM enrolled e) w WHERE w.student_id = s.id) q

-- Only the test of the partition passes the window.
-- fires PushFilters
SELECT * FROM (SELECT e.course, e.grade, count(*) OVER (PARTITION BY e.course) AS n FROM enrolled e) w WHERE course = 'db' AND grade > 0
