-- Mei has two grades, but never asks for them.
-- never SingleToLeft
SELECT CASE WHEN s.id > 1 THEN (SELECT e.grade FROM enrolled e WHERE e.student_id = s.id) END FROM student s

-- The single join stays above the join that removes Mei.
SELECT s.name FROM student s JOIN course c ON c.credits = s.year + 1
WHERE (SELECT e.grade FROM enrolled e WHERE e.student_id = s.id) IS NULL

-- The domain holds only values that pass the guard.
-- never JoinBackDirectly DropDomain
SELECT s.year = 0 OR (SELECT sum(e.grade / s.year) FROM enrolled e) > 4 FROM student s

-- Only student 9, who does not exist, has a grade of 0.
-- never DropDomain
SELECT (SELECT sum(12 / e.grade) FROM enrolled e WHERE e.student_id = s.id) FROM student s

-- No row asks for this subquery.
-- fires ComputeDomain
SELECT CASE WHEN s.year > 5 THEN (SELECT min(12 / e.grade) FROM enrolled e) END FROM student s

-- The division stays behind the join that removes the zero.
SELECT s.name FROM student s, enrolled e WHERE e.student_id = s.id AND 12 / e.grade > 3

-- A constant that fails is an error only for a row that reaches it.
-- fires FoldConstants
SELECT CASE WHEN s.year > 2 + 3 THEN 1 / 0 END FROM student s

-- A volatile subquery has an answer for each row, and a volatile test stays put.
-- never FilterIntoJoin DropDomain
SELECT (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id AND random() < 2)
FROM student s, course c WHERE random() < 2 AND c.credits > s.year

-- A row's second operand is not guarded by the comparison of its first.
SELECT s.name FROM student s
WHERE (s.id, (SELECT e.grade FROM enrolled e WHERE e.student_id = s.year + 2)) IN (SELECT student_id, grade FROM enrolled)

-- No row asks for this shared part, so it waits behind the domain.
-- fires PastWith
SELECT CASE WHEN s.year > 5 THEN (
  WITH w AS (SELECT 12 / e.grade AS n FROM enrolled e) SELECT count(*) FROM w a, w b) END
FROM student s

-- A volatile guard protects a subquery too.
-- fires DrawRandomFirst
SELECT CASE WHEN random() > 2 THEN (SELECT e.grade FROM enrolled e) END FROM student s

-- This subquery needs no guard.
-- never DrawRandomFirst
SELECT CASE WHEN random() > 2 THEN (SELECT max(e.grade) FROM enrolled e) END FROM student s

-- Nothing reads the subquery.
-- spares 21000
SELECT q.name FROM (SELECT s.name, (SELECT e.grade FROM enrolled e) FROM student s) q

-- A length below 0 and a pattern that ends with its escape stay behind the join that removes them.
SELECT s.name FROM student s, (VALUES (1, 'M%', 1), (7, 'M\', -1)) v (id, pattern, length)
WHERE v.id = s.id AND 'Mei' LIKE v.pattern AND substring('Mei', 1, v.length) = 'M'

-- Equal numbers can be spelt differently, so the domain must not merge them.
-- never DropDomain
SELECT (SELECT max(length(CAST(v.n AS TEXT)) + e.grade) FROM enrolled e)
FROM (VALUES (CAST('1.0' AS NUMERIC)), (CAST('1.00' AS NUMERIC))) v (n)

-- A hash key that fails is an error only if the other side has a row.
SELECT s.name FROM student s WHERE s.year > 5 AND EXISTS (SELECT 1 FROM enrolled e WHERE 12 / e.grade = s.id)

SELECT 12 / s.year IN (SELECT e.grade FROM enrolled e WHERE e.grade > 9) FROM student s
