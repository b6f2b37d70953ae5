"""What `play --dev` adds."""
