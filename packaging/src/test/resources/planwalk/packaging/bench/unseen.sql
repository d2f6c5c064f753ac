-- Shapes that were written after the engine had been tuned.

-- name: sparse-semi
SELECT count(*), max(o_totalprice) FROM orders WHERE o_custkey * 7919 + 13 IN (SELECT c_custkey * 7919 + 13 FROM customer WHERE c_mktsegment <> 'BUILDING');

-- name: text-and-number-key
SELECT count(*), min(b.p_retailprice) FROM part a JOIN part b ON a.p_type = b.p_type AND a.p_size = b.p_size AND a.p_container = b.p_container WHERE a.p_partkey < b.p_partkey;

-- name: phone-prefix
SELECT count(*) FROM customer LEFT JOIN supplier ON substring(c_phone, 1, 8) = substring(s_phone, 1, 8) WHERE s_suppkey IS NULL;

-- name: skewed-build
SELECT count(*), sum(l_tax) FROM lineitem WHERE EXISTS (SELECT 1 FROM orders WHERE least(o_orderkey, 1000000) = l_orderkey AND o_orderpriority = '2-HIGH');

-- name: shared-part
SELECT count(*), sum(a.ps_availqty - b.ps_availqty) FROM partsupp a JOIN partsupp b ON a.ps_partkey = b.ps_partkey AND a.ps_suppkey <> b.ps_suppkey WHERE a.ps_supplycost < b.ps_supplycost;

-- name: date-ranges
SELECT count(*), sum(o.o_totalprice) FROM orders o JOIN (SELECT o_orderdate AS start, o_orderdate + 2 AS stop FROM orders WHERE o_totalprice > 470000) peak ON o.o_orderdate >= peak.start AND o.o_orderdate < peak.stop;

-- name: full-then-left
SELECT count(*), count(s_suppkey), count(ps_partkey), count(p_name) FROM (SELECT * FROM supplier WHERE s_acctbal > 2000) s FULL JOIN (SELECT * FROM partsupp WHERE ps_availqty < 5000) ps ON ps_suppkey = s_suppkey LEFT JOIN part ON p_partkey = ps_partkey AND p_size > 25;

-- name: all-in-nation
SELECT count(*) FROM customer c WHERE c_acctbal >= ALL (SELECT s_acctbal - 500 FROM supplier WHERE s_nationkey = c.c_nationkey);

-- name: nullable-row-not-in
SELECT count(*) FROM orders WHERE o_totalprice < 10000 AND (o_custkey, o_orderstatus) NOT IN (SELECT o_custkey, nullif(o_orderstatus, 'P') FROM orders WHERE o_totalprice > 430000);

-- name: union-joined
SELECT n_name, count(*) FROM (SELECT l_suppkey AS id FROM lineitem WHERE l_discount = 0.10 AND l_quantity < 3 UNION SELECT ps_suppkey FROM partsupp WHERE ps_supplycost < 5) u JOIN supplier ON s_suppkey = id JOIN nation ON n_nationkey = s_nationkey GROUP BY n_name ORDER BY n_name;

-- name: except-text
SELECT count(*) FROM (SELECT o_clerk, o_orderdate FROM orders WHERE o_orderpriority = '5-LOW' EXCEPT SELECT o_clerk, o_orderdate FROM orders WHERE o_totalprice > 200000) quiet;

-- name: distinct-customers
SELECT l_shipmode, count(DISTINCT o_custkey), sum(DISTINCT l_quantity) FROM lineitem JOIN orders ON o_orderkey = l_orderkey WHERE l_shipdate >= DATE '1997-01-01' GROUP BY l_shipmode ORDER BY l_shipmode;

-- name: gap-since-last
SELECT c_mktsegment, max(gap), count(gap) FROM (SELECT o_custkey, o_orderdate - lag(o_orderdate) OVER (PARTITION BY o_custkey ORDER BY o_orderdate) AS gap FROM orders) g JOIN customer ON c_custkey = o_custkey GROUP BY c_mktsegment ORDER BY c_mktsegment;

-- name: share-of-order
SELECT count(*) FROM (SELECT l_extendedprice, sum(l_extendedprice) OVER (PARTITION BY l_orderkey) AS total FROM lineitem WHERE l_returnflag = 'A') s WHERE l_extendedprice * 2 > total;

-- name: two-scalars
SELECT max(stock), min(cheapest) FROM (SELECT (SELECT sum(ps_availqty) FROM partsupp WHERE ps_partkey = p_partkey) AS stock, (SELECT min(l_extendedprice) FROM lineitem WHERE l_partkey = p_partkey) AS cheapest FROM part WHERE p_brand < 'Brand#2') s;

-- name: division
SELECT count(*) FROM customer c WHERE c_nationkey < 5 AND NOT EXISTS (SELECT 1 FROM (VALUES ('O'), ('F'), ('P')) status (code) WHERE NOT EXISTS (SELECT 1 FROM orders WHERE o_custkey = c.c_custkey AND o_orderstatus = code));
