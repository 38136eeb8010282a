create pipeline trips as load data kafka 'broker:9092/trips' into table trips format;
