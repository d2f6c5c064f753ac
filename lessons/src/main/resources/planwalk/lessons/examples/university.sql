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

-- title: Simple nested loop: a scan for every row
-- set: join_strategy = nested_loop
-- set: join_order = as_written
SELECT d.name, i.name AS instructor
FROM department d
JOIN instructor i
  ON i.dept_id = d.id;

-- title: Block nested loop: a full join keeps match bits
-- set: join_strategy = block_nested_loop
-- set: join_order = as_written
SELECT i.name, d.name AS department
FROM instructor i
FULL JOIN department d
  ON d.id = i.dept_id;

-- title: Index nested loop: down a B+-tree
-- set: join_strategy = index_nested_loop
-- set: join_order = as_written
CREATE INDEX IF NOT EXISTS by_advisor
ON student (advisor_id);

SELECT i.name, s.name AS advisee
FROM instructor i
JOIN student s
  ON s.advisor_id = i.id;

-- title: Sort-merge join: sort into runs, then merge
-- set: join_strategy = sort_merge
-- set: join_order = as_written
-- set: merge_refinement = off
SELECT s.name, e.course_id
FROM student s
JOIN enrolled e
  ON e.student_id = s.id;

-- title: Grace hash join: partitions first
-- set: join_strategy = grace_hash
-- set: join_order = as_written
SELECT s.name, e.course_id
FROM student s
JOIN enrolled e
  ON e.student_id = s.id;

-- title: External sort: runs, and passes to merge them
-- set: buffer_pages = 3
SELECT s.name, s.gpa
FROM student s
ORDER BY s.gpa;

-- title: LATERAL: the top two of each department
SELECT d.name, best.name AS student,
       best.gpa
FROM department d,
LATERAL (
  SELECT s.name, s.gpa
  FROM student s
  WHERE s.dept_id = d.id
  ORDER BY s.gpa DESC NULLS LAST, s.id
  LIMIT 2) best;

-- title: A window ranks each department's salaries
SELECT i.dept_id, i.name, i.salary,
       rank() OVER (
         PARTITION BY i.dept_id
         ORDER BY i.salary DESC NULLS LAST)
FROM instructor i;

-- title: Recursion follows a chain of prerequisites
WITH RECURSIVE needed AS (
  SELECT title, prereq_id
  FROM course
  WHERE title = 'Quanta'
  UNION ALL
  SELECT c.title, c.prereq_id
  FROM course c
  JOIN needed n ON c.id = n.prereq_id)
SELECT title FROM needed;

-- title: The COUNT bug: courses that nobody takes
SELECT c.title
FROM course c
WHERE 0 = (
  SELECT count(*)
  FROM enrolled e
  WHERE e.course_id = c.id);

-- title: A semi join must not repeat its rows
SELECT c.title
FROM course c
WHERE EXISTS (
  SELECT 1
  FROM enrolled e
  WHERE e.course_id = c.id);

-- title: A NULL must find its way back from a subquery
SELECT i.name,
       (SELECT count(*)
        FROM department d
        WHERE d.id = i.dept_id
           OR i.dept_id IS NULL)
         AS may_teach_in
FROM instructor i;

-- title: A scalar subquery fails on a second row
SELECT s.name,
       (SELECT e.grade
        FROM enrolled e
        WHERE e.student_id = s.id)
         AS grade
FROM student s;

-- title: Spark's IN is never NULL
-- set: semantics = spark
SELECT s.name,
       s.id IN (SELECT e.student_id
                FROM enrolled e)
FROM student s;

-- title: On workers: shuffle or broadcast?
-- set: workers = 3
SELECT s.name, d.name AS department
FROM student s
JOIN department d
  ON d.id = s.dept_id;

-- title: On workers: two routes merge on their key
-- set: workers = 3
SELECT s.name, i.name AS same_number
FROM student s
JOIN instructor i
  ON i.id = s.id;

-- title: On workers: a bind variable enters a UNION
-- set: workers = 3
-- set: join_distribution = apply
-- set: join_order = as_written
WITH person AS (
  SELECT name, dept_id FROM student
  UNION ALL
  SELECT name, dept_id FROM instructor)
SELECT d.name, p.name AS member
FROM department d
JOIN person p ON p.dept_id = d.id
WHERE d.id = 1;
