-- More joins and subqueries over the TPC-H tables. The engine was tuned with these in view.

-- name: sparse-key
SELECT count(*), sum(l_quantity) FROM lineitem JOIN orders ON l_orderkey::bigint * 1000003 = o_orderkey::bigint * 1000003 WHERE o_orderdate < DATE '1994-01-01';

-- name: text-key
SELECT count(*), max(b.o_totalprice) FROM orders a JOIN orders b ON a.o_comment = b.o_comment WHERE a.o_orderpriority = '1-URGENT' AND b.o_orderstatus = 'F';

-- name: compound-key
SELECT count(*), sum(a.l_quantity) FROM lineitem a JOIN lineitem b ON a.l_suppkey = b.l_suppkey AND a.l_shipdate = b.l_receiptdate AND a.l_shipmode = b.l_shipmode WHERE b.l_quantity < 4;

-- name: skewed-key
SELECT c_mktsegment, count(*), sum(o_totalprice) FROM orders JOIN customer ON CASE WHEN o_orderkey % 10 < 8 THEN 1 ELSE o_custkey END = c_custkey GROUP BY c_mktsegment ORDER BY c_mktsegment;

-- name: many-to-many
SELECT count(*), sum(a.o_totalprice - b.o_totalprice) FROM orders a JOIN orders b ON a.o_custkey = b.o_custkey WHERE a.o_orderdate < b.o_orderdate;

-- name: band
SELECT count(*), max(c_custkey + s_suppkey) FROM customer JOIN supplier ON c_acctbal BETWEEN s_acctbal - 1 AND s_acctbal + 1;

-- name: band-in-key
SELECT count(*) FROM customer JOIN supplier ON c_nationkey = s_nationkey AND c_acctbal BETWEEN s_acctbal - 20 AND s_acctbal + 20;

-- name: outer-chain
SELECT n_name, count(*), count(o_orderkey), sum(l_quantity) FROM nation LEFT JOIN customer ON c_nationkey = n_nationkey AND c_acctbal > 5000 LEFT JOIN orders ON o_custkey = c_custkey AND o_orderstatus = 'F' LEFT JOIN lineitem ON l_orderkey = o_orderkey AND l_returnflag = 'R' GROUP BY n_name ORDER BY n_name;

-- name: all-correlated
SELECT count(*) FROM part WHERE p_retailprice / 2 > ALL (SELECT ps_supplycost FROM partsupp WHERE ps_partkey = p_partkey);

-- name: row-not-in
SELECT count(*) FROM partsupp WHERE (ps_partkey, ps_suppkey) NOT IN (SELECT l_partkey, l_suppkey FROM lineitem WHERE l_shipdate >= DATE '1998-01-01');

-- name: intersect
SELECT count(*) FROM (SELECT l_partkey FROM lineitem WHERE l_shipmode = 'AIR' AND l_quantity > 40 INTERSECT SELECT ps_partkey FROM partsupp WHERE ps_availqty < 2000) both_sides;

-- name: except-all
SELECT count(*) FROM (SELECT o_custkey, o_orderpriority FROM orders WHERE o_orderstatus = 'O' EXCEPT ALL SELECT o_custkey, o_orderpriority FROM orders WHERE o_orderstatus = 'F') remaining;

-- name: count-distinct
SELECT p_brand, count(DISTINCT l_suppkey), count(DISTINCT l_shipdate) FROM lineitem JOIN part ON p_partkey = l_partkey WHERE p_size < 15 GROUP BY p_brand ORDER BY p_brand;

-- name: running-total
SELECT count(*), max(spent) FROM (SELECT c_acctbal, sum(o_totalprice) OVER (PARTITION BY o_custkey ORDER BY o_orderdate, o_orderkey) AS spent FROM orders JOIN customer ON c_custkey = o_custkey) running WHERE spent > c_acctbal * 100;

-- name: rank-filter
SELECT count(*), sum(ps_supplycost) FROM (SELECT ps_supplycost, rank() OVER (PARTITION BY ps_suppkey ORDER BY ps_supplycost) AS place FROM partsupp) ranked WHERE place <= 3;

-- name: anti-residual
SELECT count(*) FROM orders a WHERE NOT EXISTS (SELECT 1 FROM orders b WHERE b.o_custkey = a.o_custkey AND b.o_orderdate > a.o_orderdate);

-- name: above-own-average
SELECT count(*) FROM orders a WHERE o_totalprice > (SELECT 1.5 * avg(o_totalprice) FROM orders b WHERE b.o_custkey = a.o_custkey);
