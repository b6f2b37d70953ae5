"""The arcade window: drawing, input devices and sound."""
