select i as rider_id, i % 4 as town_id, ['casual', 'member', 'O''Neill staff'][i % 3 + 1] as plan
from range(0, 50) as numbers(i)
