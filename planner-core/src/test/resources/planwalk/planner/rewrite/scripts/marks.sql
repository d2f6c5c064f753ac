-- fires SubqueryToDependentJoin UncorrelatedToJoin PruneColumns
-- never MarkToSemi ComputeDomain
SELECT s.name, s.id IN (SELECT e.student_id FROM enrolled e) FROM student s

-- fires FilterIntoJoin MarkToSemi
-- never ComputeDomain
SELECT s.name FROM student s
WHERE EXISTS (SELECT * FROM enrolled e WHERE e.student_id = s.id AND e.grade > 2) AND s.year > 0

-- fires MarkToSemi
SELECT s.name FROM student s WHERE NOT EXISTS (SELECT 1 FROM enrolled e WHERE e.student_id = s.id)

-- NOT tells a NULL mark from a FALSE one.
-- never MarkToSemi
SELECT s.name FROM student s WHERE s.id NOT IN (SELECT e.student_id FROM enrolled e)

-- The mark is also a result.
-- never MarkToSemi
SELECT * FROM (SELECT s.id IN (SELECT e.student_id FROM enrolled e) AS takes FROM student s) q WHERE takes

-- The correlation picks the group, and only the test is three-valued.
-- never ComputeDomain
SELECT s.name, s.year >= ALL (SELECT e.grade FROM enrolled e WHERE e.student_id = s.id) FROM student s

-- The filter lies below another subquery's join.
-- never ComputeDomain
SELECT s.name FROM student s WHERE EXISTS (
  SELECT 1 FROM enrolled e WHERE e.student_id = s.id AND e.course IN (SELECT c.code FROM course c))

-- Only the outer row ties the two tables, so without the domain they would be crossed.
-- fires ComputeDomain
-- never DropDomain
SELECT s.name FROM student s WHERE EXISTS (SELECT 1 FROM enrolled e, course c WHERE e.student_id = s.id AND c.credits = s.year)
