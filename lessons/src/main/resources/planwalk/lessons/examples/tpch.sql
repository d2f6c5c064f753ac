-- title: Late orders: EXISTS as a semi join (query 4)
SELECT o_orderpriority,
       count(*) AS order_count
FROM orders
WHERE o_orderdate >= DATE '1993-07-01'
  AND o_orderdate < DATE '1993-10-01'
  AND EXISTS (
    SELECT *
    FROM lineitem
    WHERE l_orderkey = o_orderkey
      AND l_commitdate < l_receiptdate)
GROUP BY o_orderpriority
ORDER BY o_orderpriority;

-- title: Local suppliers: six tables to order (query 5)
SELECT n_name,
       sum(l_extendedprice
           * (1 - l_discount)) AS revenue
FROM customer, orders, lineitem,
     supplier, nation, region
WHERE c_custkey = o_custkey
  AND l_orderkey = o_orderkey
  AND l_suppkey = s_suppkey
  AND c_nationkey = s_nationkey
  AND s_nationkey = n_nationkey
  AND n_regionkey = r_regionkey
  AND r_name = 'ASIA'
  AND o_orderdate >= DATE '1994-01-01'
  AND o_orderdate < DATE '1995-01-01'
GROUP BY n_name
ORDER BY revenue DESC;

-- title: Small orders: a correlated average (after query 17)
SELECT sum(l.l_extendedprice) AS revenue
FROM lineitem l, part
WHERE p_partkey = l.l_partkey
  AND p_container = 'MED BOX'
  AND l.l_quantity < (
    SELECT 0.2 * avg(m.l_quantity)
    FROM lineitem m
    WHERE m.l_partkey = p_partkey);

-- title: Customers without orders: an anti join
SELECT c_mktsegment, count(*) AS idle
FROM customer
WHERE NOT EXISTS (
  SELECT *
  FROM orders
  WHERE o_custkey = c_custkey)
GROUP BY c_mktsegment
ORDER BY c_mktsegment;
