"""From keys and joypads to Commands."""
