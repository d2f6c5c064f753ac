-- title: Planes that never flew, with NOT IN
SELECT count(*)
FROM planes
WHERE tailnum NOT IN (
  SELECT tailnum
  FROM flights);

-- title: Planes that never flew, with NOT EXISTS
SELECT count(*)
FROM planes p
WHERE NOT EXISTS (
  SELECT 1
  FROM flights f
  WHERE f.tailnum = p.tailnum);

-- title: Which airline runs latest?
SELECT a.name,
       round(avg(f.arr_delay), 1)
         AS minutes_late
FROM flights f
JOIN airlines a
  ON a.carrier = f.carrier
GROUP BY a.name
ORDER BY minutes_late DESC;

-- title: Destinations that airports lacks
SELECT f.dest, count(*) AS flights
FROM flights f
LEFT JOIN airports a
  ON a.faa = f.dest
WHERE a.faa IS NULL
GROUP BY f.dest
ORDER BY f.dest;

-- title: Each airport's longest delay
SELECT f.origin, f.carrier, f.dep_delay
FROM flights f
WHERE f.dep_delay = (
  SELECT max(g.dep_delay)
  FROM flights g
  WHERE g.origin = f.origin)
ORDER BY f.origin;

-- title: A join of real data that spills
-- set: rows_per_page = 200
-- set: buffer_pages = 8
-- set: join_strategy = hash
SELECT p.manufacturer,
       count(*) AS flights
FROM flights f
JOIN planes p
  ON p.tailnum = f.tailnum
GROUP BY p.manufacturer
ORDER BY flights DESC
LIMIT 5;
