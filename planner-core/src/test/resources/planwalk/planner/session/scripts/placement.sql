SET workers = 3;
CREATE TABLE shop (id int PRIMARY KEY, city text) DISTRIBUTED REPLICATED;
CREATE TABLE sale (id int PRIMARY KEY, shop int REFERENCES shop, total int) DISTRIBUTED BY (shop);
INSERT INTO shop VALUES (1, 'Oslo'), (2, 'Lima'), (3, 'Pune');
INSERT INTO sale SELECT g * 10 + id, id, g FROM shop, generate_series(1, 3) g;
INSERT INTO sale VALUES (11, 2, 0);
--> ERROR 23505
UPDATE sale SET shop = 1 WHERE total = (SELECT max(total) FROM sale);
DELETE FROM sale USING shop WHERE shop.id = sale.shop AND city = 'Lima';
CREATE TABLE best AS SELECT shop, sum(total) AS total FROM sale GROUP BY shop DISTRIBUTED RANDOMLY;
ALTER TABLE best SET DISTRIBUTED BY (total, shop);
SELECT city, total FROM best JOIN shop ON id = shop ORDER BY total;
--> city | total
--> Pune | 3
--> Oslo | 12
SELECT count(*) FROM sale WHERE shop = 1;
--> count
--> 5
ALTER TABLE best SET DISTRIBUTED BY (nope);
--> ERROR 42703
ALTER TABLE best SET DISTRIBUTED BY (shop, shop);
--> ERROR 42701
CREATE TABLE other (a int) DISTRIBUTED EVENLY;
--> ERROR 42601
CREATE TABLE other AS SELECT 1 AS a DISTRIBUTED REPLICATED LIMIT 1;
--> ERROR 42601
