"""`tfacts.define`: a user's formula, built once and then loaded from a cache."""
