"""What every back end shares. It imports no framework."""
