CREATE TABLE student (id INTEGER, name TEXT, year INTEGER);
INSERT INTO student VALUES (1, 'Mei', 1), (2, 'Omar', 2), (3, 'Ines', 0), (3, 'Ines', 0), (NULL, 'Kit', 2);
CREATE TABLE enrolled (student_id INTEGER, course TEXT, grade INTEGER);
INSERT INTO enrolled VALUES (1, 'db', 4), (1, 'os', 2), (2, 'db', NULL), (NULL, 'ml', 3), (9, 'db', 0);
CREATE TABLE course (code TEXT, credits INTEGER);
INSERT INTO course VALUES ('db', 6), ('os', 3), ('ai', NULL);
CREATE TABLE dept (id INTEGER PRIMARY KEY, name TEXT NOT NULL, head INTEGER UNIQUE, parent INTEGER);
INSERT INTO dept VALUES (1, 'Science', 2, NULL), (2, 'Maths', NULL, 1), (3, 'Logic', NULL, 2);
