"""What screens are built from. It knows no particular screen."""
