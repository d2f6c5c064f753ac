-- semantics spark
SELECT s.name, s.id IN (SELECT e.student_id FROM enrolled e) FROM student s

-- NOT IN counts a NULL as a match.
-- semantics spark
-- fires MarkToSemi
SELECT s.name FROM student s WHERE s.year NOT IN (SELECT e.grade FROM enrolled e WHERE e.student_id = s.id)

-- NOT reaches an IN through OR.
-- semantics spark
SELECT NOT (s.year = 1 OR (s.id, s.year) IN (SELECT e.student_id, e.grade FROM enrolled e)) FROM student s

-- Spark has no ANY, which keeps its three values.
-- semantics spark
SELECT s.name, s.year > ANY (SELECT e.grade FROM enrolled e) FROM student s
