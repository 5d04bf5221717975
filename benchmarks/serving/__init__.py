"""The parts of the load test, `benchmarks.load`."""
