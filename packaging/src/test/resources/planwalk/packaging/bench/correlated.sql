-- Correlated queries over the TPC-H tables. Run as written, each reads a whole table for each outer row.

-- name: exists
SELECT count(*) FROM orders WHERE EXISTS (SELECT 1 FROM lineitem WHERE l_orderkey = o_orderkey AND l_commitdate > o_orderdate + 60);

-- name: not-in
SELECT count(*) FROM orders WHERE o_orderdate + 30 NOT IN (SELECT l_shipdate FROM lineitem WHERE l_orderkey = o_orderkey);

-- name: all
SELECT count(*) FROM orders WHERE o_totalprice / 3 > ALL (SELECT l_extendedprice FROM lineitem WHERE l_orderkey = o_orderkey);

-- name: count
SELECT count(*) FROM customer WHERE (SELECT count(*) FROM orders WHERE o_custkey = c_custkey) < 5;

-- name: scalar-under-case
SELECT max(CASE WHEN o_orderstatus = 'F' THEN (SELECT c_acctbal FROM customer WHERE c_custkey = o_custkey) END) FROM orders;

-- name: inequality
SELECT count(*) FROM customer c WHERE c_acctbal * 30 > (SELECT avg(o_totalprice) FROM orders WHERE o_custkey % 25 < c.c_nationkey);

-- name: two-levels
SELECT count(*) FROM customer WHERE EXISTS (SELECT 1 FROM orders WHERE o_custkey = c_custkey AND 2 < (SELECT count(*) FROM lineitem WHERE l_orderkey = o_orderkey AND l_extendedprice > c_acctbal * 8));

-- name: lateral-limit
SELECT sum(t.o_totalprice) FROM customer, LATERAL (SELECT o_totalprice FROM orders WHERE o_custkey = c_custkey ORDER BY o_totalprice DESC LIMIT 2) t;

-- name: union
SELECT count(*) FROM part WHERE p_size IN (SELECT ps_availqty % 50 FROM partsupp WHERE ps_partkey = p_partkey UNION SELECT l_linenumber FROM lineitem WHERE l_partkey = p_partkey);
