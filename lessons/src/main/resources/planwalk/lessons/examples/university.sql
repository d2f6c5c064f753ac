-- title: IN becomes a mark join
-- set: join_strategy = hash
SELECT s.name,
       s.id IN (SELECT e.student_id
                FROM enrolled e)
FROM student s;

-- title: NOT IN meets a NULL, and returns nothing
SELECT s.name
FROM student s
WHERE s.id NOT IN (
  SELECT e.student_id
  FROM enrolled e);

-- title: NOT EXISTS finds who takes no course
SELECT s.name
FROM student s
WHERE NOT EXISTS (
  SELECT 1
  FROM enrolled e
  WHERE e.student_id = s.id);

-- title: A correlated count must keep its zeros
SELECT s.name,
       (SELECT count(*)
        FROM enrolled e
        WHERE e.student_id = s.id)
         AS courses
FROM student s;

-- title: Paid above the department's average
SELECT i.name, i.salary
FROM instructor i
WHERE i.salary > (
  SELECT avg(peer.salary)
  FROM instructor peer
  WHERE peer.dept_id = i.dept_id);

-- title: A subquery rerun for every row
-- set: decorrelate = off
SELECT d.name
FROM department d
WHERE EXISTS (
  SELECT 1
  FROM course c
  WHERE c.dept_id = d.id
    AND c.credits = 4);

-- title: A hash join that fits in memory
-- set: join_strategy = hash
SELECT i.name, d.name AS department
FROM instructor i
LEFT JOIN department d
  ON d.id = i.dept_id;

-- title: A hot key that partitioning cannot split
-- set: join_strategy = hash
-- set: join_order = as_written
SELECT c.title, e.grade
FROM course c
JOIN enrolled e
  ON e.course_id = c.id;

-- title: An inequality needs nested loops
SELECT i.name, count(*) AS earn_more
FROM instructor i
JOIN instructor other
  ON other.salary > i.salary
GROUP BY i.name
ORDER BY earn_more, i.name;

-- title: Three tables, and filters pushed down
SELECT s.name, c.title, e.grade
FROM student s, enrolled e, course c
WHERE e.student_id = s.id
  AND e.course_id = c.id
  AND c.credits = 4
  AND s.year >= 3
ORDER BY e.grade DESC, s.name;
