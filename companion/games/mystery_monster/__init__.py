"""Mystery Monster: work out each opponent's hidden card from the sides they put cards on."""
