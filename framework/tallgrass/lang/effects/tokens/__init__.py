"""The words of effect text: its stems, numbers, own terms and the packs' nouns."""
