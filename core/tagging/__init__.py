"""The parts of sentence tagging, in the order that `termcoder.tagger` uses them."""
