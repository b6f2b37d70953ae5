"""Records and formats of pictures, animations, music and sound."""
