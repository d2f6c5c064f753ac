-- The COUNT bug: Ines and Kit have no group, and a count of 0.
-- fires ComputeDomain PastAggregate JoinBackDirectly SingleToLeft DropDomain
SELECT s.name FROM student s WHERE 2 > (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id)

-- A filtered outer side keeps its domain.
-- fires OuterToInner
-- never DropDomain
SELECT s.name FROM student s
WHERE s.year = 1 AND s.year < (SELECT max(e.grade) FROM enrolled e WHERE e.student_id = s.id)

-- There is no equality to take the domain's place, and a NULL id has an answer.
-- never DropDomain
SELECT s.name, (SELECT count(*) FROM enrolled e WHERE e.student_id < s.id OR s.id IS NULL) FROM student s

-- HAVING sees the count of 0, and may then leave no row.
-- fires PastRowOperator
-- never JoinBackDirectly
SELECT s.name, (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id HAVING count(*) < 2) FROM student s

-- With keys of its own, an aggregate gives no row for no input, and may give two.
-- never SingleToLeft
-- fails 21000
SELECT (SELECT count(*) FROM enrolled e WHERE e.student_id = s.id GROUP BY e.course) FROM student s
