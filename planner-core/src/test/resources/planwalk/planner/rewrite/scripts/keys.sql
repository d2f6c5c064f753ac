-- A primary key proves one match.
-- fires SingleToLeft
SELECT s.name, (SELECT t.name FROM dept t WHERE t.id = s.year) FROM student s

-- So does a UNIQUE column under =.
-- fires SingleToLeft
SELECT s.name, (SELECT t.name FROM dept t WHERE t.head = s.id) FROM student s

-- But it may hold two NULLs.
-- never SingleToLeft
-- fails 21000
SELECT s.name, (SELECT t.name FROM dept t WHERE t.head IS NOT DISTINCT FROM s.id) FROM student s

-- One key leads to the next.
-- fires SingleToLeft
SELECT (SELECT p.name FROM dept p JOIN dept t ON p.id = t.parent WHERE t.id = s.year) FROM student s

-- Neither side of this NOT IN can be NULL.
-- fires MarkToSemi
SELECT t.name FROM dept t WHERE t.id NOT IN (SELECT p.parent FROM dept p WHERE p.parent IS NOT NULL)

-- never MarkToSemi
SELECT t.name FROM dept t WHERE t.id NOT IN (SELECT p.parent FROM dept p)

-- The outer join pads a NOT NULL column with NULLs.
-- never MarkToSemi
SELECT s.name FROM student s LEFT JOIN dept t ON t.id = s.year WHERE t.id NOT IN (SELECT p.id + 1 FROM dept p)
