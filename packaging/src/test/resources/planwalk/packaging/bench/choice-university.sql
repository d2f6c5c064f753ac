-- Joins on which to try every algorithm. Those on student.id or enrolled.course_id have an index.

-- name: student-enrolled
SELECT count(*) FROM student s JOIN enrolled e ON e.student_id = s.id;
-- name: course-enrolled
SELECT count(*) FROM course c JOIN enrolled e ON e.course_id = c.id;
-- name: student-department
SELECT count(*) FROM student s JOIN department d ON d.id = s.dept_id;
-- name: student-advisor
SELECT count(*) FROM student s LEFT JOIN instructor i ON i.id = s.advisor_id;
-- name: advisor-students
SELECT count(*) FROM student s RIGHT JOIN instructor i ON i.id = s.advisor_id;
-- name: full-enrolled
SELECT count(*) FROM student s FULL JOIN enrolled e ON e.student_id = s.id;
-- name: prerequisites
SELECT count(*) FROM course c JOIN course p ON p.id = c.prereq_id;
-- name: same-year
SELECT count(*) FROM student a JOIN student b ON a.year = b.year;
-- name: same-year-and-dept
SELECT count(*) FROM student a JOIN student b ON a.year = b.year AND a.dept_id = b.dept_id;
-- name: classmates
SELECT count(*) FROM enrolled a JOIN enrolled b ON a.course_id = b.course_id AND a.student_id < b.student_id;
-- name: dept-courses
SELECT count(*) FROM student s JOIN course c ON c.dept_id = s.dept_id;
-- name: better-gpa
SELECT count(*) FROM student a JOIN student b ON a.gpa > b.gpa;
-- name: high-grades
SELECT count(*) FROM student s JOIN enrolled e ON e.student_id = s.id WHERE e.grade >= 90;
-- name: seniors
SELECT count(*) FROM student s JOIN enrolled e ON e.student_id = s.id WHERE s.year = 4;
-- name: one-course
SELECT count(*) FROM course c JOIN enrolled e ON e.course_id = c.id WHERE c.title = 'Coding';
-- name: enrolled-at-all
SELECT count(*) FROM student s WHERE EXISTS (SELECT 1 FROM enrolled e WHERE e.student_id = s.id);
-- name: empty-courses
SELECT count(*) FROM course c WHERE NOT EXISTS (SELECT 1 FROM enrolled e WHERE e.course_id = c.id);
-- name: not-in
SELECT count(*) FROM student WHERE id NOT IN (SELECT student_id FROM enrolled);
-- name: marked-advisors
SELECT i.name, i.id IN (SELECT advisor_id FROM student) FROM instructor i;
-- name: year-sizes
SELECT s.name, y.n FROM student s JOIN (SELECT year, count(*) AS n FROM student GROUP BY year) y USING (year);
-- name: best-grade
SELECT s.name, (SELECT max(grade) FROM enrolled e WHERE e.student_id = s.id) FROM student s;
-- name: computed-key
SELECT count(*) FROM student s JOIN course c ON c.id = s.id + 100;
-- name: transcript
SELECT count(*) FROM student s JOIN enrolled e ON e.student_id = s.id JOIN course c ON c.id = e.course_id;
-- name: taught-by-advisor
SELECT count(*) FROM student s JOIN instructor i ON i.id = s.advisor_id JOIN course c ON c.instructor_id = i.id;
-- name: four-tables
SELECT count(*) FROM student s, enrolled e, course c, department d
WHERE e.student_id = s.id AND c.id = e.course_id AND d.id = c.dept_id AND d.building = 'North';
