id: workshop_tests
name: Workshop tests
version: 1.0.0
ignore: [older, extra]
