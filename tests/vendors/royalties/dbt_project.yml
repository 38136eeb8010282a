name: courses
version: "1.0"
profile: courses
