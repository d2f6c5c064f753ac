-- Joins on which to try every algorithm. Those on flights.tailnum or airports.faa have an index.

-- name: planes
SELECT count(*) FROM flights f JOIN planes p ON p.tailnum = f.tailnum;
-- name: airlines
SELECT count(*) FROM flights f JOIN airlines a ON a.carrier = f.carrier;
-- name: destinations
SELECT count(*) FROM flights f JOIN airports a ON a.faa = f.dest;
-- name: weather
SELECT count(*) FROM flights f JOIN weather w ON w.origin = f.origin AND w.time_hour = f.time_hour;
-- name: any-weather
SELECT count(*) FROM flights f JOIN weather w ON w.time_hour = f.time_hour;
-- name: left-planes
SELECT count(p.year) FROM flights f LEFT JOIN planes p ON p.tailnum = f.tailnum;
-- name: full-airports
SELECT count(*) FROM flights f FULL JOIN airports a ON a.faa = f.dest;
-- name: late-planes
SELECT count(*) FROM flights f JOIN planes p ON p.tailnum = f.tailnum WHERE f.dep_delay > 60;
-- name: very-late
SELECT count(*) FROM flights f JOIN airports a ON a.faa = f.dest WHERE f.dep_delay > 300;
-- name: old-planes
SELECT count(*) FROM flights f JOIN planes p ON p.tailnum = f.tailnum WHERE p.year < 1990;
-- name: cessnas
SELECT count(*) FROM flights f JOIN planes p ON p.tailnum = f.tailnum WHERE p.manufacturer = 'CESSNA';
-- name: jumbos
SELECT count(*) FROM flights f JOIN planes p ON p.tailnum = f.tailnum WHERE p.seats > 350;
-- name: mountains
SELECT count(*) FROM flights f JOIN airports a ON a.faa = f.dest WHERE a.alt > 4000;
-- name: united-boeings
SELECT count(*) FROM flights f JOIN planes p ON p.tailnum = f.tailnum
WHERE f.carrier = 'UA' AND p.manufacturer = 'BOEING';
-- name: fog
SELECT count(*) FROM flights f JOIN weather w ON w.origin = f.origin AND w.time_hour = f.time_hour
WHERE w.visib < 1 AND f.dep_delay > 15;
-- name: flown
SELECT count(*) FROM planes p WHERE EXISTS (SELECT 1 FROM flights f WHERE f.tailnum = p.tailnum);
-- name: never-served
SELECT count(*) FROM airports a WHERE NOT EXISTS (SELECT 1 FROM flights f WHERE f.dest = a.faa);
-- name: unknown-planes
SELECT count(*) FROM flights WHERE tailnum NOT IN (SELECT tailnum FROM planes);
-- name: west-or-late
SELECT count(*) FROM flights WHERE dep_delay > 120 OR dest IN (SELECT faa FROM airports WHERE tz = -8);
-- name: next-day
SELECT count(*) FROM flights a JOIN flights b ON a.tailnum = b.tailnum WHERE a.day = 1 AND b.day = 2;
-- name: same-hour
SELECT count(*) FROM weather a JOIN weather b ON a.time_hour = b.time_hour AND a.origin < b.origin;
-- name: same-model
SELECT count(*) FROM planes a JOIN planes b ON a.model = b.model;
-- name: same-zone
SELECT count(*) FROM airports a JOIN airports b ON a.tzone = b.tzone;
-- name: higher
SELECT count(*) FROM airports a JOIN airports b ON a.alt < b.alt WHERE b.tz = -7;
-- name: miles-by-plane
SELECT count(*) FROM planes p JOIN (SELECT tailnum, sum(distance) AS miles FROM flights GROUP BY tailnum) t
ON t.tailnum = p.tailnum WHERE t.miles > 20000;
-- name: above-average
SELECT count(*) FROM flights f WHERE f.arr_delay > (SELECT avg(g.arr_delay) FROM flights g WHERE g.dest = f.dest);
-- name: planes-airports
SELECT count(*) FROM flights f JOIN planes p ON p.tailnum = f.tailnum JOIN airports a ON a.faa = f.dest;
-- name: four-tables
SELECT count(*) FROM flights f, planes p, airports a, airlines l
WHERE p.tailnum = f.tailnum AND a.faa = f.dest AND l.carrier = f.carrier AND p.seats > 150 AND a.tz = -8;
