"""`bolillero load`: many players at once, under Locust."""
