-- fires PastJoin
SELECT s.name, (SELECT count(c.code) FROM enrolled e LEFT JOIN course c ON c.code = e.course AND c.credits > s.year) FROM student s

-- fires PastSetOperation PastValues
SELECT s.name FROM student s
WHERE 2 IN (SELECT e.grade FROM enrolled e WHERE e.student_id = s.id UNION VALUES (s.year), (7))

-- fires SubqueryInJoinCondition
SELECT s.name, e.course FROM student s
LEFT JOIN enrolled e ON e.student_id = s.id AND e.course IN (SELECT c.code FROM course c WHERE c.credits > 3)

-- fires SubqueryInJoinCondition
SELECT s.name, c.code FROM student s
FULL JOIN course c ON EXISTS (SELECT 1 FROM enrolled e WHERE e.student_id = s.id AND e.course = c.code)

-- fires SubqueryWithoutInput
VALUES ((SELECT count(*) FROM course c)), (7)
