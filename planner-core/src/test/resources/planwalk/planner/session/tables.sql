CREATE TABLE a (k integer, x integer, s text);
INSERT INTO a VALUES (1, 10, 'one'), (2, 20, 'two'), (2, NULL, 'two'), (NULL, 40, NULL);
CREATE TABLE b (k bigint, y integer);
INSERT INTO b VALUES (2, 200), (3, 300), (NULL, 400);
CREATE TABLE c (k integer, z decimal(5, 2));
INSERT INTO c VALUES (3, 1.5), (4, 2.25);
