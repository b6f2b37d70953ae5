"""The Lark compilers: effect text, formulas and story scripts."""
