"""The composer and the synthesizer."""
