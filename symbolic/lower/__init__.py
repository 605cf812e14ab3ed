"""From a formula to the arithmetic that a kernel runs. It knows nothing of any printer."""
