"""The maths lab: the tools that study and shape a slot."""
