"""Components, esper systems and their schedule."""
