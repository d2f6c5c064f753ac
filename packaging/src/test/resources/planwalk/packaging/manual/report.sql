SELECT item, sum(amount) FROM sales GROUP BY item;
