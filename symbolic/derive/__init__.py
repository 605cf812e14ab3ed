"""From a definition to the forms of its derivatives. It imports only the language."""
