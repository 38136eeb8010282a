name: finance
version: '1.0'
profile: finance
flags: {send_anonymous_usage_stats: false}
