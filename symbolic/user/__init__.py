"""Takes a user's formula to where a catalog entry starts: nobody has chosen its forms for it."""
