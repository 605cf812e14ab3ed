"""A folder for each framework. They import `generated`, `core` and `native`."""
