-- title: The best-selling artists
SELECT ar.name,
       sum(l.unit_price * l.quantity)
         AS sales
FROM invoice_line l
JOIN track t
  ON t.track_id = l.track_id
JOIN album al
  ON al.album_id = t.album_id
JOIN artist ar
  ON ar.artist_id = al.artist_id
GROUP BY ar.name
ORDER BY sales DESC, ar.name
LIMIT 10;

-- title: Artists without an album
SELECT ar.name
FROM artist ar
WHERE NOT EXISTS (
  SELECT 1
  FROM album al
  WHERE al.artist_id = ar.artist_id);

-- title: Who manages nobody? NOT IN returns nothing
SELECT last_name
FROM employee
WHERE employee_id NOT IN (
  SELECT reports_to
  FROM employee);

-- title: Each employee and their manager
SELECT e.last_name,
       m.last_name AS manager
FROM employee e
LEFT JOIN employee m
  ON m.employee_id = e.reports_to;

-- title: Tracks three times as long as their genre's average
SELECT t.name
FROM track t
WHERE t.milliseconds > 3 * (
  SELECT avg(o.milliseconds)
  FROM track o
  WHERE o.genre_id = t.genre_id);

-- title: Playlists and their sizes, empty ones too
SELECT p.name, (
  SELECT count(*)
  FROM playlist_track pt
  WHERE pt.playlist_id = p.playlist_id
) AS tracks
FROM playlist p;

-- title: Each customer's largest invoice
SELECT c.last_name, i.total
FROM customer c
JOIN invoice i
  ON i.customer_id = c.customer_id
WHERE i.total >= ALL (
  SELECT o.total
  FROM invoice o
  WHERE o.customer_id = c.customer_id);
