from hypothesis import HealthCheck, settings

# Seeded and quick: the same examples on every run, and no timing in a verdict.
settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=100,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
