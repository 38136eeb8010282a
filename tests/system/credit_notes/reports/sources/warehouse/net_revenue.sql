select month, net_revenue from marts.fct_net_revenue
