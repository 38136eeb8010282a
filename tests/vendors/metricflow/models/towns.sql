select i as town_id, ['north', 'south', 'north'][i + 1] as region from range(0, 3) as numbers(i)
